import { invalidOption, isWhole } from "../error.js";
import { type GameRecord, nameKey, resultOf, tidy } from "../record.js";
import { handicap, type HandicapOptions, quotient, resolveHandicap } from "./handicap.js";
import { BallCounts, type Rate, rate, rounded } from "./rates.js";

/** A league's own rules. */
export interface LeagueOptions extends HandicapOptions {
  /** The games in a series. The default is 3. */
  readonly seriesLength?: number;
}

/** One bowler's season. Only finished games count. */
export interface BowlerFigures {
  /** The name as first written, or null for games without one. */
  readonly bowler: string | null;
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
  /** Strikes, out of first balls at a rack. */
  readonly strikes: Rate;
  /** Spares, out of second balls at a rack. */
  readonly spares: Rate;
  /** Frames that began with neither a strike nor a spare, out of all frames. */
  readonly opens: Rate;
  /** Splits spared, out of splits that got a second ball. */
  readonly splitConversions: Rate;
  /** The mean of the first balls at a rack, to two decimal places, or null with only totals. */
  readonly firstBallAverage: number | null;
}

interface Season {
  readonly bowler: string | null;
  readonly scores: number[];
  /** Each date's scores, in one list or with a new one wherever a series was said to start. */
  readonly byDate: Map<string, number[][]>;
  readonly counts: BallCounts;
}

const sum = (scores: readonly number[]) => scores.reduce((total, score) => total + score, 0);
const highest = (scores: readonly number[]) => scores.reduce((a, b) => Math.max(a, b));

/** Each date's games make series from the first on. Any that are left over make none. */
function highSeries({ byDate }: Season, length: number): number | null {
  const series = [];
  for (const scores of [...byDate.values()].flat()) {
    for (let end = length; end <= scores.length; end += length) {
      series.push(sum(scores.slice(end - length, end)));
    }
  }
  return series.length === 0 ? null : highest(series);
}

/** The same for 9/2/25 and 09/02/2025 19:30. */
function dayKey(date: string | null | undefined): string {
  return nameKey(date)
    .replace(/[ t]\d\d?:\d\d.*/, "")
    .replace(/\b20(?=\d\d\b)/, "")
    .replace(/\b0(?=\d)/g, "")
    .replace(/[-./]/g, " ");
}

function gatherSeasons(records: readonly GameRecord[]): Season[] {
  const given: unknown = records;
  if (!Array.isArray(given)) throw invalidOption("records", "an array", records);
  const seasons = new Map<string, Season>();
  for (const [index, record] of records.entries()) {
    const { total, complete } = resultOf(record, `records[${index}]`);
    if (!complete) continue;
    const key = nameKey(record.bowler);
    let season = seasons.get(key);
    if (!season) {
      const bowler = key === "" ? null : tidy(record.bowler!);
      season = { bowler, scores: [], byDate: new Map(), counts: new BallCounts() };
      seasons.set(key, season);
    }
    const day = dayKey(record.date);
    const sameDay = season.byDate.get(day);
    if (!sameDay) season.byDate.set(day, [[total]]);
    else if (record.startsSeries) sameDay.push([total]);
    else sameDay.at(-1)!.push(total);
    season.scores.push(total);
    if (record.game) season.counts.add(record.game);
  }
  return [...seasons.values()];
}

/**
 * Each bowler's figures, best average first. Names that differ only in case or spacing are one
 * bowler. A record with only a total counts toward averages, but not toward rates.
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
  records: readonly GameRecord[],
  options: LeagueOptions = {},
): BowlerFigures[] {
  const handicapping = resolveHandicap(options);
  const { seriesLength = 3 } = options;
  if (!isWhole(seriesLength, 1, 100)) {
    throw invalidOption("seriesLength", "a whole number from 1 to 100", seriesLength);
  }
  return gatherSeasons(records)
    .map((season) => {
      const { bowler, scores, counts } = season;
      const pins = sum(scores);
      const average = quotient(pins, scores.length);
      return {
        bowler,
        games: scores.length,
        scores,
        pins,
        average,
        handicap: handicap(average, handicapping),
        highGame: highest(scores),
        highSeries: highSeries(season, seriesLength),
        strikes: rate(counts.strikes, counts.firstBalls),
        spares: rate(counts.spares, counts.secondBalls),
        opens: rate(counts.opens, counts.frames),
        splitConversions: rate(counts.splitsMade, counts.splitsTried),
        firstBallAverage: rounded(counts.firstBallPoints, counts.firstBalls, 100),
      };
    })
    .sort((a, b) => b.pins * a.games - a.pins * b.games);
}
