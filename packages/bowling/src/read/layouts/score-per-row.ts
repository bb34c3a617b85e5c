// "Bowler, Date, Score". A total may be a series' or a season's, so it needs the most evidence.
import { BowlingError, quote } from "../../error.js";
import { perfectScore } from "../../record.js";
import { filled, numberIn, wholeNumber } from "../rows/cells.js";
import { type Header, MAPPED } from "../table/header.js";
import { splitScore } from "../table/league-cells.js";
import { titleKey } from "../table/titles.js";
import type { Layout } from "./layout.js";
import { gameRows } from "./scores.js";

/** Titles that a standings sheet or a summary has as well. */
const VAGUE = /^(?:total|tot|final|totalpins|pinfall|pins|points)$/;

function isMapped({ roles }: Header): boolean {
  return roles.some((role) => role?.kind === "total" && role.rank === MAPPED);
}

/** Whether these columns add up to the total in every row that has one. */
function makeTotal(parts: readonly number[], { sample, columns: { total } }: Header): boolean {
  const rows = sample.filter((row) => numberIn(row, total));
  const sums = rows.map((row) => parts.reduce((sum, at) => sum + (numberIn(row, at) ?? 0), 0));
  return rows.length > 0 && rows.every((row, i) => sums[i] === numberIn(row, total));
}

/** Refuses a total that adds up its neighbours with unknown titles, as it is no one game's. */
function refuseSum(header: Header): void {
  const { columns, roles, sample, titles } = header;
  const parts: number[] = [];
  for (let at = columns.total! - 1; !roles[at] && sample.some((row) => numberIn(row, at)); at--) {
    if (parts.unshift(at) === 1 || !makeTotal(parts, header)) continue;
    const names = parts.map((column) => quote(titles[column])).join(", ");
    const message = `the column ${quote(titles[columns.total!])} adds up ${names}; if those are games, map them to game1, game2 and so on with the columns option (--column), or else map total`;
    throw new BowlingError("ambiguous", message);
  }
}

export const scorePerRow: Layout = {
  name: "score-per-row",
  uses: ["total"],
  fit(header) {
    const { columns, titles, sample, settings } = header;
    const { total, handicap, gameCount, standings, frame } = columns;
    if (total === undefined || isMapped(header)) return total === undefined ? total : columns;
    // With a count of games beside it, a total is a season's. With a frame, it is a running one.
    if ((gameCount ?? frame) !== undefined) return undefined;
    const isScratch = (at: number) => at !== total && makeTotal([at, handicap!], header);
    const scratch = handicap === undefined ? undefined : [...titles.keys()].find(isScratch);
    const cells = sample.flatMap(
      (row) => splitScore(filled(row, scratch ?? total)?.text).score ?? [],
    );
    const values = cells.map((text) => wholeNumber(text) ?? -1).filter(Boolean);
    const odd = values.filter((value) => value < 30 || value > perfectScore(settings.rules));
    const isSummary = standings !== undefined || odd.length * 3 > values.length;
    const isVague = VAGUE.test(titleKey(titles[total]!)) || header.known === 1;
    return isVague && isSummary ? undefined : { ...columns, total: scratch ?? total };
  },
  read(rows, header, out) {
    if (!isMapped(header)) refuseSum(header);
    gameRows(() => [])(rows, header, out);
  },
};
