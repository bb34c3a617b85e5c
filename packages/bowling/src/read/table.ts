// Reads the rows under a header, by the reader that suits its columns.
import { BowlingError, quote } from "../error.js";
import { type Fault, isFault } from "../marks/mark.js";
import { resolveRules } from "../rules.js";
import { filled, gameKey, label, wholeNumber } from "./cells.js";
import { type Row, rowsOf, SPACES } from "./csv.js";
import { dateLabel } from "./dates.js";
import type { Entry, Findings } from "./findings.js";
import { readFrameRows } from "./frame-rows.js";
import { readGameRows } from "./game-rows.js";
import type { Columns, Header } from "./header.js";
import { isOneBall, readRun, type Turn } from "./run.js";
import type { Piece } from "./source.js";
import { titleKey } from "./titles.js";

/** A row of data, with whose game it is. */
export interface DataRow {
  readonly cells: Row;
  readonly entry: Entry;
}

const SUMMARY = /^(?:(?:grand|team|sub) ?)?(?:totals?|sum|averages?|avg|mean)\W*$/i;
/** A line drawn with dashes, or a unit under a title. */
const DECORATION = /^(?:[-=_*:+]*|[([]\D*[)\]])$/;
/** `#1` is a name, and `#N/A` a spreadsheet's error. */
const COMMENT = /^(?:#(?!\d|[A-Z]{1,9}[/!?])|\/\/|```)/;

/** Whether a row is the header again, a comment, a rule, or a sum of the rows above. */
function isFurniture(cells: Row, first: Piece, { titles, columns }: Header): boolean {
  if (SUMMARY.test(first.text)) {
    // Under frames, "Total" labels running totals. Beside marks, it is somebody's name.
    const [box] = columns.boxes[0] ?? columns.nthFrame;
    const isRunning = box !== undefined && cells.length > box + 9 && /^\d/.test(cells[box]!.text);
    return !isRunning && !filled(cells, columns.rules) && !filled(cells, columns.marks);
  }
  const isTitle = (title: string, column: number) => {
    const text = cells[column]?.text ?? "";
    return text.length === title.length && text.toLowerCase() === title.toLowerCase();
  };
  return (
    (COMMENT.test(first.text) && cells.length < titles.length) ||
    cells.every(({ text }) => DECORATION.test(text)) ||
    titles.every(isTitle)
  );
}

function dateIn(cells: Row, columns: Columns): string | null {
  const date = label(filled(cells, columns.date)?.text);
  if (date !== null) return dateLabel(date);
  const week = filled(cells, columns.week);
  const number = week && wholeNumber(week);
  return number === undefined ? label(week?.text) : `Week ${number}`;
}

function nameIn(cells: Row, { bowler, firstName, lastName }: Columns): string | null {
  const text = (column: number | undefined) =>
    column === undefined ? "" : (cells[column]?.text ?? "");
  return label(text(bowler) || `${text(firstName)} ${text(lastName)}`);
}

function entryOf(cells: Row, first: Piece, columns: Columns, findings: Findings): Entry | Fault {
  let { rules } = findings.settings;
  const [name, noTap] = [filled(cells, columns.rules), filled(cells, columns.noTap)];
  try {
    if (name ?? noTap) {
      rules = resolveRules({
        rules: name ? titleKey(name.text).replace(/^(ten|five)/, "$1-") : rules.name,
        noTap: noTap ? (wholeNumber(noTap) ?? noTap.text) : rules.noTap,
      });
    }
  } catch (error) {
    return { code: "invalid-row", cause: (error as BowlingError).message, at: (name ?? noTap)!.at };
  }
  return { at: first.at, rules, bowler: nameIn(cells, columns), date: dateIn(cells, columns) };
}

/** A row that is wider than the header has slipped, as an unquoted comma makes it do. */
function slipped(cells: Row, { titles, delimiter }: Header, findings: Findings): Fault | undefined {
  const width = cells.findLastIndex(({ text }) => text !== "") + 1;
  const isWide = width > titles.length && !findings.source.delimiter;
  if (!isWide && (delimiter !== SPACES || width === titles.length)) return undefined;
  const cause = `the row has ${width} cells, but the header has ${titles.length}`;
  return { code: "invalid-row", cause, at: cells[Math.min(width - 1, titles.length)]!.at };
}

function* dataRows(header: Header, findings: Findings): Generator<DataRow> {
  let index = 0;
  for (const cells of rowsOf(findings.source.text, header.delimiter)) {
    const first = cells.find(({ text }) => text !== "");
    if (index++ < header.height || !first || isFurniture(cells, first, header)) continue;
    const entry =
      slipped(cells, header, findings) ?? entryOf(cells, first, header.columns, findings);
    if (isFault(entry)) findings.fail(entry);
    else yield { cells, entry };
  }
}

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
  else readGameRows(rows, columns, findings);
}
