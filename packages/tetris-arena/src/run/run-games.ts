import { availableParallelism } from "node:os";
import { deriveRules, type Rules, type RuleSetName, TetrisError } from "@x/tetris-engine";
import { Bot, type BotOptions } from "@x/tetris-engine/bot";
import pMap from "p-map";
import * as v from "valibot";
import { checkOptions, COMMAND, seedsOf, SERIES, TIMES } from "../options.js";
import { processPlayer, threadPlayer } from "./players.js";
import { type RunSummary, summarize } from "./summary.js";

/** How far a run has come. */
export interface RunProgress {
  /** The games that are over. */
  readonly finished: number;
  /** The lines cleared so far, in those games and the ones being played. */
  readonly lines: number;
}

/** What {@link runGames} plays, and with whom. */
export interface RunOptions {
  /** The rule set. The default is `"guideline"`. */
  readonly rules?: RuleSetName | Rules;
  /** How many games, up to a million. The default is 10. */
  readonly games?: number;
  /** Game i, from 0, has the seed `seed * 1_000_000 + i`, so no two runs share a game. The default is 1. */
  readonly seed?: number;
  /**
   * The pieces at which a game is stopped. On a field of 20 rows or more, where a good bot may never
   * lose, the default is 10,000. On a lower one it is `Infinity`.
   */
  readonly maxPieces?: number;
  /** How many games are played at once. The default is one for each core. */
  readonly jobs?: number;
  /** How our own bot thinks. It can't have an `evaluator`, as no function can be sent to a thread. */
  readonly bot?: BotOptions;
  /** A shell command that starts an outside bot of the Tetris Bot Protocol, to play instead. */
  readonly tbp?: string;
  /** How long that bot is left to think before it is asked for each move. The default is 0. */
  readonly thinkMs?: number;
  /** How long that bot has for each answer, and to start. The default is 5000. */
  readonly timeLimitMs?: number;
  /** Called up to ten times a second, and as each game ends. */
  readonly onProgress?: (progress: RunProgress) => void;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const FULL_HEIGHT = 20;
const FULL_HEIGHT_PIECES = 10_000;
const PROGRESS_MS = 100;

const OPTIONS = { ...SERIES, ...TIMES, bot: v.unknown(), tbp: COMMAND };

/** Adds up the lines of the games as they are played, and tells `onProgress`. */
function progressMeter(onProgress: RunOptions["onProgress"]) {
  const linesInPlay = new Map<number, number>();
  let [finished, lines, reportedAt] = [0, 0, 0];
  const count = (seed: number, soFar: number) => {
    lines += soFar - linesInPlay.get(seed)!;
    linesInPlay.set(seed, soFar);
  };
  const report = () => {
    reportedAt = performance.now();
    onProgress?.({ finished, lines });
  };
  return {
    start: (seed: number) => linesInPlay.set(seed, 0),
    update: (seed: number, soFar: number) => {
      // A thread's report may arrive after its game's result.
      if (!linesInPlay.has(seed)) return;
      count(seed, soFar);
      if (performance.now() - reportedAt >= PROGRESS_MS) report();
    },
    finish(seed: number, total: number) {
      count(seed, total);
      linesInPlay.delete(seed);
      finished++;
      report();
    },
  };
}

/**
 * Plays seeded games on all cores, placing pieces without gravity. Our bot's results depend on
 * neither the jobs nor the machine. When the promise settles, no thread or process is left.
 *
 * @throws {@link TetrisError} `invalid-option` or `invalid-rules`. A fault of an outside bot is not
 * thrown: it forfeits that game, with the lines that it had cleared.
 * @example
 * ```ts
 * import { runGames } from "@x/tetris-arena";
 *
 * const { games, capped, meanLines } = await runGames({ games: 4, maxPieces: 100 });
 * console.log(games, capped, meanLines > 30); // => 4 4 true
 * ```
 */
export async function runGames(options: RunOptions = {}): Promise<RunSummary> {
  checkOptions(OPTIONS, options);
  const {
    games = 10,
    seed = 1,
    jobs = availableParallelism(),
    bot,
    tbp,
    thinkMs,
    timeLimitMs,
  } = options;
  const rules = deriveRules(options.rules ?? "guideline", {});
  const { maxPieces = rules.height < FULL_HEIGHT ? Infinity : FULL_HEIGHT_PIECES, signal } =
    options;
  if (tbp !== undefined && bot !== undefined) {
    throw new TetrisError("invalid-option", "bot: an outside bot takes none of our bot's options");
  }
  if (tbp === undefined && thinkMs !== undefined) {
    throw new TetrisError("invalid-option", "thinkMs: only an outside bot thinks by the clock");
  }
  // An error from a thread would lose its class, so the bot's options are tried here.
  new Bot(bot);
  if (bot?.evaluator) {
    throw new TetrisError("invalid-option", "bot.evaluator: a function can't be sent to a thread");
  }
  signal?.throwIfAborted();

  // Reports arrive as events, where an error from `onProgress` would have no caller to go to.
  const failure = new AbortController();
  const stop = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);
  const meter = progressMeter((progress) => {
    try {
      if (!stop.aborted) options.onProgress?.(progress);
    } catch (error) {
      failure.abort(error);
    }
  });
  const player =
    tbp === undefined
      ? threadPlayer({ rules, bot, maxPieces }, Math.min(jobs, games), meter.update)
      : processPlayer(tbp, rules, { maxPieces, thinkMs, timeLimitMs }, meter.update);
  const play = async (seed: number) => {
    meter.start(seed);
    const result = await player.play(seed);
    meter.finish(seed, result.lines);
    return result;
  };
  try {
    return summarize(await pMap(seedsOf(seed, games), play, { concurrency: jobs, signal: stop }));
  } finally {
    failure.abort();
    await player.close();
  }
}
