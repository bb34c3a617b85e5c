// A text, a worksheet or a list of JSON objects, as rows of cells. Later stages name a place by one
// number, `at`, which the source turns back into a line and a column, a cell or a path.
import type { ReadWarning } from "../contract/result.js";

/** Some trimmed text, and where it starts. */
export interface Cell {
  readonly text: string;
  readonly at: number;
}

export type Row = readonly Cell[];

/** One way to cut a source into rows. Only text has a separator, and so can have too many. */
export interface Grid {
  readonly separator?: string;
  /** The rows that aren't empty. `isPreview` asks for no more than the first few. */
  rows(isPreview?: boolean): Iterable<Row>;
}

export interface Source {
  readonly grids: readonly Grid[];
  /** Whether a program wrote the rows, so that each stands by itself. */
  readonly isExport?: boolean;
  /** Each row in one piece, for games without titles. A run of empty rows is one at least. */
  lines(): Iterable<Cell>;
  /** The number of the row, from 1. */
  rowAt(at: number): number;
  placeAt(at: number): Pick<ReadWarning, "sheet" | "line" | "column"> & { where: string };
}

/** More characters than a row can have. */
const ROW_SPAN = 2 ** 28;

export const isFilled = ({ text }: Cell) => text !== "";

/** A source of ready-made cells, by row number. `placeOf` takes a row and a column, both from 1. */
export function cellSource(
  texts: ReadonlyMap<number, readonly string[]>,
  placeOf: (row: number, column: number) => ReturnType<Source["placeAt"]>,
): Source {
  const rowAt = (at: number) => Math.floor(at / ROW_SPAN);
  const cellsOf = (row: number): Row => {
    let end = row * ROW_SPAN;
    return texts
      .get(row)!
      .map((text) => ({ text, at: (end += text.length + 1) - text.length - 1 }));
  };
  function* rows() {
    for (const [row, cells] of texts) if (cells.some(Boolean)) yield cellsOf(row);
  }
  return {
    grids: [{ rows }],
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
