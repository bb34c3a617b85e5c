import { Game } from "@x/tetris-engine";
import { button, byId, isShortcut, onPress, part, setEnabled, setText } from "../dom.js";
import { isShown, onViewChange } from "../views.js";
import { drawPad, keyName, listenToKeyboard } from "./controls.js";
import { botDriver, type Driver, personDriver } from "./drivers.js";
import { showEffects } from "./effects.js";
import { HeldKeys } from "./keys.js";
import { runLoop } from "./loop.js";
import { chosenOptions, startOptions } from "./options.js";
import { createScreen } from "./screen.js";

const ENDINGS = { lost: "Game over", won: "Finished" };
const POSTER = [
  "I...T.....",
  "IOOTTT....",
  "IOOJJSS.L.",
  "ILLJSSLLL.",
  "OOLJTTTOO.",
  "OOLZZTJOO.",
  "IIIIZZJJJ.",
];

const well = part("well");
const held = new HeldKeys();
const person = personDriver(held);
const bot = botDriver(() => 4 * 2 ** byId("bot-speed", HTMLInputElement).valueAsNumber);

let game: Game;
let draw: () => void;
/** Who is playing, or null if there is no game to resume. */
let driver: Driver | null = null;
let stopLoop: (() => void) | null = null;

function load(next: Game): void {
  game = next;
  draw = createScreen(game);
  drawPad(game.rules, held);
  showEffects(game);
  draw();
}

/** Stops the game, and shows the buttons under this title. */
function stop(title: string): void {
  stopLoop?.();
  stopLoop = null;
  setText(part("curtain-title"), title);
  part("curtain").hidden = false;
  button("resume").hidden = !driver;
  button("play").classList.toggle("primary", !driver);
  setText(button("play"), driver ? "New game" : "Play");
  setEnabled(button("pause"), false);
}

function pause(): void {
  if (stopLoop) stop("Paused");
}

function resume(): void {
  if (!driver || stopLoop) return;
  held.releaseAll();
  well.focus({ preventScroll: true });
  part("curtain").hidden = true;
  part("cabinet").scrollIntoView({ block: "nearest" });
  setEnabled(button("pause"), true);
  stopLoop = runLoop(game, driver, () => {
    draw();
    const status = game.status();
    if (status === "playing") return;
    driver = null;
    stop(ENDINGS[status]);
  });
}

function start(who: Driver): void {
  driver = who;
  load(new Game(chosenOptions()));
  resume();
}

/** Fills the screen until somebody starts a game. */
function showPoster(): void {
  driver = null;
  load(new Game({ ...chosenOptions(), board: POSTER, pieces: "ZTLSOI" }));
  stop("");
}

function togglePause(event: KeyboardEvent): void {
  if (event.repeat || isShortcut(event) || !["p", "escape"].includes(keyName(event))) return;
  if (stopLoop) pause();
  else resume();
}

export function startTetris(): void {
  startOptions(showPoster);
  listenToKeyboard(well, held);
  onPress(button("play"), () => start(person));
  onPress(button("watch"), () => start(bot));
  onPress(button("resume"), resume);
  onPress(button("pause"), pause);
  part("cabinet").addEventListener("keydown", togglePause);
  // A press anywhere on the cabinet leaves the keyboard's focus on the well.
  part("cabinet").addEventListener("mousedown", (event) => event.preventDefault());
  part("pad").addEventListener("contextmenu", (event) => event.preventDefault());
  well.addEventListener("keydown", ({ key, repeat }) => {
    if (key === "Enter" && !repeat && !driver) start(person);
  });
  well.addEventListener("blur", () => {
    if (driver === person) pause();
  });
  onViewChange(() => {
    if (!isShown("tetris")) pause();
  });
  showPoster();
}
