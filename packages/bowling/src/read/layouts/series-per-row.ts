// "Bowler, Game 1, Game 2, Game 3, Total". A game is its score or its marks.
import { quote } from "../../error.js";
import { isFault } from "../../marks/mark.js";
import { FRAMES } from "../../rules.js";
import type { Collector } from "../games/collector.js";
import type { Entry, Figure } from "../games/entry.js";
import { filled, numberIn, wholeNumber } from "../rows/cells.js";
import type { DataRow } from "../table/data-rows.js";
import { gameRowFilter } from "../table/figure-rows.js";
import type { ColumnList, Columns, Header } from "../table/header.js";
import { hasBalls, type Layout } from "./layout.js";
import { addScore, checkingFigure, reportNoGame } from "./scores.js";

type Shown = Pick<Entry, "status" | "handicap">;

const sumOf = (scores: readonly number[]) => scores.reduce((a, b) => a + b, 0);

export function hasNames({ columns: { bowler, lastName, team }, titles }: Header): boolean {
  return (bowler ?? lastName ?? team) !== undefined || titles[0] === "";
}

/** "1, 2, 3" and "Score 1" are frames' titles too, so what stands under them decides. */
function numberedGames(header: Header): ColumnList | undefined {
  const { columns, titles, sample, settings } = header;
  const numbered = columns.frames.length > 0 ? columns.frames : columns.scores;
  const [first] = numbered;
  if (first === undefined || /^f(?!irst)/i.test(titles[first]!)) return undefined;
  const mayBeFrames = numbered.length >= FRAMES;
  if (!hasNames(header) || hasBalls(columns) || (mayBeFrames && settings.rules.ballsPerFrame > 2)) {
    return undefined;
  }
  const rows = sample.filter((row) => row[first]?.text);
  const scores = rows.filter((row) => (numberIn(row, first) ?? 0) >= (mayBeFrames ? 100 : 30));
  return scores.length * 2 > rows.length ? numbered : undefined;
}

/** The columns with these as the games. An average that is worked out from them isn't kept. */
export function withGames({ columns, sample }: Header, games: ColumnList): Columns {
  const isMean = sample.map((row) => {
    const scores = games.flatMap((column) => numberIn(row, column) ?? []);
    const average = parseFloat(filled(row, columns.average)?.text ?? "");
    return !(Math.abs(sumOf(scores) / scores.length - average) >= 1);
  });
  const isResult = (columns.average ?? -1) > games.at(-1)! && isMean.every(Boolean);
  return { ...columns, games, frames: [], scores: [], ...(isResult && { average: undefined }) };
}

/** Compares a row's series with its games' scores, and gives what that shows of them. */
function checkSeries(entry: Entry, series: Figure, scores: number[], out: Collector): Shown {
  const [sum, { handicap = 0 }] = [sumOf(scores), entry];
  const added = series.value - sum;
  // League software fills in an absent bowler's blind scores, but gives them no series.
  if (series.value === 0 && sum > scores[0]! && new Set(scores).size === 1) {
    const whose = [entry.bowler, entry.date].filter(Boolean).map(quote).join(" on ");
    out.warn("skipped", series.at, `the series of ${whose} is 0, so it is taken for an absence`);
    return { status: "blind" };
  }
  if (![NaN, 0, handicap, handicap * scores.length].includes(added)) {
    const cause = `the recorded series is ${series.value}, but the games add up to ${sum}`;
    out.warn("mismatch", series.at, cause);
  }
  if (added !== handicap || handicap === 0) return {};
  // A handicap that the series has only once is for all its games.
  if (handicap % scores.length === 0) return { handicap: handicap / scores.length };
  const cause = `the series has a handicap of ${handicap}, which its games can't share evenly, so it isn't used`;
  if (entry.team) out.warn("skipped", series.at, cause);
  return { handicap: undefined };
}

function readSeries({ cells, entry }: DataRow, columns: Columns, out: Collector): void {
  const games = columns.games.map((column, i) => {
    const cell = filled(cells, column);
    const isMarks = cell && cell.text.length >= 10 && wholeNumber(cell.text) === undefined;
    const reading = isMarks ? out.read(entry, [cell]) : undefined;
    const score = reading && !isFault(reading) ? reading.total : wholeNumber(cell?.text);
    return { cell, isMarks, score, date: columns.gameDates?.[column!] ?? entry.date, nth: i + 1 };
  });
  const scores = games.flatMap(({ cell, score }) => (cell ? (score ?? NaN) : []));
  const series = checkingFigure(filled(cells, columns.series ?? columns.total), out);
  const shown = series && scores.length > 0 ? checkSeries(entry, series, scores, out) : {};
  const found: string[] = [];
  const counts = new Map<string | null, number>();
  games.forEach(({ cell, isMarks, date, nth }) => {
    const gameNumber = columns.gameDates ? (counts.get(date) ?? 0) + 1 : nth;
    counts.set(date, gameNumber);
    const startsSeries = date === null && games.length > 1 && !found.includes("game");
    const game = Object.assign({}, entry, shown, { date, gameNumber, startsSeries });
    if (isMarks) out.addMarks(game, [cell!]);
    found.push(isMarks ? "game" : addScore(game, cell, out));
  });
  if (!shown.status) reportNoGame(entry, found, out);
}

export const seriesPerRow: Layout = {
  name: "series-per-row",
  uses: ["games", "series", "total"],
  fit(header) {
    const { columns, titles } = header;
    // One bare "G1" could be anything.
    const isWorded = columns.games.some((column) => !/^g\d$/i.test(titles[column!]!));
    const areGames =
      isWorded ||
      (columns.games.length > 1 && (hasNames(header) || header.known > columns.games.length));
    const games = areGames && columns.frames.length <= 1 ? columns.games : numberedGames(header);
    return games && withGames(header, games);
  },
  read(rows, header, out) {
    const isGameRow = gameRowFilter(header, out);
    for (const row of rows) if (isGameRow(row)) readSeries(row, header.columns, out);
  },
};
