// A text, a worksheet or a list of JSON objects, as rows of cells.
import { checkLimit, MAX_LINES } from "../contract/limits.js";
import type { ReadWarning } from "../contract/result.js";
import type { Cell, Row } from "./cells.js";
import { alignedRows, csvRows } from "./csv.js";

/** Stands for runs of spaces, as in a table that was lined up by eye. */
export const SPACES = " ";
/** Stands for a source whose cells come ready cut. */
export const NO_SEPARATOR = "";
/** How far down a header is looked for, and how many of the rows under it are weighed. */
export const SAMPLED_ROWS = 50;
/** More characters than a worksheet's row can have. */
const ROW_SPAN = 2 ** 28;

export interface Places {
  /** The number of the row, from 1. */
  rowAt(at: number): number;
  placeAt(at: number): Pick<ReadWarning, "sheet" | "line" | "column"> & { where: string };
}

export interface Source extends Places {
  /** What might part its cells. */
  readonly separators: readonly string[];
  /** Whether a program wrote the rows, so that each stands by itself. */
  readonly isExport?: boolean;
  /** The rows that aren't empty. They are cut only as they are asked for. */
  rows(separator: string): Generator<Row, void>;
  /** Each row in one piece, for games without titles. A run of empty rows is one at least. */
  lines(): Iterable<Cell>;
}

/** The next rows, up to a count. The rest can still be read. */
export function take(rows: Iterator<Row, void>, count: number): Row[] {
  const taken: Row[] = [];
  for (let next; taken.length < count && !(next = rows.next()).done;) taken.push(next.value);
  return taken;
}

export function textSource(text: string): Source {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
    checkLimit(starts.push(end + 1) - 1, MAX_LINES, "lines");
  }
  function* lines() {
    for (const [i, at] of starts.entries()) {
      yield { text: text.slice(at, (starts[i + 1] ?? Infinity) - 1), at };
    }
  }
  const rowAt = (at: number) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle]! <= at) low = middle;
      else high = middle;
    }
    return low + 1;
  };
  return {
    // An array of games is no table, however many commas it has.
    separators: /^\s*\[\s*["[]/.test(text) ? [] : [",", ";", "\t", "|", SPACES],
    rows: (separator) => (separator === SPACES ? alignedRows(lines()) : csvRows(text, separator)),
    lines,
    rowAt,
    placeAt(at) {
      const line = rowAt(at);
      const column = at - starts[line - 1]! + 1;
      return { where: `line ${line}, column ${column}`, line, column };
    },
  };
}

/** A source of ready-made cells, by row number. `placeOf` takes a row and a column, both from 1. */
export function cellSource(
  texts: ReadonlyMap<number, readonly string[]>,
  placeOf: (row: number, column: number) => ReturnType<Places["placeAt"]>,
): Source {
  const rowAt = (at: number) => Math.floor(at / ROW_SPAN);
  const cellsOf = (row: number): Row => {
    let end = row * ROW_SPAN;
    return texts
      .get(row)!
      .map((text) => ({ text, at: (end += text.length + 1) - text.length - 1 }));
  };
  return {
    separators: [NO_SEPARATOR],
    *rows() {
      for (const [row, cells] of texts) if (cells.some(Boolean)) yield cellsOf(row);
    },
    *lines() {
      for (const [row, cells] of texts) {
        if (!texts.has(row - 1)) yield { text: "", at: row * ROW_SPAN };
        yield { text: cells.join("\t").replace(/[\r\n]/g, " "), at: row * ROW_SPAN };
      }
    },
    rowAt,
    placeAt: (at) =>
      placeOf(rowAt(at), cellsOf(rowAt(at)).findLastIndex((cell) => cell.at <= at) + 1),
  };
}
