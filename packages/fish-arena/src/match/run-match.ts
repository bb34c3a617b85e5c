import * as v from "valibot";
import { isOneBoard } from "../board-choice.js";
import { MAX_GAMES } from "../games/plan.js";
import type { GameRecord, Outcome } from "../games/records.js";
import { parsePlayerSource } from "../isolation/player-source.js";
import * as option from "../options.js";
import { RUN, Runner, type RunOptions } from "../runner/runner.js";
import type { SprtOptions, SprtResult } from "../standings/sprt.js";
import { type Standing, Tally } from "../standings/tally.js";
import { startWatch } from "./start-watch.js";

/** What {@link runMatch} plays. */
export interface MatchOptions extends RunOptions {
  /** Two to four players, each named as for {@link loadPlayer}. */
  readonly players: readonly string[];
  /**
   * How many games, or with `sprt` the most. A multiple of the number of players gives each the
   * same seats.
   */
  readonly games: number;
  /** Stops as soon as a sequential test has decided how far the first player leads. */
  readonly sprt?: SprtOptions;
  /** A file that gets each game's result as it comes. The games already there aren't played again. */
  readonly output?: string;
  /** A folder that gets each game's log, as `game-<number>.json`. */
  readonly logs?: string;
  /** Told how many games are done, at the start and whenever that changes, and of any test. */
  readonly onProgress?: (played: number, sprt?: SprtResult) => void;
}

/** How a match ended. It is plain JSON. */
export interface MatchResult {
  /** How many games were counted. */
  readonly games: number;
  /** The seed that repeats the match. */
  readonly seed: number;
  /** How each player did, in the order that they were named. */
  readonly players: readonly Standing[];
  /** How many of the games repeat an earlier one, and so add no evidence. Present if any does. */
  readonly repeats?: number;
  /** Where the sequential test ended, if there was one. */
  readonly sprt?: SprtResult;
  /** Present if `interrupt` ended the match early. */
  readonly interrupted?: true;
}

const elo = v.pipe(
  v.number("a number"),
  v.check((lead) => Math.abs(lead) <= 1000, "-1000 to 1000"),
);

const MATCH = {
  players: option.twoToFourPlayers,
  games: option.wholeNumber(1, MAX_GAMES),
  sprt: v.optional(
    v.pipe(
      v.strictObject({ elo0: elo, elo1: elo }, "{ elo0, elo1 }"),
      v.forward(
        v.check(({ elo0, elo1 }) => elo0 < elo1, "more than elo0"),
        ["elo1"],
      ),
    ),
  ),
  output: v.optional(option.text),
  logs: v.optional(option.text),
  ...RUN,
};

/**
 * Plays many games between isolated bots, on seeded boards with the seats rotated, and says how
 * they compare. With players that don't read the clock, the result depends on the seed alone: not
 * on the number of jobs, on the workers, or on any interruption.
 *
 * @throws {@link FishError} for bad options, a bot that doesn't load or never starts, an output file
 * that holds something else, or a Redis that can't be reached.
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
  const settings = option.checkOptions(MATCH, options);
  const { players, games, sprt, output, onProgress } = settings;
  if (settings.redis === undefined) players.forEach(parsePlayerSource);
  const tally = new Tally(players.length, games, { isOneBoard: isOneBoard(settings.board), sprt });
  const roster = players.map((argument) => ({ argument }));
  const runner = new Runner(settings, roster, settings.logs);
  try {
    if (output !== undefined) await runner.resume(output, (old) => tally.add(old as GameRecord));
    // A match that resumes has shown already that its players start.
    const watch = startWatch(players, tally.received > 0 ? 0 : Math.min(players.length, games));
    const decided = new AbortController();
    const tell = () => {
      const test = tally.sprtResult();
      onProgress?.(tally.received, ...(test ? [test] : []));
      if (tally.isDecided) decided.abort();
    };
    const report = (outcomes: readonly Outcome[]) => {
      const fresh = watch(outcomes).filter(({ record }) => tally.add(record as GameRecord));
      runner.keep(fresh);
      if (fresh.length > 0) tell();
    };
    tell();
    const tasks = tally.missing().map((id) => ({ kind: "game", id }) as const);
    await runner.run(tasks, report, decided.signal);

    tally.countTheRest();
    const { plan } = runner;
    const test = tally.sprtResult();
    const commandFor = (game: number) =>
      runner.commandToShow({ kind: "game", id: game }, { match: plan, game });
    return {
      games: tally.counted,
      seed: plan.seed,
      players: tally.standings(players, commandFor),
      ...(tally.repeats > 0 && { repeats: tally.repeats }),
      ...(test && { sprt: test }),
      ...(tally.counted < games && !tally.isDecided && { interrupted: true }),
    };
  } finally {
    await runner.close();
  }
}
