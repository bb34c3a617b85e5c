// Picks the rows of data out of a table, and works out whose game each is, and of what day.
import type { BowlingError } from "../error.js";
import { type Fault, isFault } from "../marks/mark.js";
import { resolveRules } from "../rules.js";
import { filled, label, wholeNumber } from "./cells.js";
import { type Row, rowsOf, SPACES } from "./csv.js";
import { dateLabel, dayNamed } from "./dates.js";
import type { Entry, Findings } from "./findings.js";
import type { Columns, Header } from "./header.js";
import type { Piece } from "./source.js";
import { titleKey } from "./titles.js";

/** A row of data, with whose game it is. */
export interface DataRow {
  readonly cells: Row;
  readonly entry: Entry;
  /** Whether the row has a name of its own, rather than none or the one above. */
  readonly isNamed: boolean;
}

const SUMMARY = /^(?:(?:grand|team|sub) ?)?(?:totals?|sum|averages?|avg|mean)\W*$/i;
/** A line drawn with dashes, or a unit under a title. */
const DECORATION = /^(?:[-=_*:+]*|[([]\D*[)\]])$/;
/** `#1` is a name, and `#N/A` a spreadsheet's error. */
const COMMENT = /^(?:#(?!\d|[A-Z]{1,9}[/!?])|\/\/|```)/;
const DITTO = /^(?:["“”〃]|''|ditto|same)$/i;

/** Whether a row is a comment, a rule, or a sum of the rows above. */
function isFurniture(cells: Row, first: Piece, { titles, columns }: Header): boolean {
  if (SUMMARY.test(first.text)) {
    // Under frames, "Total" labels running totals. Beside marks, it is somebody's name.
    const [box] = columns.boxes[0] ?? columns.nthFrame;
    const isRunning = box !== undefined && cells.length > box + 9 && /^\d/.test(cells[box]!.text);
    return !isRunning && !filled(cells, columns.rules) && !filled(cells, columns.marks);
  }
  return (
    (COMMENT.test(first.text) && cells.length < titles.length) ||
    cells.every(({ text }) => DECORATION.test(text))
  );
}

/** If a row is the header again, perhaps in another order, the column that each title now has. */
function repeatedHeader(cells: Row, titles: readonly string[]): number[] | undefined {
  const order = [];
  for (const [column, title] of titles.entries()) {
    const isTitle = (cell?: Piece) =>
      cell?.text.length === title.length && cell.text.toLowerCase() === title.toLowerCase();
    const now = title === "" || isTitle(cells[column]) ? column : cells.findIndex(isTitle);
    if (now < 0) return undefined;
    order.push(now);
  }
  return order;
}

/** The week or day that a row announces, if that is all it holds. */
function headingIn(cells: Row): string | undefined {
  const [only, other] = cells.filter(({ text }) => text !== "");
  return only && !other ? dayNamed(only.text) : undefined;
}

function dateIn(cells: Row, columns: Columns): string | null {
  const date = label(filled(cells, columns.date)?.text);
  if (date !== null) return dateLabel(date);
  const week = filled(cells, columns.week);
  if (!week) return null;
  const number = wholeNumber(week);
  return number === undefined ? (dayNamed(week.text) ?? label(week.text)) : `Week ${number}`;
}

function nameIn(cells: Row, { bowler, firstName, lastName }: Columns): string | null {
  const text = (column: number | undefined) =>
    column === undefined ? "" : (cells[column]?.text ?? "");
  const [name, first, last] = [text(bowler), text(firstName), text(lastName)];
  // Beside only one of the two, "Name" holds the other.
  const isHalf = (firstName === undefined) !== (lastName === undefined);
  if (isHalf && !name.includes(first + last)) return label(`${first} ${name} ${last}`);
  return label(name || `${first} ${last}`);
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

/**
 * Gives a cell's value, or the one above for a ditto mark. Where half of a column is blank, its
 * cells were merged, and a blank means the same.
 */
function fillerOf(valueIn: typeof nameIn, { sample, columns, isExport }: Header) {
  const rows = sample.data.filter((cells) => cells.filter(({ text }) => text !== "").length > 1);
  const blanks = rows.filter((cells) => valueIn(cells, columns) === null).length;
  const isMerged = blanks * 2 >= rows.length;
  let above: string | null = null;
  return (value: string | null) => {
    const isSame = value === null ? isMerged : DITTO.test(value);
    return isSame && !isExport ? above : (above = value);
  };
}

export function* dataRows(header: Header, findings: Findings): Generator<DataRow> {
  const { titles, columns, delimiter, height } = header;
  const [fillName, fillDate] = [fillerOf(nameIn, header), fillerOf(dateIn, header)];
  let heading = headingIn(header.sample.above);
  let order: number[] | undefined;
  let index = 0;
  for (const row of rowsOf(findings.source.text, delimiter)) {
    const first = row.find(({ text }) => text !== "");
    if (index++ < height || !first || isFurniture(row, first, header)) continue;
    const [again, day] = [repeatedHeader(row, titles), headingIn(row)];
    if (again) order = again.some((column, i) => column !== i) ? again : undefined;
    if (day) heading = day;
    if (again ?? day) continue;

    const cells = order?.map((column) => row[column] ?? { text: "", at: first.at }) ?? row;
    const own = slipped(cells, header, findings) ?? entryOf(cells, first, columns, findings);
    if (isFault(own)) {
      findings.fail(own);
      continue;
    }
    const { at, rules } = own;
    const date = own.date === null && heading ? heading : fillDate(own.date);
    const entry = { at, rules, bowler: fillName(own.bowler), date };
    yield { cells, entry, isNamed: own.bowler !== null };
  }
}
