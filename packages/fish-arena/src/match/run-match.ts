import { randomInt } from "node:crypto";
import * as v from "valibot";
import { type BoardChoice, chooseBoard } from "../board-choice.js";
import * as option from "../options.js";
import { parsePlayerSource } from "../isolation/player-source.js";
import { playOnRedis } from "../redis/play-on-redis.js";
import type { GameRecord } from "../games/game-record.js";
import { type JobOptions, JobPool } from "../games/job-pool.js";
import { identify, MAX_GAMES, MAX_SEED } from "../games/plan.js";
import { playLocally } from "../games/play-locally.js";
import { type Planner, ResultsFile } from "./results-file.js";
import { type Standing, Tally } from "./tally.js";

/** What {@link runMatch} plays. */
export interface MatchOptions extends JobOptions {
  /** Two to four players, each named as for {@link loadPlayer}. */
  readonly players: readonly string[];
  /** How many games. A multiple of the number of players gives each the same seats. */
  readonly games: number;
  /** Fixes the boards and the players' seeds. Left out, it is that of `output`, or else random. */
  readonly seed?: number;
  /** The boards. `"standard"` by default. */
  readonly board?: BoardChoice;
  /** The milliseconds for each call: 1000 by default, and `Infinity` for no limit. */
  readonly timeLimitMs?: number;
  /** A file that gets each game's result as it comes. The games already there aren't played again. */
  readonly output?: string;
  /**
   * The URL of a Redis server. The games are then played by its workers (see {@link runWorker}),
   * whose own `jobs`, `memoryMb` and `startupMs` apply. Needs the packages `bullmq` and `ioredis`.
   */
  readonly redis?: string;
  /** Told how many games are done, at the start and whenever that changes. */
  readonly onProgress?: (played: number) => void;
  /** Told, in words, of a wait for a worker. */
  readonly onNotice?: (message: string) => void;
  /** Abandons the match, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** How a match ended. It is plain JSON. */
export interface MatchResult {
  /** How many games were counted. */
  readonly games: number;
  /** The seed that repeats the match. */
  readonly seed: number;
  /** How each player did, in the order that they were named. */
  readonly players: readonly Standing[];
}

const MATCH = {
  players: option.twoToFourPlayers,
  games: option.wholeNumber(1, MAX_GAMES),
  seed: v.optional(option.wholeNumber(0, MAX_SEED)),
  board: v.optional(v.unknown()),
  timeLimitMs: option.timeLimit,
  output: v.optional(v.unknown()),
  redis: v.optional(option.text),
  onProgress: option.callback,
  onNotice: option.callback,
  signal: option.signal,
  ...option.JOBS,
};

function planner(options: MatchOptions, timeLimitMs: number): Planner {
  const { seed, board = "standard" } = options;
  const sample = chooseBoard(board, 0);
  return (storedSeed) => ({
    version: 1,
    players: options.players.map(identify),
    seed: seed ?? storedSeed ?? randomInt(MAX_SEED + 1),
    board: typeof board === "string" ? board : sample,
    timeLimitMs: timeLimitMs === Infinity ? null : timeLimitMs,
  });
}

/**
 * Plays many games between isolated bots, on seeded boards with the seats rotated, and says how
 * they compare. With players that don't read the clock, the result depends on the seed alone: not
 * on the number of jobs, on the workers, or on any interruption.
 *
 * @throws {@link FishError} for bad options, a bot that doesn't load, an output file that holds
 * something else, or a Redis that can't be reached.
 *
 * @example
 * ```ts
 * import { runMatch } from "@x/fish-arena";
 *
 * const { players } = await runMatch({ players: ["greedy", "random"], games: 100, seed: 1 });
 * const { elo } = players[0]!;
 * console.log(elo.low !== null && elo.low > 0); // => true
 * ```
 */
export async function runMatch(options: MatchOptions): Promise<MatchResult> {
  const { games, timeLimitMs, ...jobs } = option.checkOptions(MATCH, options);
  const { players, output, redis, onProgress, onNotice, signal } = options;
  if (redis === undefined) players.forEach(parsePlayerSource);
  const planWithSeed = planner(options, timeLimitMs);
  const tally = new Tally(players, games);
  signal?.throwIfAborted();

  const file = output === undefined ? undefined : new ResultsFile(output);
  try {
    const plan = (await file?.resume(planWithSeed, (old) => tally.add(old))) ?? planWithSeed();
    const report = (records: readonly GameRecord[]) => {
      const fresh = records.filter((record) => tally.add(record));
      file?.append(fresh);
      if (fresh.length > 0) onProgress?.(tally.played);
    };
    onProgress?.(tally.played);
    const work = { plan, games: tally.missing(), report, signal };
    if (redis === undefined) await playLocally(new JobPool(players, jobs), work);
    else if (work.games.length > 0) await playOnRedis(redis, work, onNotice);
    return { games, seed: plan.seed, players: tally.standings() };
  } finally {
    file?.close();
  }
}
