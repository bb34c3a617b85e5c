import { Game } from "@x/tetris-engine";
import * as v from "valibot";
import { Cabinet } from "../cabinet/cabinet.js";
import { checkSameOptions } from "../cabinet/same-options.js";
import { formatTime } from "../cabinet/screen.js";
import { mayDiscard } from "../page/dialogs.js";
import { byClass, element, onPress, part } from "../page/dom.js";
import { keep } from "../page/keep.js";
import { autoplay } from "./bot.js";
import { botSpeed, chosenOptions, describeOptions, startOptions } from "./options.js";

const SAVED = v.nullable(
  v.object({ player: v.picklist(["person", "bot"]), snapshot: v.unknown() }),
);
const ENDINGS = { playing: null, lost: "Game over", won: "Finished" };
const POSTER = [
  "I...T.....",
  "IOOTTT....",
  "IOOJJSS.L.",
  "ILLJSSLLL.",
  "OOLJTTTOO.",
  "OOLZZTJOO.",
  "IIIIZZJJJ.",
];

const cabinet = new Cabinet("tetris", () => start("person"));
let game: Game;
/** Who is playing. Nobody plays the poster. */
let player: "person" | "bot" | null = null;

const isAtStake = () => player === "person" && game.status() === "playing" && game.placed > 0;

function load(next: Game, who: typeof player): void {
  [game, player] = [next, who];
  describeOptions();
  cabinet.seat.show(game);
  cabinet.load({
    rules: game.rules,
    takesKeys: player === "person",
    tick: player === "bot" ? autoplay(game, botSpeed) : (keys) => game.tick(keys),
    draw() {
      const { score, lines, level } = game;
      cabinet.seat.draw({ Score: score, Lines: lines, Level: level, Time: formatTime(game) });
    },
    ending: () => (player ? ENDINGS[game.status()] : ""),
  });
}

function start(who: typeof player): void {
  load(new Game(chosenOptions()), who);
  cabinet.resume();
}

async function watchBot(): Promise<void> {
  if (!isAtStake() || (await mayDiscard("The bot starts a game of its own."))) start("bot");
}

/** Fills the screen until somebody starts a game. */
function showPoster(): void {
  load(new Game({ ...chosenOptions(), board: POSTER, pieces: "ZTLSOI" }), null);
}

export function startTetris(): void {
  const watch = element("button", {}, "Watch the bot");
  onPress(watch, () => void watchBot());
  byClass(part("tetris"), "curtain").append(watch);
  startOptions();
  keep("tetris", {
    reset() {
      describeOptions();
      showPoster();
    },
    save: () => player && { player, snapshot: game.snapshot() },
    load(json) {
      const saved = v.parse(SAVED, json);
      if (!saved) {
        showPoster();
        return;
      }
      const restored = Game.restore(saved.snapshot);
      checkSameOptions(restored, new Game(chosenOptions()));
      load(restored, saved.player);
    },
    isAtStake,
  });
}
