// Cuts text into rows of cells, each of which knows where it starts.
import Papa from "papaparse";
import { checkLimit, MAX_COLUMNS, MAX_ROW_LENGTH } from "../contract/limits.js";
import { type Cell, isFilled, type Row } from "./cells.js";

/** A quote that is still open after this many lines is a stray one. */
const BATCH = /^(?:[^\n]*\n){1,50}/;

/**
 * Parses the next few records. Given the whole file, papaparse would let a stray quote swallow the
 * rows after it. Here a batch stops short of such a line, which is then read as plain text.
 */
function parseBatch(rest: string, delimiter: string) {
  checkLimit(rest.indexOf("\n") + 1, MAX_ROW_LENGTH, "characters", "a row");
  const [lines] = BATCH.exec(rest.slice(0, MAX_ROW_LENGTH))!;
  // papaparse sees no quote after a space, so the two change places.
  const batch = lines.replace(/(^|[,;\t|\n])( +)"(?!")/g, '$1"$2');
  const { data, errors } = Papa.parse<string[]>(batch, { delimiter, newline: "\n" });
  const isPlain = errors[0]?.row === 0;
  if (isPlain) return { batch, isPlain, records: [batch.split("\n", 1)[0]!.split(delimiter)] };
  return { batch, isPlain, records: data.slice(0, errors[0]?.row ?? -1) };
}

/** The rows that aren't empty. Lines end with a line feed alone. */
export function* csvRows(lines: string, delimiter: string): Generator<Row> {
  const text = lines.endsWith("\n") ? lines : `${lines}\n`;
  for (let start = 0, offset = 0; start < text.length; start += offset, offset = 0) {
    const { batch, isPlain, records } = parseBatch(text.slice(start), delimiter);
    for (const texts of records) {
      const row = texts.map((cell, column): Cell => {
        const isQuoted = !isPlain && batch[offset] === '"';
        const at = start + offset + Number(isQuoted) + cell.length - cell.trimStart().length;
        const end = offset + cell.length + (isQuoted ? cell.split('"').length + 1 : 0);
        offset = batch.indexOf(column < texts.length - 1 ? delimiter : "\n", end) + 1;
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
