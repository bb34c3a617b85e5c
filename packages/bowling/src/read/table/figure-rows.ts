// Keeps out the rows of a league sheet that would pass for games, and points at doubtful ones.
import { quote } from "../../error.js";
import { nameKey } from "../../record.js";
import type { Collector } from "../games/collector.js";
import { nightKey } from "../games/entry.js";
import { FIGURES, filled, numberIn } from "../rows/cells.js";
import type { DataRow } from "./data-rows.js";
import type { Header } from "./header.js";

/** A row with its scores, which have 0 for a game that has none. */
type Scored = readonly [row: DataRow, scores: readonly number[]];

const LARGEST_TEAM = 12;
/** Labels, and people's names too. */
const LABEL_OR_NAME = /^(?:sum|mean|same)\W*$/i;

/** Whether scores are the sums of those in the last two rows or more, as a team's total is. */
function sumsUp(scores: readonly number[], above: readonly Scored[]): boolean {
  let left = scores;
  for (const [index, [, earlier]] of above.toReversed().entries()) {
    left = left.map((rest, game) => rest - earlier[game]!);
    if (!left.some(Boolean)) return index > 0 && scores.some(Boolean);
  }
  return false;
}

/** Why a row holds figures that were worked out from games, if it does. */
function whyFigures([{ cells, entry, name }, scores]: Scored, above: readonly Scored[]) {
  const labels = name === null ? cells.map(({ text }) => text) : [name, entry.date];
  // A team in a match may well be called "Below Average".
  const teams = (entry.opponent ?? entry.match ?? entry.lanes) ? [entry.team, entry.opponent] : [];
  const label = labels.find((text) => text && FIGURES.test(text) && !teams.includes(text));
  if (label) return `${quote(label)} labels figures, not games`;
  if (name !== null || above.every(([row]) => row.name === null)) return undefined;
  const [last, lastScores] = above.at(-1)!;
  const { handicap = 0 } = last.entry;
  if (
    handicap > 0 &&
    scores.length > 1 &&
    scores.every((n, i) => n === lastScores[i]! + handicap)
  ) {
    return "the row adds the handicap to the row above it";
  }
  // Under a merged name, a single game may equal the last two by chance.
  const mayBeSum = scores.length > 1 || entry.bowler === null;
  return mayBeSum && sumsUp(scores, above) ? "the row adds up the rows above it" : undefined;
}

/** Tells of each row in turn whether its scores are games. It is for rows without balls. */
export function gameRowFilter({ columns, isExport }: Header, out: Collector) {
  const scoreColumns = Array.from(columns.games.length > 0 ? columns.games : [columns.total]);
  const [totals, counts] = [scoreColumns.map(() => 0), scoreColumns.map(() => 0)];
  const seen = new Set<string>();
  const above: Scored[] = [];

  /** Whether "Sum" or "Mean" is borne out by the table so far, or "Sum" by its last few rows. */
  function whyLabel({ cells, name }: DataRow, scores: readonly number[]) {
    if (!name || !LABEL_OR_NAME.test(name)) return undefined;
    const figures = scoreColumns.map((at) => parseFloat(filled(cells, at)?.text ?? "0"));
    const isLabel = /^sum/i.test(name)
      ? sumsUp(scores, above) || scores.join() === totals.join()
      : /^mean/i.test(name) && figures.every((n, i) => Math.abs(n - totals[i]! / counts[i]!) < 1);
    return isLabel ? `${quote(name)} is worked out from the rows above it` : undefined;
  }

  return (row: DataRow): boolean => {
    if (isExport) return true;
    const { cells, entry, name } = row;
    const scores = scoreColumns.map((at) => numberIn(cells, at) ?? 0);
    const why = whyFigures([row, scores], above) ?? whyLabel(row, scores);
    if (why) {
      out.skip(entry.at, `${why}, so it is left out`, "warn");
      return false;
    }
    if (above.push([row, scores]) > LARGEST_TEAM) above.shift();
    for (const [i, score] of scores.entries()) {
      totals[i]! += score;
      counts[i]! += Math.sign(score);
    }
    if (name && LABEL_OR_NAME.test(name) && !seen.has(name)) {
      out.warn("suspect", entry.at, `${quote(name)} is taken for a bowler's name`);
      seen.add(name);
    }
    const game = filled(cells, columns.game)?.text;
    if (entry.date !== null && !entry.status && scores.filter(Boolean).length > (game ? 0 : 1)) {
      const key = `${nameKey(entry.bowler)}${nightKey(entry, game)}\n${scores.join()}`;
      const repeat = "the row repeats an earlier one, and is counted again";
      if (seen.has(key)) out.warn("suspect", entry.at, repeat);
      seen.add(key);
    }
    return true;
  };
}
