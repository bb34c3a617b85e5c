// A thread of `runGames`: it plays a game for each seed that it is sent.
import { parentPort, workerData } from "node:worker_threads";
import { deriveRules, Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { resultOf } from "../run/lane.js";
import type { ThreadReport, ThreadSetup } from "../run/thread-lane.js";

const PIECES_PER_REPORT = 5000;

const setup = workerData as ThreadSetup;
const rules = deriveRules(setup.rules, {});
const bot = new Bot(setup.bot);
const port = parentPort!;

port.on("message", (seed: number) => {
  const game = new Game({ rules, seed });
  for (let isDone = false; !isDone;) {
    bot.play(game, { maxPieces: Math.min(PIECES_PER_REPORT, setup.maxPieces - game.placed) });
    isDone = game.status() !== "playing" || game.placed >= setup.maxPieces;
    port.postMessage({ isDone, result: resultOf(game, null) } satisfies ThreadReport);
  }
});
