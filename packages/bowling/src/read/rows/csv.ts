// Cuts text into rows of cells, each of which knows where it starts.
import Papa from "papaparse";
import { checkLimit, MAX_COLUMNS, MAX_LINE_LENGTH } from "../contract/limits.js";
import { type Cell, isFilled, type Row } from "./source.js";

/** Stands for runs of spaces, as in a table that was lined up by eye. */
export const SPACES = " ";

/** A quote that is still open after this many lines is a stray one. */
const MAX_CELL_LINES = 50;

/**
 * Parses the record that starts at an offset. Given the whole file, papaparse would let one stray
 * quote swallow the rows after it. Here such a quote is plain text.
 */
function recordAt(text: string, start: number, delimiter: string) {
  const parse = (end: number, fastMode?: true) => {
    checkLimit(end - start, MAX_LINE_LENGTH, "characters", "a row");
    // papaparse sees no quote after a space, so the two change places.
    const record = text.slice(start, end + 1).replace(/(?<=^|[,;\t|])( +)"(?!")/g, '"$1');
    const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: "\n", fastMode });
    return { record, texts: data[0]!, fault: errors[0]?.code, hasQuoting: !fastMode };
  };
  const lineEnd = text.indexOf("\n", start);
  for (let [end, lines] = [lineEnd, 0]; end >= 0 && lines < MAX_CELL_LINES; lines++) {
    const parsed = parse(end);
    if (!parsed.fault) return parsed;
    if (parsed.fault !== "MissingQuotes") break;
    end = text.indexOf("\n", end + 1);
  }
  return parse(lineEnd, true);
}

/** The rows that aren't empty. Every line of the text must end with a line feed. */
export function* csvRows(text: string, delimiter: string): Generator<Row> {
  for (let start = 0; start < text.length;) {
    const { record, texts, hasQuoting } = recordAt(text, start, delimiter);
    // Spreadsheets may write thousands of empty cells after the last one in use.
    while (texts.length > MAX_COLUMNS && texts.at(-1)!.trim() === "") texts.pop();
    checkLimit(texts.length, MAX_COLUMNS, "columns");
    let offset = 0;
    const row = texts.map((cell): Cell => {
      const isQuoted = hasQuoting && record[offset] === '"';
      const at = start + offset + Number(isQuoted) + cell.length - cell.trimStart().length;
      const width = cell.length + (isQuoted ? cell.split('"').length + 1 : 0);
      offset = record.indexOf(delimiter, offset + width) + 1;
      // Exports write ="180" to keep a spreadsheet from changing the value.
      return { text: cell.trim().replace(isQuoted ? /^="(.*)"$/ : /^=?"(.*)"$/, "$1"), at };
    });
    if (row.some(isFilled)) yield row;
    start += record.length;
  }
}

/** Rows whose cells are parted by two or more spaces. */
export function* alignedRows(lines: Iterable<Cell>): Generator<Row> {
  for (const { text, at } of lines) {
    const row = [];
    for (const cell of text.matchAll(/\S+(?: \S+){0,50}/g)) {
      checkLimit(row.push({ text: cell[0], at: at + cell.index }), MAX_COLUMNS, "columns");
    }
    if (row.length > 0) yield row;
  }
}
