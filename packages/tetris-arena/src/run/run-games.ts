import { availableParallelism } from "node:os";
import { deriveRules, type Rules, type RuleSetName, TetrisError } from "@x/tetris-engine";
import { Bot, type BotOptions } from "@x/tetris-engine/bot";
import * as v from "valibot";
import { checkOptions, integer } from "../check-options.js";
import type { GameResult, Lane } from "./lane.js";
import { processLane } from "./process-lane.js";
import { type RunSummary, summarize } from "./summary.js";
import { threadLane } from "./thread-lane.js";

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
  /** How our own bot thinks. */
  readonly bot?: BotOptions;
  /** A shell command that starts an outside bot of the Tetris Bot Protocol, to play instead. */
  readonly tbp?: string;
  /** How long that bot has for each answer, and to start. The default is 5000. */
  readonly timeLimitMs?: number;
  /** Called up to ten times a second, and as each game ends. */
  readonly onProgress?: (progress: RunProgress) => void;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const MAX_GAMES = 1_000_000;
const FULL_HEIGHT = 20;
const FULL_HEIGHT_PIECES = 10_000;
const PROGRESS_MS = 100;

const OPTIONS = {
  rules: v.unknown(),
  games: integer(1, MAX_GAMES),
  seed: integer(0, 2 ** 32 - 1),
  maxPieces: v.union(
    [v.literal(Infinity), integer(1, Number.MAX_SAFE_INTEGER)],
    "expected a positive integer or Infinity",
  ),
  jobs: integer(1, 256),
  bot: v.unknown(),
  tbp: v.message(v.pipe(v.string(), v.regex(/\S/), v.excludes("\0")), "expected a command"),
  timeLimitMs: integer(1, 86_400_000),
  onProgress: v.function("expected a function"),
  signal: v.instance(AbortSignal, "expected an AbortSignal"),
};

/** Deals the games out to the lanes as they come free. Once `stop` is aborted, it deals no more. */
async function playAll(
  lanes: readonly Lane[],
  seeds: readonly number[],
  stop: AbortSignal,
  onProgress: RunOptions["onProgress"],
): Promise<GameResult[]> {
  const results: GameResult[] = [];
  const waiting = seeds.entries();
  let [finished, lines, reportedAt] = [0, 0, 0];
  const report = () => {
    reportedAt = performance.now();
    onProgress?.({ finished, lines });
  };
  const work = async (lane: Lane) => {
    for (const [index, seed] of waiting) {
      let counted = 0;
      const count = (soFar: number) => {
        lines += soFar - counted;
        counted = soFar;
      };
      const result = await lane.play(seed, (soFar) => {
        count(soFar);
        if (performance.now() - reportedAt >= PROGRESS_MS) report();
      });
      if (stop.aborted) return;
      count(result.lines);
      results[index] = result;
      finished++;
      report();
      // `onProgress` may have stopped the run.
      stop.throwIfAborted();
    }
  };
  await Promise.all(lanes.map(work));
  return results;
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
  const { games = 10, seed = 1, jobs = availableParallelism(), bot, tbp, timeLimitMs } = options;
  const rules = deriveRules(options.rules ?? "guideline", {});
  const { maxPieces = rules.height < FULL_HEIGHT ? Infinity : FULL_HEIGHT_PIECES, signal } =
    options;
  if (tbp !== undefined && bot !== undefined) {
    throw new TetrisError("invalid-option", "bot: an outside bot takes none of our bot's options");
  }
  // An error from a thread would lose its class, so the bot's options are tried here.
  new Bot(bot);
  signal?.throwIfAborted();

  const seeds = Array.from({ length: games }, (_, index) => seed * MAX_GAMES + index);
  const lanes = Array.from({ length: Math.min(jobs, games) }, () =>
    tbp === undefined
      ? threadLane({ rules, bot, maxPieces })
      : processLane(tbp, rules, { maxPieces, timeLimitMs }),
  );
  const stop = new AbortController();
  const aborted = new Promise<null>((resolve) => {
    const abort = () => {
      resolve(null);
      stop.abort();
    };
    signal?.addEventListener("abort", abort, { signal: stop.signal });
  });
  try {
    const results = await Promise.race([
      aborted,
      playAll(lanes, seeds, stop.signal, options.onProgress),
    ]);
    signal?.throwIfAborted();
    return summarize(results!);
  } finally {
    stop.abort();
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
