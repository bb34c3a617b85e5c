import { mkdir, open, rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { deriveRules, Game, type Rules, type RuleSetName, TetrisError } from "@x/tetris-engine";
import { Versus, VersusRecorder } from "@x/tetris-engine/versus";
import pMap from "p-map";
import * as v from "valibot";
import { isOwn } from "../bots/own-bots.js";
import { BOT_SPEC, type BotSpec, THINKING, type ThinkingOptions } from "../bots/running-bot.js";
import { checkOptions, checkValue, seedsOf, SERIES } from "../options.js";
import { Contestants } from "./contestants.js";
import { type MatchGame, playMatchGame } from "./match-game.js";
import { type MatchSummary, summarizeMatch } from "./summary.js";

/** How far a match has come. */
export interface MatchProgress {
  /** The games that are over. */
  readonly finished: number;
  /** How many of them each bot has won. */
  readonly wins: readonly number[];
}

/** What {@link runMatch} plays. */
export interface MatchOptions extends ThinkingOptions {
  /** A rule set with an attack table. The default is `"guideline"`. */
  readonly rules?: RuleSetName | Rules;
  /** How many games, up to a million. The default is 10. */
  readonly games?: number;
  /** Game i, from 0, has the seed `seed * 1_000_000 + i`. The default is 1. */
  readonly seed?: number;
  /** The pieces of each player at which a game is drawn. The default is 1000. */
  readonly maxPieces?: number;
  /**
   * How many games are played at once. The default is one for each core, or for every two cores
   * with an outside bot, since that may think in its opponent's turn too.
   */
  readonly jobs?: number;
  /** A folder in which to save each game's replay. It is made if need be. */
  readonly replays?: string;
  /** Called at the start, and as each game ends. */
  readonly onProgress?: (progress: MatchProgress) => void;
  /** Stops the match, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const TWO_BOTS = v.message(v.pipe(v.array(v.unknown()), v.length(2)), "expected two bots");
const FOLDER = v.message(v.pipe(v.string(), v.regex(/^[^\0]+$/)), "expected a folder's path");
const OPTIONS = { ...SERIES, ...THINKING, replays: FOLDER };
const MAX_REPLAY_NAME = 40;

function turnRules(given: RuleSetName | Rules): Rules {
  const { rules } = new Game({ rules: given, seed: 0 });
  if (rules.attack === undefined) {
    throw new TetrisError("invalid-option", "rules: a match needs a rule set with an attack table");
  }
  // No frame passes between turns, so garbage that had to wait for some would never rise.
  return rules.attack.delay === 0 ? rules : deriveRules(rules, { attack: { delay: 0 } });
}

/** Writes a new file, and leaves no part of one if the disk fills up. */
async function saveWhole(path: string, text: string): Promise<void> {
  const file = await open(path, "wx");
  try {
    await file.writeFile(text).finally(() => file.close());
  } catch (error) {
    await rm(path);
    throw Object.assign(error as Error, { message: `${path}: ${(error as Error).message}` });
  }
}

/**
 * Plays seeded versus games between two bots on all cores. They place a piece each in turn, without
 * gravity, and take turns to go first. Between our own bots, and without `thinkMs`, the result
 * depends on neither the jobs nor the machine. When the promise settles, no thread or process is left.
 *
 * @throws {@link TetrisError} `invalid-option`, `invalid-rules` or `bot-not-started`. Any later
 * fault of an outside bot is not thrown: it forfeits that game.
 * @example
 * ```ts
 * import { runMatch } from "@x/tetris-arena";
 *
 * const { players } = await runMatch(["attack", "survive"], { games: 2, nodes: 1000 });
 * console.log(players.map(({ wins }) => wins).join(" to ")); // => 2 to 0
 * ```
 */
export async function runMatch(
  bots: readonly BotSpec[],
  options: MatchOptions = {},
): Promise<MatchSummary> {
  checkValue(TWO_BOTS, bots, "bots");
  bots.forEach((bot, at) => checkValue(BOT_SPEC, bot, `bots[${at}]`));
  checkOptions(OPTIONS, options);
  const { games = 10, seed = 1, maxPieces = 1000, replays, onProgress, signal } = options;
  const { jobs = Math.max(Math.floor(availableParallelism() / (bots.every(isOwn) ? 1 : 2)), 1) } =
    options;
  const rules = turnRules(options.rules ?? "guideline");
  signal?.throwIfAborted();
  if (replays !== undefined) await mkdir(replays, { recursive: true });

  // The time is in each replay's name, so that a second match doesn't overwrite the first.
  const startedAt = new Date().toISOString().replace(/[-:.Z]/g, "");
  const names = bots.map((bot) => bot.slice(0, MAX_REPLAY_NAME));
  const contestants = new Contestants(bots, Math.min(jobs, games), options);
  const playAndSave = async (seed: number, index: number): Promise<MatchGame> => {
    const versus = new Versus({ rules, seed });
    const recorder = replays === undefined ? null : new VersusRecorder(versus, { names });
    const result = await contestants.lend(versus.games[0], (players) =>
      playMatchGame(versus, players, index % 2, maxPieces),
    );
    if (replays === undefined || !recorder) return result;
    const replay = join(replays, `match-${startedAt}-${seed}.json`);
    await saveWhole(replay, `${JSON.stringify(recorder.replay())}\n`);
    return { ...result, replay };
  };

  let progress: MatchProgress = { finished: 0, wins: [0, 0] };
  const play = async (seed: number, index: number) => {
    const result = await playAndSave(seed, index);
    const wins = progress.wins.map((count, seat) => count + (result.winner === seat ? 1 : 0));
    progress = { finished: progress.finished + 1, wins };
    onProgress?.(progress);
    return result;
  };
  try {
    onProgress?.(progress);
    return summarizeMatch(
      bots,
      await pMap(seedsOf(seed, games), play, { concurrency: jobs, signal }),
    );
  } finally {
    await contestants.close();
  }
}
