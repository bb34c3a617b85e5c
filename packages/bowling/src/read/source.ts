// Every reader works on text and names places by offset. A worksheet or a list of JSON objects is
// first written out as tab-separated text, and its source turns offsets back into cells or paths.
import { checkLimit, MAX_LINES } from "./limits.js";

/** Some of a source's text, and the offset where it starts. */
export interface Piece {
  readonly text: string;
  readonly at: number;
}

export interface Place {
  /** The place in words. */
  readonly where: string;
  readonly sheet?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Source {
  readonly text: string;
  /** What parts the cells, if that is known. */
  readonly delimiter?: string;
  lineAt(at: number): number | null;
  placeAt(at: number): Place;
}

/** Gives the line of an offset, from 1, and the offset where that line starts. */
function lineFinder(text: string): (at: number) => [line: number, start: number] {
  const starts = [0];
  for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text);) {
    checkLimit(starts.length, MAX_LINES, "lines");
    starts.push(lineEnd.lastIndex);
  }
  return (at) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle]! <= at) low = middle;
      else high = middle;
    }
    return [low + 1, starts[low]!];
  };
}

export function textSource(text: string): Source {
  const find = lineFinder(text);
  return {
    text,
    lineAt: (at) => find(at)[0],
    placeAt(at) {
      const [line, start] = find(at);
      const column = at - start + 1;
      return { where: `line ${line}, column ${column}`, line, column };
    },
  };
}

/** A source of cells. `placeOf` takes a row and a column, both from 1. */
export function gridSource(
  rows: readonly (readonly string[])[],
  placeOf: (row: number, column: number) => Place,
): Source {
  const written = (cell: string) => {
    const flat = cell.replace(/[\t\r\n]/g, " ");
    return flat.includes('"') ? `"${flat.replaceAll('"', '""')}"` : flat;
  };
  const text = rows.map((cells) => cells.map(written).join("\t").trimEnd()).join("\n");
  const find = lineFinder(text);
  return {
    text,
    delimiter: "\t",
    lineAt: (at) => placeOf(find(at)[0], 1).line ?? null,
    placeAt(at) {
      const [row, start] = find(at);
      return placeOf(row, text.slice(start, at).split("\t").length);
    },
  };
}
