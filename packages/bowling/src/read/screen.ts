// Keeps out the rows of a league sheet that would pass for games, and points at doubled ones.
import { quote } from "../error.js";
import { filled, gameKey, numberIn } from "./cells.js";
import type { Row } from "./csv.js";
import type { DataRow } from "./data-rows.js";
import type { Findings } from "./findings.js";
import type { Columns } from "./header.js";

const LARGEST_TEAM = 12;
const FIGURE =
  /^(?:team )?(?:scratch|handicap|hdcp|hcp|points(?: won)?|high (?:game|series)|totals? (?:pins|scratch|with .*|\+.*)|(?:.* )?(?:totals?|averages?|avg))\W*$/i;
const NOT_BOWLED = /^(?:absent(?:ee)?|blind|vacant|vacancy)(?: ?\d+)?$|\((?:abs|absent|blind)\)$/i;

/** Whether a row's scores are the sums of those in the last few rows, as a team's total is. */
function sumsUp(cells: Row, above: readonly Row[], scoreColumns: readonly number[]): boolean {
  let left = scoreColumns.map((column) => numberIn(cells, column) ?? 0);
  if (!left.some(Boolean)) return false;
  return above.toReversed().some((row, i) => {
    left = left.map((rest, game) => rest - (numberIn(row, scoreColumns[game]) ?? 0));
    return i > 0 && !left.some(Boolean);
  });
}

/** Why the scores in a row aren't games that its bowler bowled, if they aren't. */
function objection({ cells, entry: { bowler } }: DataRow, columns: Columns): string | undefined {
  if (columns.rules !== undefined) return undefined;
  if (bowler !== null && FIGURE.test(bowler)) return `${quote(bowler)} is a figure, not a bowler`;
  const absence = [bowler, filled(cells, columns.status)?.text].find((text) =>
    NOT_BOWLED.test(text ?? ""),
  );
  return absence ? `${quote(absence)} marks scores that nobody bowled` : undefined;
}

/** Tells of each row in turn whether its scores count. It is for rows without balls. */
export function screenOf(columns: Columns, findings: Findings): (row: DataRow) => boolean {
  const { nthGame, total } = columns;
  const scoreColumns = (nthGame.length > 0 ? nthGame : [total]).flatMap((column) => column ?? []);
  let above: DataRow[] = [];
  const seen = new Set<string>();
  return (row) => {
    const { cells, entry, isNamed } = row;
    const team = isNamed || !above.some((other) => other.isNamed) ? [] : above;
    // One score may equal a bowler's last two by chance, but hardly those of two bowlers.
    const isTeam = new Set(team.map((other) => other.entry.bowler)).size > 1;
    const isSum =
      (scoreColumns.length > 1 || (isTeam && entry.bowler === null)) &&
      sumsUp(
        cells,
        team.map((other) => other.cells),
        scoreColumns,
      );
    const cause = isSum ? "the row adds up the rows above it" : objection(row, columns);
    if (cause) {
      findings.warn("skipped", entry.at, `${cause}, so it is left out`);
      return false;
    }
    above = [...above.slice(1 - LARGEST_TEAM), row];

    const game = filled(cells, columns.game)?.text;
    const scores = scoreColumns.flatMap((column) => numberIn(cells, column) ?? []);
    if (entry.date !== null && scores.length > (game ? 0 : 1)) {
      const key = `${gameKey(entry, game)}\n${scores.join()}`;
      if (seen.has(key))
        findings.warn("suspect", entry.at, "the row repeats an earlier one, and is counted again");
      seen.add(key);
    }
    return true;
  };
}
