import {
  BLOCK,
  type Box,
  type Cells,
  EMPTY,
  FLASH,
  GHOST,
  type Ink,
  inside,
  type Mino,
} from "./cells.js";
import { BOARD } from "./layout.js";
import type { GameView, Shape } from "./view.js";

export const FIELD = inside(BOARD);
const DANGER_ROWS = 4;

/** Draws one block. Neighbours differ in `parity`, and so a little in shade: they can be counted. */
export function drawBlock(cells: Cells, x: number, y: number, mino: Mino, parity: number): void {
  cells.write(x, y, BLOCK, parity & 1 ? `dark${mino}` : `light${mino}`);
}

export function isInDanger(rows: readonly string[]): boolean {
  return rows.slice(0, DANGER_ROWS).some((row) => /[^.]/.test(row));
}

/** Draws by the field's own coordinates. A replay's field may be narrower or lower than the window. */
function fieldPen(cells: Cells, width: number, faded: boolean) {
  const left = FIELD.x + FIELD.width / 2 - width;
  const floor = FIELD.y + FIELD.height - 1;
  const put = (x: number, y: number, glyphs: string, ink: Ink) => {
    if (y < FIELD.height) cells.write(left + 2 * x, floor - y, glyphs, ink);
  };
  const block = (x: number, y: number, mino: Mino, parity: number) => {
    if (faded) put(x, y, GHOST, mino);
    else if (y < FIELD.height) drawBlock(cells, left + 2 * x, floor - y, mino, parity);
  };
  return { put, block };
}

/** Draws the locked cells. Behind a dialog they are `faded`. */
export function drawStack(cells: Cells, rows: readonly string[], faded: boolean): void {
  const { put, block } = fieldPen(cells, rows[0]!.length, faded);
  rows.forEach((row, fromTop) => {
    const y = rows.length - 1 - fromTop;
    for (let x = 0; x < row.length; x++) {
      if (row[x] === ".") put(x, y, EMPTY, "faint");
      else block(x, y, row[x] as Mino, x + y);
    }
  });
}

/** Draws what moves over the stack: a clear's flash, the ghost and the piece. */
export function drawMotion(cells: Cells, { rows, active, ghost, flash }: GameView, faded: boolean) {
  const width = rows[0]!.length;
  const { put, block } = fieldPen(cells, width, faded);
  if (!faded && flash !== null) {
    // The flash parts in the middle, and runs out to the walls.
    const reach = Math.ceil(Math.min(1, 1.5 * (1 - flash.progress)) * (width / 2));
    for (const y of flash.rows) {
      for (let x = 0; x < reach; x++) {
        put(x, y, FLASH, "plain");
        put(width - 1 - x, y, FLASH, "plain");
      }
    }
  }
  if (!faded && ghost !== null) for (const [x, y] of ghost.cells) put(x, y, GHOST, ghost.type);
  if (active === null) return;
  // A falling piece carries its shades with it, or it would shimmer.
  for (const [x, y] of active.cells) block(x, y, active.type, x + y - active.x - active.y);
}

/** Draws a piece in the middle of a box. */
export function drawPreview(cells: Cells, box: Box, piece: Shape, faded = false): void {
  const xs = piece.cells.map(([x]) => x);
  const ys = piece.cells.map(([, y]) => y);
  const left = box.x + box.width / 2 - (Math.min(...xs) + Math.max(...xs) + 1);
  const top = box.y + ((box.height + Math.min(...ys) + Math.max(...ys) - 1) >> 1);
  for (const [x, y] of piece.cells) {
    if (faded) cells.write(left + 2 * x, top - y, GHOST, piece.type);
    else drawBlock(cells, left + 2 * x, top - y, piece.type, x + y);
  }
}
