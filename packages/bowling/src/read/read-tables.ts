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
import { numberIn } from "./rows/cells.js";
import { Lookahead, SAMPLED_ROWS } from "./rows/lookahead.js";
import { type Grid, isFilled, type Row, type Source } from "./rows/source.js";
import { dataRows } from "./table/data-rows.js";
import { type Header, headerOf, startsTable } from "./table/header.js";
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
const textOf = (row: Row) =>
  row
    .map(({ text }) => text.toLowerCase())
    .join("\t")
    .trimEnd();

/** The table that the first of these rows would head. It has no layout if it holds no games. */
function tableAt([row, ...below]: readonly Row[], above: Row, source: Source, settings: Settings) {
  const found = headerOf(row!, above, below, settings);
  const end =
    found.known > 0
      ? found.sample.findIndex((one) => startsTable(one, found) && textOf(one) !== textOf(row!))
      : 0;
  const sample = end < 0 ? found.sample : found.sample.slice(0, end);
  const header = { ...found, sample, isExport: found.isExport || source.isExport === true };
  for (const layout of found.known > 0 ? LAYOUTS : []) {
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
  const uses = titles.map((title): [string, string | null] => [title, null]);
  const mark = (at: number | undefined, use: string) => uses[at ?? -1]?.splice(1, 1, use);
  for (const kind of [...ROW_KINDS, ...layout.uses]) {
    const found = columns[kind];
    if (typeof found !== "object") mark(found, kind);
    else {
      found.forEach((one, i) => {
        if (typeof one !== "object") mark(one, `${kind.slice(0, -1)}${i + 1}`);
        else
          one.forEach((at, ball) =>
            mark(at, `f${i + 1}b${ball + 1}${kind === "boxes" ? "" : "bowler"}`),
          );
      });
    }
  }
  return uses;
}

function refuseClash({ clash, columns, roles, titles }: Header): void {
  if (!clash || (columns.gameDates && roles[clash[0]]?.kind !== "bowler")) return;
  const [a, b] = clash.map((column) => `${column + 1} (${quote(titles[column])})`);
  const message = `the header's columns ${a!} and ${b!} mean the same; rename one of them`;
  throw new BowlingError("invalid-file", message);
}

/** Reads every table in a source, or gives undefined if none of its first rows heads games. */
export function readTables(source: Source, settings: Settings): FileReading | undefined {
  const [grid, index = 0] = firstHeader(source, settings) ?? [];
  if (!grid) return undefined;
  const out = new Collector(source, settings);
  const rows = new Lookahead(grid.rows());
  const width = rows.peek(index + 1)[index]!.filter(isFilled).length;
  for (let i = 0; i < index; i++) {
    const row = rows.take()!;
    const mayBeGame =
      row.filter(isFilled).length === width &&
      row.some((_, at) => /^[1-3]\d\d$|^[3-9]\d$/.test(`${numberIn(row, at) ?? ""}`));
    out.skip(
      startOf(row),
      "the row is above the header",
      mayBeGame && width > 2 ? "warn" : "quiet",
    );
  }
  for (let count = 1; rows.peek(1).length > 0; count++) {
    checkLimit(count, MAX_TABLES, "tables");
    const { header, layout } = tableAt(rows.peek(SAMPLED_ROWS + 2), rows.last, source, settings);
    const at = startOf(header.rows[0]!);
    for (const row of header.rows) out.account("header", startOf(rows.take() ?? row));
    // Titles may be printed again on each page, in the middle of a game.
    const own = header.columns.gameDates ? undefined : textOf(header.rows[0]!);
    const body = function* () {
      for (let row; (row = rows.peek(1)[0]);) {
        const isRepeat =
          header.rows.length === 1 &&
          row[0]!.text.length === header.rows[0]![0]!.text.length &&
          textOf(row) === own;
        if (!isRepeat && startsTable(row, header)) return;
        if (isRepeat) out.account("header", startOf(rows.take()!));
        else yield rows.take()!;
      }
    };
    if (layout) {
      refuseClash(header);
      const { sheet, line } = source.placeAt(at);
      out.tables.push({
        layout: layout.name,
        columns: usesOf(header, layout),
        ...(sheet && { sheet }),
        ...(line && { line }),
      });
      layout.read(dataRows(body(), header, grid, out), header, out);
      continue;
    }
    const left = [...body()];
    for (const row of left) out.skip(startOf(row), "the titles above the row name no games");
    if (left.length > 0)
      out.warn("skipped", at, `these titles name no games, so the rows under them are left out`);
  }
  return out.result();
}
