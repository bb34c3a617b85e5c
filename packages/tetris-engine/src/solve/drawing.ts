// Boards as people draw them.
import { Checker, describe } from "../errors/check.js";
import { parseRows } from "../play/options.js";
import type { Piece } from "../rules/pieces.js";

const WIDTH = 10;
const MAX_ROWS = 100;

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
    return row.toUpperCase().replaceAll("_", ".").replace(/[X#]/g, "G");
  });
  return rows.length > 0
    ? rows
    : check.fail("board", "it has no rows; draw an empty one as ..........");
}

/**
 * Draws a solution as one picture: the board with each piece's letter in its cells, as if no line
 * had been cleared. A piece that was placed across a cleared line is drawn in two parts.
 *
 * @param board - The board that was solved. With no rows, it is ten cells wide.
 * @returns The rows that have cells, top first.
 * @throws {@link TetrisError} `invalid-board` if a piece doesn't fit.
 * @example
 * ```ts
 * import { drawClear, perfectClears } from "@x/tetris-engine/solve";
 *
 * const board = ["GGGGGG....", "GGGGGG...."];
 * const [solution] = perfectClears({ board, queue: "JJ", lines: 2 });
 * console.log(drawClear(board, solution!).join(" ")); // => GGGGGGJJJJ GGGGGGJJJJ
 * ```
 */
export function drawClear(board: readonly string[], solution: readonly Piece[]): string[] {
  const width = board[0]?.length ?? WIDTH;
  const given = parseRows(board, "board", width, MAX_ROWS).reverse();
  const rows = Array.from({ length: MAX_ROWS }, (_, y) =>
    Array.from(given[y] ?? ".".repeat(width)),
  );
  solution.forEach(({ type, cells }, index) => {
    const uncleared = rows.filter((row) => row.includes("."));
    for (const [x, y] of cells) {
      if (uncleared[y]?.[x] !== ".")
        check.fail(`solution[${index}]`, `(${x}, ${y}) is not an empty cell`);
      uncleared[y][x] = type;
    }
  });
  const top = rows.findLastIndex((row) => row.some((cell) => cell !== ".")) + 1;
  return rows
    .slice(0, top)
    .map((row) => row.join(""))
    .reverse();
}
