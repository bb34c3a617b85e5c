// Cuts text into rows of cells, each of which knows where it starts.
import Papa from "papaparse";
import { checkLimit, MAX_COLUMNS, MAX_LINE_LENGTH } from "../contract/limits.js";
import { type Cell, isFilled, type Row } from "./source.js";

/** Stands for runs of spaces, as in a table that was lined up by eye. */
export const SPACES = " ";

/** A quote that is still open after this many lines is a stray one. */
const MAX_CELL_LINES = 50;
const BATCH_LENGTH = 4096;

/**
 * Parses the lines up to the next quote, or else the one record that has it. Given the whole file,
 * papaparse would let a stray quote swallow the rows after it. Here such a quote is plain text.
 */
function parseFrom(text: string, start: number, delimiter: string) {
  const parse = (end: number, fastMode?: true) => {
    checkLimit(end - start, MAX_LINE_LENGTH, "characters", "a row");
    // papaparse sees no quote after a space, so the two change places.
    const part = text.slice(start, end + 1).replace(/(?<=^|[,;\t|])( +)"(?!")/g, '"$1');
    const { data, errors } = Papa.parse<string[]>(part, { delimiter, newline: "\n", fastMode });
    return { part, records: data.slice(0, -1), fault: errors[0]?.code, hasQuoting: !fastMode };
  };
  const plain = text
    .slice(start, start + BATCH_LENGTH)
    .split('"', 1)[0]!
    .lastIndexOf("\n");
  if (plain >= 0) return parse(start + plain, true);
  const lineEnd = text.indexOf("\n", start);
  for (let [end, lines] = [lineEnd, 0]; end >= 0 && lines < MAX_CELL_LINES; lines++) {
    const parsed = parse(end);
    if (!parsed.fault) return parsed;
    if (parsed.fault !== "MissingQuotes") break;
    end = text.indexOf("\n", end + 1);
  }
  return parse(lineEnd, true);
}

/** The rows that aren't empty. Lines end with a line feed alone. */
export function* csvRows(lines: string, delimiter: string): Generator<Row> {
  const text = lines.endsWith("\n") ? lines : `${lines}\n`;
  for (let start = 0; start < text.length;) {
    const { part, records, hasQuoting } = parseFrom(text, start, delimiter);
    let offset = 0;
    for (const texts of records) {
      const row = texts.map((cell, column): Cell => {
        const isQuoted = hasQuoting && part[offset] === '"';
        const at = start + offset + Number(isQuoted) + cell.length - cell.trimStart().length;
        const width = cell.length + (isQuoted ? cell.split('"').length + 1 : 0);
        offset = part.indexOf(column < texts.length - 1 ? delimiter : "\n", offset + width) + 1;
        // Exports write ="180" to keep a spreadsheet from changing the value.
        const wrapped =
          cell.includes('"') && (isQuoted ? /^="(.*)"$/ : /^=?"(.*)"$/).exec(cell.trim());
        return { text: wrapped ? wrapped[1]! : cell.trim(), at };
      });
      // Spreadsheets may write thousands of empty cells after the last one in use.
      const width = row.findLastIndex(isFilled) + 1;
      checkLimit(width, MAX_COLUMNS, "columns");
      if (width > 0) yield row.length > MAX_COLUMNS ? row.slice(0, MAX_COLUMNS) : row;
    }
    start += part.length;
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
