// Cuts text into rows of cells. CSV libraries don't say where each cell starts, which errors need,
// and they let one stray quote swallow the rows after it. The tests hold this to papaparse.
import { checkLimit, MAX_COLUMNS } from "./limits.js";
import type { Piece } from "./source.js";

export type Row = readonly Piece[];

/** Stands for runs of spaces, as in a table that was lined up by eye. */
export const SPACES = " ";

const [QUOTE, SPACE, LF, CR] = [34, 32, 10, 13];

/** The offset of the quote that closes the one at `open`, or -1. A doubled quote is text. */
function closingQuote(text: string, open: number): number {
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
  return close;
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) === SPACE) at++;
  return at;
}

function endsCell(text: string, at: number, delimiter: number): boolean {
  const code = text.charCodeAt(at);
  return code === delimiter || code === LF || code === CR || at >= text.length;
}

/** Rows of trimmed cells. A quote that doesn't enclose a whole cell is plain text. */
export function* delimitedRows(text: string, delimiter: string): Generator<Row> {
  const code = delimiter.charCodeAt(0);
  let row: Piece[] = [];
  for (let end = -1; end < text.length;) {
    const start = skipSpaces(text, end + 1);
    const close = text.charCodeAt(start) === QUOTE ? closingQuote(text, start) : -1;
    end = close < 0 ? start : skipSpaces(text, close + 1);
    let cell;
    if (close >= 0 && endsCell(text, end, code)) {
      cell = { text: text.slice(start + 1, close).replaceAll('""', '"'), at: start + 1 };
    } else {
      for (end = start; !endsCell(text, end, code);) end++;
      cell = { text: text.slice(start, end), at: start };
    }
    // Spreadsheets may write thousands of empty cells after the last one in use.
    if (row.length < MAX_COLUMNS) row.push(trimmed(cell));
    else if (cell.text !== "") checkLimit(row.length + 1, MAX_COLUMNS, "columns");
    if (text.charCodeAt(end) === code) continue;
    if (text.charCodeAt(end) === CR && text.charCodeAt(end + 1) === LF) end++;
    yield row;
    row = [];
  }
}

function trimmed(piece: Piece): Piece {
  const text = piece.text.trim();
  if (text.length === piece.text.length) return piece;
  return { text, at: piece.at + piece.text.length - piece.text.trimStart().length };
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
