// Cuts text into rows of cells, each of which knows where it starts.
import Papa from "papaparse";
import { checkLimit, MAX_COLUMNS } from "./limits.js";
import type { Piece } from "./source.js";

export type Row = readonly Piece[];

/** Stands for runs of spaces, as in a table that was lined up by eye. */
export const SPACES = " ";

/** A quote that is still open after this many lines is a stray one. */
const MAX_CELL_LINES = 50;

/**
 * Parses the record that starts at an offset. Given the whole file, papaparse would let one stray
 * quote swallow the rows after it. Here such a quote is plain text, and costs nothing.
 */
function recordAt(text: string, start: number, delimiter: string) {
  const parse = (end: number, fastMode?: true) =>
    Papa.parse<string[]>(text.slice(start, end + 1), { delimiter, newline: "\n", fastMode });
  const lineEnd = text.indexOf("\n", start);
  for (let [end, lines] = [lineEnd, 0]; end >= 0 && lines < MAX_CELL_LINES; lines++) {
    const { data, errors } = parse(end);
    if (errors.length === 0) return { cells: data[0]!, end, hasQuoting: true };
    if (errors[0]!.code !== "MissingQuotes") break;
    end = text.indexOf("\n", end + 1);
  }
  return { cells: parse(lineEnd, true).data[0]!, end: lineEnd, hasQuoting: false };
}

/** Rows of trimmed cells. */
export function* delimitedRows(saved: string, delimiter: string): Generator<Row> {
  // papaparse wants one kind of line end, and no space before an opening quote. Offsets are kept.
  const text = `${saved}\n`
    .replace(/\r\n?/g, (end) => "\n".padStart(end.length))
    .replace(new RegExp(`(?<=^|[${delimiter}])( +)"(?!")`, "gm"), '"$1');
  for (let start = 0; start < text.length;) {
    const { cells, end, hasQuoting } = recordAt(text, start, delimiter);
    // Spreadsheets may write thousands of empty cells after the last one in use.
    while (cells.length > MAX_COLUMNS && cells.at(-1)!.trim() === "") cells.pop();
    checkLimit(cells.length, MAX_COLUMNS, "columns");
    yield cells.map((cell, column) => {
      const isQuoted = hasQuoting && text[start] === '"';
      const at = start + Number(isQuoted) + cell.length - cell.trimStart().length;
      const width = cell.length + (isQuoted ? cell.split('"').length + 1 : 0);
      if (column < cells.length - 1) start = text.indexOf(delimiter, start + width) + 1;
      return { text: cell.trim(), at };
    });
    start = end + 1;
  }
}

/** Rows whose cells are parted by two or more spaces. */
function* alignedRows(text: string): Generator<Row> {
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const row = [];
    for (const cell of line.matchAll(/\S+(?: \S+){0,50}/g)) {
      checkLimit(row.push({ text: cell[0], at: index + cell.index }), MAX_COLUMNS, "columns");
    }
    yield row;
  }
}

export function rowsOf(text: string, delimiter: string): Generator<Row> {
  return delimiter === SPACES ? alignedRows(text) : delimitedRows(text, delimiter);
}
