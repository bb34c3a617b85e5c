import {
  BLOCK,
  type Box,
  type Cells,
  EMPTY,
  FLASH,
  GHOST,
  HINT,
  type Ink,
  inside,
  type Mino,
} from "./cells.js";
import type { GameView, Shape } from "./view.js";

const DANGER_ROWS = 4;
const DIGITS = [
  [".S.", "SS.", ".S.", ".S.", "SSS"],
  ["OOO", "..O", "OOO", "O..", "OOO"],
  ["ZZZ", "..Z", "ZZZ", "..Z", "ZZZ"],
];

/** Draws one block. Neighbours differ in `parity`, and so a little in shade: they can be counted. */
function drawBlock(cells: Cells, x: number, y: number, mino: Mino, parity: number): void {
  cells.write(x, y, BLOCK, parity & 1 ? `dark${mino}` : `light${mino}`);
}

/** Draws rows of piece letters as blocks, in the middle of a box from its `top`th row. */
export function drawPicture(cells: Cells, box: Box, top: number, rows: readonly string[]): void {
  rows.forEach((row, y) => {
    const left = box.x + box.width / 2 - row.length;
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== ".") drawBlock(cells, left + 2 * x, box.y + top + y, row[x] as Mino, x + y);
    }
  });
}

/** Draws by the field's own coordinates. A replay's field may be narrower or lower than the window. */
function fieldPen(cells: Cells, field: Box, width: number, faded: boolean) {
  const left = field.x + field.width / 2 - width;
  const floor = field.y + field.height - 1;
  const put = (x: number, y: number, glyphs: string, ink: Ink) => {
    cells.write(left + 2 * x, floor - y, glyphs, ink);
  };
  const block = (x: number, y: number, mino: Mino, parity: number) => {
    if (faded) put(x, y, GHOST, mino);
    else drawBlock(cells, left + 2 * x, floor - y, mino, parity);
  };
  return { put, block };
}

type Pen = ReturnType<typeof fieldPen>;

function drawStack({ put, block }: Pen, { rows, hiddenRows, spawnsAbove }: GameView): void {
  const shown = spawnsAbove ? [...hiddenRows, ...rows] : rows;
  shown.forEach((row, fromTop) => {
    const y = shown.length - 1 - fromTop;
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== ".") block(x, y, row[x] as Mino, x + y);
      else if (y < rows.length) put(x, y, EMPTY, "faint");
    }
  });
}

/** Draws what lies on the stack for a moment: a clear's flash, a hint and the ghost. */
function drawMarks({ put }: Pen, { rows, ghost, flash, hint = [] }: GameView): void {
  const width = rows[0]!.length;
  if (flash !== null) {
    // The flash parts in the middle, and runs out to the walls.
    const reach = Math.ceil(Math.min(1, 1.5 * (1 - flash.progress)) * (width / 2));
    for (const y of flash.rows) {
      for (let x = 0; x < reach; x++) {
        put(x, y, FLASH, "plain");
        put(width - 1 - x, y, FLASH, "plain");
      }
    }
  }
  if (ghost !== null) for (const [x, y] of ghost.cells) put(x, y, GHOST, ghost.type);
  hint.forEach(({ type, cells }, index) => {
    const glyphs = index === 0 ? HINT : ` ${(index + 1) % 10}`;
    for (const [x, y] of cells) put(x, y, glyphs, type);
  });
}

/**
 * Draws a well with all that is in it. Behind a dialog, the blocks are `faded`. The floor of a well
 * that stands `onFrame` joins the screen's frame.
 */
export function drawBoard(
  cells: Cells,
  box: Box,
  game: GameView,
  { faded = false, onFrame = false },
): void {
  const { rows, active, countdown, spawnsAbove } = game;
  const inDanger = !faded && rows.slice(0, DANGER_ROWS).some((row) => /[^.]/.test(row));
  const ink = inDanger ? "Z" : "plain";
  cells.frame(box, "Tetris", ink);
  if (onFrame) cells.centre(box, box.height - 1, `┴${"─".repeat(box.width - 2)}┴`, ink);
  if (spawnsAbove) cells.blank({ ...box, height: 1 });
  const field = inside(box);
  const pen = fieldPen(cells, field, rows[0]!.length, faded);
  drawStack(pen, game);
  if (!faded) drawMarks(pen, game);
  if (!faded && countdown !== undefined) {
    cells.blank({ ...field, y: field.y + 2, height: 8 });
    drawPicture(cells, field, 3, DIGITS[countdown - 1]!);
    cells.centre(field, 9, "Get ready", "strong");
  }
  if (active === null) return;
  // A falling piece carries its shades with it, or it would shimmer.
  for (const [x, y] of active.cells) pen.block(x, y, active.type, x + y - active.x - active.y);
}

/** Draws a piece in the middle of a box. */
function drawPreview(cells: Cells, box: Box, piece: Shape, faded = false): void {
  const xs = piece.cells.map(([x]) => x);
  const ys = piece.cells.map(([, y]) => y);
  const left = box.x + box.width / 2 - (Math.min(...xs) + Math.max(...xs) + 1);
  const top = box.y + ((box.height + Math.min(...ys) + Math.max(...ys) - 1) >> 1);
  for (const [x, y] of piece.cells) {
    if (faded) cells.write(left + 2 * x, top - y, GHOST, piece.type);
    else drawBlock(cells, left + 2 * x, top - y, piece.type, x + y);
  }
}

export function drawHold(cells: Cells, box: Box, { hold }: GameView): void {
  if (hold === null) return;
  cells.frame(box, "Hold");
  if (hold.piece) drawPreview(cells, inside(box), hold.piece, !hold.usable);
}

/** Draws as many of the previews as the box holds. */
export function drawNext(cells: Cells, box: Box, { next, previews }: GameView): void {
  cells.frame(box, "Next");
  const queue = inside(box);
  next.slice(0, (queue.height + 1) / 3).forEach((piece, index) => {
    const place = previews > 1 ? { ...queue, y: queue.y + 3 * index, height: 2 } : queue;
    drawPreview(cells, place, piece);
  });
}
