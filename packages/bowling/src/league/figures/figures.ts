import { invalidOption, isWhole } from "../../error.js";
import {
  type AppRecord,
  type GameRecord,
  isAbsence,
  nameKey,
  plainRecords,
  resultOf,
  tidy,
} from "../../record.js";
import { hasTenPins, resolveRules, type RuleName } from "../../rules.js";
import { scorecard } from "../../scorecard.js";
import { handicapOf, type HandicapOptions, quotient, resolveHandicap } from "../rules/handicap.js";
import { cached, dayKey, identifyBowlers, rulesLabel, rulesOfRecord } from "./identity.js";
import { BallCounts, type BallFigures } from "./rates.js";

/** A league's own rules. */
export interface LeagueOptions extends HandicapOptions {
  /** The games in a series. The default is 3. */
  readonly seriesLength?: number;
}

/** One bowler's season under one rule set. Only finished games count. */
export interface BowlerFigures extends BallFigures {
  /** The name as first written, the team's for a team's own games, or null for games with neither. */
  readonly bowler: string | null;
  /** The team, only where two teams each have a bowler of this name. */
  readonly team?: string;
  /** The rule set. */
  readonly rules: RuleName;
  /** The no-tap threshold, if there is one. */
  readonly noTap?: number;
  /** How many games, including those with only a total. */
  readonly games: number;
  /** Their scores, in order. */
  readonly scores: readonly number[];
  /** The sum of the scores. */
  readonly pins: number;
  /** Pins divided by games, with the fraction dropped. */
  readonly average: number;
  /** The pins added to each game. */
  readonly handicap: number;
  /** The best score. */
  readonly highGame: number;
  /** The best series, or null if no date has enough games for one. */
  readonly highSeries: number | null;
}

/** The games of one bowler under one rule set. */
export interface BowlerGames {
  readonly who: Pick<BowlerFigures, "bowler" | "team" | "rules" | "noTap">;
  /** All of them, including those that count toward no figure. */
  readonly records: GameRecord[];
  /** Those that count, with their scores. */
  readonly counted: { readonly record: GameRecord; readonly total: number }[];
}

export const sum = (scores: readonly number[]) => scores.reduce((total, score) => total + score, 0);
const highest = (scores: readonly number[]) => scores.reduce((a, b) => Math.max(a, b));

/** Whether a finished game goes into its bowler's average. */
export function isAveraged(record: GameRecord): boolean {
  return !isAbsence(record) && !record.frameBowlers;
}

export function resultsOf(records: readonly GameRecord[]) {
  const given: unknown = records;
  if (!Array.isArray(given)) throw invalidOption("records", "an array", records);
  return Array.from(records, (record, index) => resultOf(record, `records[${index}]`));
}

export function gamesByBowler(records: readonly GameRecord[]): BowlerGames[] {
  const results = resultsOf(records);
  const identify = identifyBowlers(records);
  const bowlers = new Map<string, BowlerGames>();
  for (const [index, record] of records.entries()) {
    const { key, byTeam } = identify(record);
    const rules = rulesOfRecord(record);
    const id = `${rulesLabel(rules)}\n${key}`;
    if (!bowlers.has(id)) {
      const [name, team] = [tidy(record.bowler ?? ""), byTeam ? tidy(record.team!) : null];
      const who = nameKey(name) === "" ? { bowler: team } : { bowler: name, ...(team && { team }) };
      bowlers.set(id, { who: { ...who, ...rules }, records: [], counted: [] });
    }
    const games = bowlers.get(id)!;
    const { total, complete } = results[index]!;
    games.records.push(record);
    if (complete && isAveraged(record)) games.counted.push({ record, total });
  }
  return [...bowlers.values()];
}

/** Each night's games make series from the first on. Any that are left over make none. */
function highSeries(
  { counted }: BowlerGames,
  length: number,
  dayOf: (date?: string | null) => string,
) {
  const nights = new Map<string, number[][]>();
  for (const { record, total } of counted) {
    const night = `${record.week ?? ""}\n${dayOf(record.date)}`;
    const runs = nights.get(night);
    if (!runs) nights.set(night, [[total]]);
    else if (record.startsSeries) runs.push([total]);
    else runs.at(-1)!.push(total);
  }
  const series = [];
  for (const scores of [...nights.values()].flat()) {
    for (let end = length; end <= scores.length; end += length) {
      series.push(sum(scores.slice(end - length, end)));
    }
  }
  return series.length === 0 ? null : highest(series);
}

/** The figures of each bowler who has a game that counts, with the games, in the table's order. */
export function rankBowlers(
  bowlers: readonly BowlerGames[],
  options: LeagueOptions,
): Map<BowlerGames, BowlerFigures> {
  const handicapping = resolveHandicap(options);
  const { seriesLength = 3 } = options;
  if (!isWhole(seriesLength, 1, 100)) {
    throw invalidOption("seriesLength", "a whole number from 1 to 100", seriesLength);
  }
  const dayOf = cached(dayKey);
  const figuresOf = (games: BowlerGames): BowlerFigures => {
    const counts = new BallCounts();
    const tenPins = hasTenPins(resolveRules({ rules: games.who.rules }));
    for (const { record } of games.counted) {
      if (record.game)
        for (const frame of scorecard(record.game).frames) counts.add(frame, tenPins);
    }
    const scores = games.counted.map(({ total }) => total);
    const pins = sum(scores);
    const average = quotient(pins, scores.length);
    return {
      ...games.who,
      games: scores.length,
      scores,
      pins,
      average,
      handicap: handicapOf(average, handicapping),
      highGame: highest(scores),
      highSeries: highSeries(games, seriesLength, dayOf),
      ...counts.figures(),
    };
  };
  const ruleSets = [...new Set(bowlers.map(({ who }) => rulesLabel(who)))];
  const ruleSetOf = (figures: BowlerFigures) => ruleSets.indexOf(rulesLabel(figures));
  return new Map(
    bowlers
      .filter(({ counted }) => counted.length > 0)
      .map((games) => [games, figuresOf(games)] as const)
      .sort(([, a], [, b]) => ruleSetOf(a) - ruleSetOf(b) || b.pins * a.games - a.pins * b.games),
  );
}

/**
 * Each bowler's figures, best average first. Names that differ only in case or spacing are one
 * bowler. A record with only a total counts toward averages, but not toward rates. Blind, vacant
 * and Baker games count toward neither. A bowler has an entry for each rule set, and a name that
 * bowls for two teams in one week has one for each team.
 *
 * @example
 * ```ts
 * import { leagueFigures } from "@x/bowling/league";
 *
 * const records = [157, 143, 142].map((recordedTotal) => ({ bowler: "Bowler 1", recordedTotal }));
 * const [figures] = leagueFigures(records, { basis: 200, percent: 90 });
 * console.log(figures?.average, figures?.handicap, figures?.highSeries); // => 147 47 442
 * ```
 */
export function leagueFigures(
  records: readonly AppRecord[],
  options: LeagueOptions = {},
): BowlerFigures[] {
  return [...rankBowlers(gamesByBowler(plainRecords(records)), options).values()];
}
