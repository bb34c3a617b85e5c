// Boards as people draw them.
import { Checker, describe } from "../errors/check.js";
import type { Piece } from "../rules/pieces.js";
import type { Puzzle } from "./puzzle.js";

const WIDTH = 10;

const check: Checker = new Checker("invalid-board");

/** Reads a drawn board, in either case and with any blank lines, into the rows of a game's `board`. */
export function parseDrawing(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  const rows = lines.flatMap((line, index) => {
    const place = `board line ${index + 1}`;
    const row = line.trim();
    const [stray] = /[^._GX#IOTJLSZ]/i.exec(row) ?? [];
    if (stray)
      check.fail(place, `${describe(stray)} is not a cell; use . for empty and X for filled`);
    if (row === "") return [];
    if (row.length !== WIDTH) check.fail(place, `expected ${WIDTH} cells, got ${row.length}`);
    if (!/[._]/.test(row)) check.fail(place, "the row is full, so it would have been cleared");
    return row.toUpperCase().replaceAll("_", ".").replace(/[X#]/g, "G");
  });
  return rows.length > 0
    ? rows
    : check.fail("board", "it has no rows; draw an empty one as ..........");
}

/**
 * Draws a solution as one picture, top row first and as if no line had been cleared: `G` for the
 * board's cells, and each piece's letter for its own. A piece across a cleared line is in two parts.
 */
export function drawClear({ stack, lines, tables }: Puzzle, solution: readonly Piece[]): string[] {
  const rows = Array.from({ length: lines }, (_, y) =>
    Array.from({ length: tables.rules.width }, (_, x): string =>
      (stack.rows[y]! >> x) & 1 ? "G" : ".",
    ),
  );
  for (const { type, cells } of solution) {
    const uncleared = rows.filter((row) => row.includes("."));
    for (const [x, y] of cells) uncleared[y]![x] = type;
  }
  return rows.map((row) => row.join("")).reverse();
}
