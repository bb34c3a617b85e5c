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
import { Lookahead, SAMPLED_ROWS } from "./rows/lookahead.js";
import { type Grid, isFilled, type Row, type Source } from "./rows/source.js";
import { dataRows } from "./table/data-rows.js";
import { type Header, headerOf, repeats, startsTable } from "./table/header.js";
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
function tableAt([row, ...below]: readonly Row[], above: Row, source: Source, settings: Settings) {
  const found = headerOf(row!, above, below, settings);
  const header = { ...found, isExport: source.isExport ?? found.isExport };
  for (const layout of header.known > 0 ? LAYOUTS : []) {
    const columns = layout.fit(header);
    if (columns) return { header: { ...header, columns }, layout };
  }
  return { header };
}

/** The grid with the best header, and its first one. A lone title may be the page's own. */
function firstHeader(source: Source, settings: Settings): [Grid, index: number] | undefined {
  let best: { known: number; grid: Grid; index: number } | undefined;
  for (const grid of source.grids) {
    const rows = new Lookahead(grid.rows(true)).peek(2 * SAMPLED_ROWS);
    const known = rows.slice(0, source.isExport ? 1 : SAMPLED_ROWS).map((row, i) => {
      if (!row.some(({ text }) => /\p{L}|^10$/u.test(text))) return 0;
      const { header, layout } = tableAt(rows.slice(i), rows[i - 1] ?? [], source, settings);
      return layout ? header.known : 0;
    });
    const most = Math.max(0, ...known);
    const index = known.findIndex((count) => count >= Math.min(most, 2));
    if (most > (best?.known ?? 0)) best = { known: most, grid, index };
  }
  return best && [best.grid, best.index];
}

/** Each title, with the usual title that it is taken for. */
function usesOf({ titles, columns }: Header, layout: Layout) {
  const uses = new Map<unknown, string>();
  for (const kind of [...ROW_KINDS, ...layout.uses]) {
    const found = columns[kind];
    if (!Array.isArray(found)) uses.set(found, kind);
    for (const [i, one] of Array.isArray(found) ? found.entries() : []) {
      const who = kind === "boxBowlers" ? "bowler" : "";
      if (Array.isArray(one))
        one.forEach((at, ball) => uses.set(at, `f${i + 1}b${ball + 1}${who}`));
      else uses.set(one, `${kind.slice(0, -1)}${i + 1}`);
    }
  }
  return titles.map((title, column) => [title, uses.get(column) ?? null] as const);
}

function refuseClash({ clash, columns, roles, titles }: Header): void {
  if (!clash || (columns.gameDates && roles[clash[0]]?.kind !== "bowler")) return;
  const [a, b] = clash.map((column) => `${column + 1} (${quote(titles[column])})`);
  const message = `the header's columns ${a!} and ${b!} mean the same; rename one of them`;
  throw new BowlingError("invalid-file", message);
}

/** The rows under a header, up to the next table's. */
function* bodyOf(rows: Lookahead, header: Header, out: Collector): Generator<Row> {
  for (let row; (row = rows.peek(1)[0]);) {
    if (repeats(row, header)) out.account("header", startOf(rows.take()));
    else if (startsTable(row, header)) return;
    else yield rows.take();
  }
}

/** Reads every table in a source, or gives undefined if none of its first rows heads games. */
export function readTables(source: Source, settings: Settings): FileReading | undefined {
  const [grid, index = 0] = firstHeader(source, settings) ?? [];
  if (!grid) return undefined;
  const out = new Collector(source, settings);
  const rows = new Lookahead(grid.rows());
  for (const row of rows.peek(index)) {
    const mayBeGames = row.filter(({ text }) => /^[12]\d\d$/.test(text)).length > 1;
    out.skip(startOf(rows.take()), "the row is above the header", mayBeGames ? "warn" : "quiet");
  }
  for (let count = 1; rows.peek(1).length > 0; count++) {
    checkLimit(count, MAX_TABLES, "tables");
    const { header, layout } = tableAt(rows.peek(SAMPLED_ROWS + 2), rows.last, source, settings);
    const starts = header.rows.map(() => startOf(rows.take()));
    for (const at of starts) out.account("header", at);
    const body = bodyOf(rows, header, out);
    if (layout) {
      refuseClash(header);
      out.addTable(starts[0]!, layout.name, usesOf(header, layout));
      layout.read(dataRows(body, header, grid, out), header, out);
      continue;
    }
    let notice: "warn" | "quiet" = "warn";
    for (const row of body) {
      out.skip(startOf(row), "the titles name no games, so their table is left out", notice);
      notice = "quiet";
    }
  }
  return out.result();
}
