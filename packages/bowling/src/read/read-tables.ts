// Finds the tables in a source, and has each one read by the layout that fits its header.
import { BowlingError, quote } from "../error.js";
import { checkLimit, MAX_TABLES } from "./contract/limits.js";
import type { Settings } from "./contract/options.js";
import type { FileReading } from "./contract/result.js";
import { Collector } from "./games/collector.js";
import { ballPerCell } from "./layouts/ball-per-cell.js";
import { ballPerRow } from "./layouts/ball-per-row.js";
import { framePerCell } from "./layouts/frame-per-cell.js";
import { framePerRow } from "./layouts/frame-per-row.js";
import type { Layout } from "./layouts/layout.js";
import { marksPerRow } from "./layouts/marks-per-row.js";
import { scorePerRow } from "./layouts/score-per-row.js";
import { seasonPerRow } from "./layouts/season-per-row.js";
import { seriesPerRow } from "./layouts/series-per-row.js";
import { isFilled, type Row } from "./rows/cells.js";
import { SAMPLED_ROWS, type Source, take } from "./rows/source.js";
import { dataRows } from "./table/data-rows.js";
import {
  clashIn,
  type Context,
  type Header,
  headerOf,
  repeats,
  startsTable,
} from "./table/header.js";
import { ROW_KINDS } from "./table/titles.js";

/** The first that fits is taken, so those with the most telling titles come first. */
const LAYOUTS = [
  ballPerRow,
  framePerRow,
  ballPerCell,
  seasonPerRow,
  seriesPerRow,
  framePerCell,
  marksPerRow,
  scorePerRow,
];

const startOf = (row: Row) => row.find(isFilled)!.at;

/** The table that the first of these rows would head. It has no layout if it holds no games. */
function tableAt([row, ...below]: readonly Row[], above: Row, context: Context) {
  const header = headerOf(row!, above, below, context);
  for (const layout of header.known > 0 ? LAYOUTS : []) {
    const columns = layout.fit(header);
    if (columns) return { header: { ...header, columns }, layout };
  }
  return { header };
}

/** The separator with the best header, and its first one. A lone title may be the page's own. */
function firstHeader(source: Source, settings: Settings) {
  let best: { known: number; context: Context; index: number } | undefined;
  for (const separator of source.separators) {
    const context = { settings, separator, isExport: source.isExport ?? false };
    const rows = take(source.rows(separator), 2 * SAMPLED_ROWS);
    const known = rows.slice(0, source.isExport ? 1 : SAMPLED_ROWS).map((row, i) => {
      if (!row.some(({ text }) => /\p{L}|^10$/u.test(text))) return 0;
      const { header, layout } = tableAt(rows.slice(i), rows[i - 1] ?? [], context);
      return layout ? header.known : 0;
    });
    const most = Math.max(0, ...known);
    const index = known.findIndex((count) => count >= Math.min(most, 2));
    if (most > (best?.known ?? 0)) best = { known: most, context, index };
  }
  return best;
}

/** Each title, with the usual title that it is taken for. */
function usesOf({ titles, columns }: Header, layout: Layout) {
  const uses = new Map<unknown, string>();
  for (const kind of [...ROW_KINDS, ...layout.uses]) {
    const [found, who] = [columns[kind], kind === "boxBowlers" ? "bowler" : ""];
    if (!Array.isArray(found)) uses.set(found, kind);
    for (const [i, one] of Array.isArray(found) ? found.entries() : []) {
      if (!Array.isArray(one)) uses.set(one, `${kind.slice(0, -1)}${i + 1}`);
      else one.forEach((at, ball) => uses.set(at, `f${i + 1}b${ball + 1}${who}`));
    }
  }
  return titles.map((title, column) => [title, uses.get(column) ?? null] as const);
}

function refuseClash(header: Header): void {
  const [{ columns, roles, titles }, clash] = [header, clashIn(header)];
  if (!clash || (columns.gameDates && roles[clash[0]]?.kind !== "bowler")) return;
  const [a, b] = clash.map((column) => `${column + 1} (${quote(titles[column])})`);
  const message = `the header's columns ${a!} and ${b!} mean the same; rename one of them`;
  throw new BowlingError("invalid-file", message);
}

/** Reads every table in a source, or gives undefined if none of its first rows heads games. */
export function readTables(source: Source, settings: Settings): FileReading | undefined {
  const first = firstHeader(source, settings);
  if (!first) return undefined;
  const out = new Collector(source, settings);
  // Only the next few rows are held, to weigh a header by.
  const rest = source.rows(first.context.separator);
  const ahead = take(rest, SAMPLED_ROWS + 1);
  let last: Row = [];
  function nextRow(): Row {
    if (ahead.length <= SAMPLED_ROWS + 1) ahead.push(...take(rest, SAMPLED_ROWS));
    return (last = ahead.shift()!);
  }
  function* rowsUnder(header: Header): Generator<Row> {
    while (ahead[0]) {
      if (repeats(ahead[0], header)) out.account("header", startOf(nextRow()));
      else if (startsTable(ahead[0], header)) return;
      else yield nextRow();
    }
  }

  for (const row of Array.from({ length: first.index }, nextRow)) {
    const mayBeGames = row.filter(({ text }) => /^[12]\d\d$/.test(text)).length > 1;
    out.skip(startOf(row), "the row is above the header", mayBeGames ? "warn" : "quiet");
  }
  for (let count = 1; ahead.length > 0; count++) {
    checkLimit(count, MAX_TABLES, "tables");
    const { header, layout } = tableAt(ahead, last, first.context);
    for (const row of header.rows.map(nextRow)) out.account("header", startOf(row));
    if (layout) {
      refuseClash(header);
      out.addTable(startOf(header.rows[0]!), layout.name, usesOf(header, layout));
      layout.read(dataRows(rowsUnder(header), header, out), header, out);
    } else {
      for (const [i, at] of Array.from(rowsUnder(header), startOf).entries()) {
        out.skip(at, "the titles name no games, so their table is left out", i ? "quiet" : "warn");
      }
    }
  }
  return out.result();
}
