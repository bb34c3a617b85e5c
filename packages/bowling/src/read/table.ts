// Reads the rows under a header, by the reader that suits its columns.
import { BowlingError, quote } from "../error.js";
import { filled, gameKey } from "./cells.js";
import { rowsOf } from "./csv.js";
import { type DataRow, dataRows } from "./data-rows.js";
import type { Entry, Findings } from "./findings.js";
import { readFrameRows } from "./frame-rows.js";
import { readGameRows } from "./game-rows.js";
import type { Header } from "./header.js";
import { isOneBall, readRun, type Turn } from "./run.js";
import { addedColumns, hasBalls, scratchColumn } from "./score-columns.js";
import { roleOf } from "./titles.js";

/** The column that holds one ball to a row, if there is one. Its title may well be "score". */
function ballColumn(header: Header, findings: Findings): number | undefined {
  const { boxes, nthFrame, nthBall, nthGame, total, marks, ball } = header.columns;
  if (marks !== undefined && total !== undefined) return undefined;
  if (boxes.length + nthFrame.length + nthBall.length + nthGame.length > 0) return undefined;
  const column = marks ?? total ?? ball;
  let [index, balls, others] = [0, 0, 0];
  for (const cells of rowsOf(findings.source.text, header.delimiter)) {
    const cell = index++ < header.height ? undefined : filled(cells, column);
    if (cell && isOneBall(cell.text)) balls++;
    else if (cell) others++;
    if (balls + others === 100) break;
  }
  return balls > 4 * others && (column === ball || balls > 5) ? column : undefined;
}

function readBallRows(rows: Iterable<DataRow>, column: number, header: Header, findings: Findings) {
  const runs = new Map<string, { entry: Entry; turns: Turn[] }>();
  for (const { cells, entry } of rows) {
    const key = gameKey(entry, filled(cells, header.columns.game)?.text);
    const run = runs.get(key) ?? { entry, turns: [] };
    runs.set(key, run);
    const cell = filled(cells, column);
    if (cell) run.turns.push({ ...cell, afterBreak: false });
    else findings.warn("skipped", entry.at, "the row has no ball");
  }
  for (const { entry, turns } of runs.values()) readRun(entry, turns, findings);
}

/** Where a table has only totals, they must each be one game's, and without handicap. */
function withScratchTotal({ columns, sample, titles }: Header, { settings }: Findings) {
  const isChosen = settings.columns.some(([usual]) => roleOf(usual)?.kind === "total");
  if (isChosen || hasBalls(columns) || columns.nthGame.length > 0) return columns;
  const parts = addedColumns(columns, sample)?.map((column) => quote(titles[column]));
  if (parts) {
    const message = `the column ${quote(titles[columns.total!])} adds up ${parts.join(", ")}; if those are games, map them to game1, game2 and so on with the columns option (--column), or else map total`;
    throw new BowlingError("ambiguous", message);
  }
  return { ...columns, total: scratchColumn(columns, sample) ?? columns.total };
}

export function readTable(header: Header, findings: Findings): void {
  const { columns, titles, twins } = header;
  if (twins) {
    const [a, b] = twins.map((column) => `${column + 1} (${quote(titles[column])})`);
    const message = `the header's columns ${a!} and ${b!} mean the same; rename one of them`;
    throw new BowlingError("invalid-file", message);
  }
  const rows = dataRows(header, findings);
  const column = ballColumn(header, findings);
  const hasFrameRows =
    columns.frame !== undefined && (columns.nthBall.length > 0 || columns.marks !== undefined);
  if (column !== undefined) readBallRows(rows, column, header, findings);
  else if (hasFrameRows) readFrameRows(rows, columns, findings);
  else readGameRows(rows, { ...header, columns: withScratchTotal(header, findings) }, findings);
}
