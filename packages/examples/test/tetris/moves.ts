import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { inputsFor } from "@x/tetris-engine/search";
import { KEY } from "./pty.js";

const COMMON = { left: KEY.left, right: KEY.right, rotateCw: KEY.up, rotateCcw: "z" };
const KEYS = {
  classic: { ...COMMON, hardDrop: KEY.down },
  guideline: { ...COMMON, softDrop: KEY.down, hardDrop: " ", hold: "c" },
};

/** The keys that reach a goal in a game with seed 1, and the game that they lead to. */
export function keysToReach(rules, goal, board) {
  const game = new Game({ rules, seed: 1, goal, board });
  const bot = new Bot();
  let keys = "";
  while (game.status() === "playing") {
    for (const placement of bot.rank(game)) {
      const actions = inputsFor(game, placement);
      // A tuck would depend on how far gravity has got.
      if (actions.includes("softDrop")) continue;
      for (const action of actions) game.act(action);
      keys += actions.map((action) => KEYS[rules][action]).join("");
      break;
    }
  }
  return { keys, game };
}

/** Scores in a `classic` game and loses it, with the drop key still going after the end. */
export async function scoreAndLose(terminal, lines = 1) {
  const { keys, game } = keysToReach("classic", { lines });
  terminal.press(keys, KEY.down.repeat(40));
  await terminal.sees("Game over");
  return game.score;
}

export async function enterInitials(terminal, name) {
  terminal.press(KEY.enter);
  await terminal.sees("Your initials");
  terminal.press(name, KEY.enter);
  await terminal.sees("Welcome");
}
