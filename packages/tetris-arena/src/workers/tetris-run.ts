// A thread of `runGames`: each task is a game's seed.
import { parentPort } from "node:worker_threads";
import { deriveRules, Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { workerData } from "piscina";
import { type GameResult, resultOf } from "../run/game-result.js";
import type { ThreadSetup } from "../run/players.js";

const PIECES_PER_REPORT = 5000;

const { maxPieces, ...setup } = workerData as ThreadSetup;
const rules = deriveRules(setup.rules, {});
const bot = new Bot(setup.bot);

export default function playGame(seed: number): GameResult {
  const game = new Game({ rules, seed });
  for (;;) {
    bot.play(game, { maxPieces: Math.min(PIECES_PER_REPORT, maxPieces - game.placed) });
    const result = resultOf(game, null);
    if (game.status() !== "playing" || game.placed >= maxPieces) return result;
    parentPort!.postMessage(result);
  }
}
