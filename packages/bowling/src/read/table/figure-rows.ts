// Keeps out the rows of a league sheet that would pass for games, and points at doubtful ones.
import { quote } from "../../error.js";
import { type Collector, gameKey } from "../games/collector.js";
import { FIGURES, filled, numberIn } from "../rows/cells.js";
import type { DataRow } from "./data-rows.js";
import type { Header } from "./header.js";

type Scores = readonly number[];

const LARGEST_TEAM = 12;
/** Labels, and people's names too. */
const LABEL_OR_NAME = /^(?:sum|mean|same)\W*$/i;

/** Whether scores are the sums of those in the last rows, as a team's total is. */
function sumsUp(scores: Scores, above: readonly Scores[], fewest: number): boolean {
  let left = scores;
  for (const [index, row] of above.toReversed().entries()) {
    left = left.map((rest, game) => rest - row[game]!);
    if (!left.some(Boolean)) return index + 1 >= fewest && scores.some(Boolean);
  }
  return false;
}

/** Tells of each row in turn whether its scores are games. It is for rows without balls. */
export function gameRowFilter({ columns, isExport }: Header, out: Collector) {
  const scoreColumns = Array.from(columns.games.length > 0 ? columns.games : [columns.total]);
  const [totals, counts] = [scoreColumns.map(() => 0), scoreColumns.map(() => 0)];
  const seen = new Set<string>();
  let above: { scores: Scores; row: DataRow }[] = [];

  const whyFigures = ({ cells, entry, name }: DataRow, scores: Scores) => {
    const labels = name === null ? cells.map(({ text }) => text) : [name, entry.date];
    const label = labels.find((text) => FIGURES.test(text ?? ""));
    if (label) return `${quote(label)} labels figures, not games`;
    const earlier = above.map((other) => other.scores);
    if (name !== null) {
      const isMean = scores.every((score, i) => Math.abs(score - totals[i]! / counts[i]!) < 1);
      const isSum = sumsUp(scores, earlier, 1) || sumsUp(scores, [totals], 1);
      const isLabel = (/^sum\W*$/i.test(name) && isSum) || (/^mean\W*$/i.test(name) && isMean);
      return isLabel ? `${quote(name)} is worked out from the rows above it` : undefined;
    }
    if (above.every(({ row }) => row.name === null)) return undefined;
    const handicap = above.at(-1)!.row.entry.handicap ?? 0;
    const handicapped = earlier.at(-1)!.map((score) => score + handicap);
    if (handicap > 0 && scores.length > 1 && scores.join() === handicapped.join()) {
      return "the row adds the handicap to the row above it";
    }
    // Under a merged name, a single game may equal the last two by chance.
    const mayBeSum = scores.length > 1 || entry.bowler === null;
    return mayBeSum && sumsUp(scores, earlier, 2) ? "the row adds up the rows above it" : undefined;
  };

  return (row: DataRow): boolean => {
    if (isExport) return true;
    const { cells, entry, name } = row;
    // A score that has a fraction is cut, as it may be a mean.
    const scores = scoreColumns.map(
      (at) => numberIn(cells, at) ?? (parseInt(filled(cells, at)?.text ?? "") || 0),
    );
    const why = whyFigures(row, scores);
    if (why) {
      out.skip(entry.at, `${why}, so it is left out`, "warn");
      return false;
    }
    above = [...above.slice(1 - LARGEST_TEAM), { scores, row }];
    for (const [i, score] of scores.entries())
      [totals[i], counts[i]] = [totals[i]! + score, counts[i]! + Math.sign(score)];
    if (name && LABEL_OR_NAME.test(name) && !seen.has(name)) {
      out.warn("suspect", entry.at, `${quote(name)} is taken for a bowler's name`);
      seen.add(name);
    }
    const game = filled(cells, columns.game)?.text;
    if (entry.date !== null && !entry.status && scores.filter(Boolean).length > (game ? 0 : 1)) {
      const key = `${gameKey(entry, game)}\n${scores.join()}`;
      const repeat = "the row repeats an earlier one, and is counted again";
      if (seen.has(key)) out.warn("suspect", entry.at, repeat);
      seen.add(key);
    }
    return true;
  };
}
