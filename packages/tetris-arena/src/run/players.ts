import { Game, type Rules } from "@x/tetris-engine";
import type { BotOptions } from "@x/tetris-engine/bot";
import { playTbp, type TbpOptions } from "@x/tetris-engine/tbp";
import { BotProcess } from "../outside/bot-process.js";
import { threadPool } from "../thread-pool.js";
import { type GameResult, resultOf } from "./game-result.js";

/** Plays the games of a run, several at once. */
export interface Player {
  play(seed: number): Promise<GameResult>;
  /** Stops at once, even in mid-game, and resolves when nothing is left running. */
  close(): Promise<unknown>;
}

/** Hears how a game stands before it is over. */
type OnLines = (seed: number, lines: number) => void;

export interface ThreadSetup {
  readonly rules: Rules;
  readonly bot: BotOptions | undefined;
  readonly maxPieces: number;
}

/** Our own bot, in worker threads. */
export function threadPlayer(setup: ThreadSetup, threads: number, onLines: OnLines): Player {
  const pool = threadPool<number, GameResult>("run", threads, setup);
  pool.on("message", ({ seed, lines }: GameResult) => onLines(seed, lines));
  return { play: (seed) => pool.run(seed), close: () => pool.destroy() };
}

/** An outside bot, in a fresh process for each game, so that no game depends on an earlier one. */
export function processPlayer(
  command: string,
  rules: Rules,
  options: TbpOptions,
  onLines: OnLines,
): Player {
  const running = new Set<BotProcess>();
  return {
    async play(seed) {
      const game = new Game({ rules, seed });
      game.on("clear", () => onLines(seed, game.lines));
      const bot = new BotProcess(command);
      running.add(bot);
      const forfeit = await playTbp(game, bot, options);
      if (!forfeit) await bot.finish();
      await bot.kill();
      running.delete(bot);
      return resultOf(game, forfeit);
    },
    close: () => Promise.all([...running].map((bot) => bot.kill())),
  };
}
