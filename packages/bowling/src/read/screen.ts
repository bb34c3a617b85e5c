// Keeps out the rows of a league sheet that would pass for games, and points at doubled ones.
import { quote } from "../error.js";
import { filled, gameKey, numberIn } from "./cells.js";
import type { DataRow } from "./data-rows.js";
import type { Findings } from "./findings.js";
import type { Columns, Header } from "./header.js";

const LARGEST_TEAM = 12;
const FIGURE =
  /^(?:team |with |w\/ ?|\+ ?)?(?:scratch|handicap|hdcp|hcp|points(?: won)?|high (?:game|series)|totals? (?:pins|scratch|with .*|\+.*)|(?:.* )?(?:totals?|averages?|avg))\W*$/i;
const NOT_BOWLED = /^(?:absent(?:ee)?|blind|vacant|vacancy)(?: ?\d+)?$|\((?:abs|absent|blind)\)$/i;

/** A row's scores, with 0 for a game that has none. */
function scoresIn({ cells }: DataRow, { nthGame, total }: Columns): number[] {
  return Array.from(nthGame.length > 0 ? nthGame : [total], (at) => numberIn(cells, at) ?? 0);
}

/** Whether scores are the sums of those in the last two rows or more, as a team's total is. */
function sumsUp(scores: readonly number[], above: readonly (readonly number[])[]): boolean {
  let left = scores;
  for (const [index, row] of above.toReversed().entries()) {
    left = left.map((rest, game) => rest - row[game]!);
    if (!left.some(Boolean)) return index > 0 && scores.some(Boolean);
  }
  return false;
}

/** Why a row's labels say that its scores aren't games that were bowled, if they do. */
function labelledOtherwise({ cells, entry, isNamed }: DataRow, columns: Columns) {
  const labels = isNamed ? [entry.bowler, entry.date] : cells.map(({ text }) => text);
  const figure = labels.find((text) => FIGURE.test(text ?? ""));
  if (figure) return `${quote(figure)} labels figures, not games`;
  const absence = [entry.bowler, filled(cells, columns.status)?.text].find((text) =>
    NOT_BOWLED.test(text ?? ""),
  );
  return absence ? `${quote(absence)} marks scores that nobody bowled` : undefined;
}

/** How a row without a name was worked out from the rows above, if it was. */
function workedOut(row: DataRow, above: readonly DataRow[], columns: Columns) {
  if (row.isNamed || !above.some(({ isNamed }) => isNamed)) return undefined;
  const scores = scoresIn(row, columns);
  const last = above.at(-1)!;
  const handicap = numberIn(last.cells, columns.handicap) ?? 0;
  const handicapped = scoresIn(last, columns).map((score) => score + handicap);
  if (handicap > 0 && scores.length > 1 && scores.join() === handicapped.join()) {
    return "the row adds the handicap to the row above it";
  }
  // Under a merged name, a single game may equal the last two by chance.
  const mayBeSum = scores.length > 1 || row.entry.bowler === null;
  const earlier = above.map((other) => scoresIn(other, columns));
  return mayBeSum && sumsUp(scores, earlier) ? "the row adds up the rows above it" : undefined;
}

/** Tells of each row in turn whether its scores count. It is for rows without balls. */
export function screenOf({ columns, isExport }: Header, findings: Findings) {
  let above: DataRow[] = [];
  const seen = new Set<string>();
  return (row: DataRow): boolean => {
    if (isExport) return true;
    const { cells, entry } = row;
    const cause = labelledOtherwise(row, columns) ?? workedOut(row, above, columns);
    if (cause) {
      findings.warn("skipped", entry.at, `${cause}, so it is left out`);
      return false;
    }
    above = [...above.slice(1 - LARGEST_TEAM), row];

    const game = filled(cells, columns.game)?.text;
    const scores = scoresIn(row, columns);
    if (entry.date !== null && scores.filter(Boolean).length > (game ? 0 : 1)) {
      const key = `${gameKey(entry, game)}\n${scores.join()}`;
      const repeat = "the row repeats an earlier one, and is counted again";
      if (seen.has(key)) findings.warn("suspect", entry.at, repeat);
      seen.add(key);
    }
    return true;
  };
}
