// Reads the rows under a header, by the reader that suits its columns.
import { BowlingError, quote } from "../error.js";
import { type Fault, isFault } from "../marks/mark.js";
import { resolveRules } from "../rules.js";
import { filled, label, wholeNumber } from "./cells.js";
import { type Row, rowsOf, SPACES } from "./csv.js";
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

const SUMMARY = /^(?:(?:grand|team|sub) ?)?(?:totals?|sum|averages?|avg|mean|handicap)\W*$/i;
const RULE = /^[-=_*:+]{3,}$/;

function isHeaderAgain(cells: Row, titles: readonly string[]): boolean {
  return titles.every((title, i) => {
    const text = cells[i]?.text ?? "";
    return text === ""
      ? title === ""
      : /^\D/.test(text) === /^\D/.test(title) && titleKey(text) === titleKey(title);
  });
}

function entryOf(cells: Row, first: Piece, columns: Columns, findings: Findings): Entry | Fault {
  const text = (column: number | undefined) => label(cells[column ?? -1]?.text);
  const fullName = [text(columns.firstName), text(columns.lastName)].filter(Boolean).join(" ");
  const bowler = text(columns.bowler) ?? (fullName || null);
  const date = text(columns.date) ?? text(columns.week)?.replace(/^(\d+)(?:\.0)?$/, "Week $1");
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
  return { at: first.at, rules, bowler, date: date ?? null };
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
    if (index++ < header.height || !first || isHeaderAgain(cells, header.titles)) continue;
    const isComment = /^(?:#|\/\/|```)(?![\dA-Z/]+[!?]?$)/.test(first.text);
    if (isComment && cells.length < header.titles.length) continue;
    if (cells.every(({ text }) => text === "" || RULE.test(text))) continue;
    if (
      SUMMARY.test(first.text) &&
      !/^\d/.test(cells[header.columns.nthFrame[0] ?? -1]?.text ?? "")
    )
      continue;
    const entry =
      slipped(cells, header, findings) ?? entryOf(cells, first, header.columns, findings);
    if (isFault(entry)) findings.fail(entry);
    else yield { cells, entry };
  }
}

/** The column that holds one ball to a row, if there is one. Its title may well be "score". */
function ballColumn(header: Header, findings: Findings): number | undefined {
  const { boxes, nthFrame, nthBall, nthGame, total, marks, ball } = header.columns;
  if (boxes.length + nthFrame.length + nthBall.length + nthGame.length > 0) return undefined;
  const column = marks ?? total ?? ball;
  let [index, balls, others] = [0, 0, 0];
  for (const cells of rowsOf(findings.source.text, header.delimiter)) {
    const cell = index++ < header.height ? undefined : filled(cells, column);
    if (cell && isOneBall(cell.text)) balls++;
    else if (cell) others++;
    if (balls + others === 100) break;
  }
  return balls > 4 * others && (balls > 3 || column !== total) ? column : undefined;
}

function readBallRows(rows: Iterable<DataRow>, column: number, header: Header, findings: Findings) {
  const runs = new Map<string, { entry: Entry; turns: Turn[] }>();
  for (const { cells, entry } of rows) {
    const key = [entry.bowler, entry.date, cells[header.columns.game ?? -1]?.text].join("\n");
    const run = runs.get(key.toLowerCase()) ?? { entry, turns: [] };
    runs.set(key.toLowerCase(), run);
    const cell = filled(cells, column);
    if (cell) run.turns.push({ ...cell, afterBreak: false });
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
