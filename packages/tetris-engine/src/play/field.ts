import { CELL_LETTERS, GARBAGE, NO_PIECE } from "../rules/pieces.js";
import type { Shape } from "../rules/tables.js";

// `masks[y]` is row y, with bit x set where the cell (x, y) is filled. Three spare rows on top let
// any shape be tested as four rows. `paints` says what filled each cell: three bits a cell and ten
// cells a word, with `paints[word * rows + y]` for row y. Both are plain arrays of small integers,
// which V8 makes and copies many times faster than typed arrays.
const SPARE_ROWS = 3;
const CELLS_PER_WORD = 10;

/** Four cells' bits, moved three apart. */
const SPREAD = Array.from({ length: 16 }, (_, row) => parseInt(row.toString(2), 8) | 0);

const blanks: (number[] | undefined)[] = [];
const zeros = (length: number) => (blanks[length] ??= Array.from({ length }, () => 0)).slice();

/** The locked cells. */
export class Field {
  declare readonly width: number;
  /** Visible and hidden rows together. */
  declare readonly rows: number;
  declare readonly masks: number[];
  declare private readonly paints: number[];
  /** The lowest row from which all rows are empty. */
  declare top: number;
  /** Rises with every change, so that views know when they are stale. */
  declare revision: number;

  /** An empty field, or a copy of `source`. */
  constructor(width: number, rows: number, source?: Field) {
    this.width = width;
    this.rows = rows;
    this.masks = source ? source.masks.slice() : zeros(rows + SPARE_ROWS);
    this.paints = source
      ? source.paints.slice()
      : zeros(rows * Math.ceil(width / CELLS_PER_WORD) + SPARE_ROWS);
    this.top = source ? source.top : 0;
    this.revision = 0;
  }

  fits(shape: Shape, left: number, bottom: number): boolean {
    if (left < 0 || left + shape.width > this.width) return false;
    if (bottom < 0 || bottom + shape.height > this.rows) return false;
    return bottom >= this.top || !this.overlaps(shape, left, bottom);
  }

  /** The shape must be inside the field. */
  overlaps(shape: Shape, left: number, bottom: number): boolean {
    const { masks } = this;
    const lower =
      ((masks[bottom]! >> left) & shape.row0) | ((masks[bottom + 1]! >> left) & shape.row1);
    const upper =
      ((masks[bottom + 2]! >> left) & shape.row2) | ((masks[bottom + 3]! >> left) & shape.row3);
    return (lower | upper) !== 0;
  }

  isGrounded(shape: Shape, left: number, bottom: number): boolean {
    return bottom <= this.top && (bottom === 0 || this.overlaps(shape, left, bottom - 1));
  }

  /** The `bottom` at which a shape comes to rest if it drops straight down. */
  landing(shape: Shape, left: number, bottom: number): number {
    const { masks } = this;
    let y = Math.min(bottom, this.top);
    // The 4 by 4 cells behind the shape, laid out as `shape.box` is. Each step takes in one row.
    let box =
      ((masks[y]! >> left) & 15) |
      (((masks[y + 1]! >> left) & 15) << 4) |
      (((masks[y + 2]! >> left) & 15) << 8);
    for (; y > 0; y--) {
      box = (box << 4) | ((masks[y - 1]! >> left) & 15);
      if ((box & shape.box) !== 0) break;
    }
    return y;
  }

  /** The walls and the floor count as filled. */
  isFilled(x: number, y: number): boolean {
    if (x < 0 || x >= this.width || y < 0) return true;
    return y < this.top && ((this.masks[y]! >> x) & 1) !== 0;
  }

  /** What fills a cell, as an index into `CELL_LETTERS`, or `NO_PIECE`. */
  cellAt(x: number, y: number): number {
    if (((this.masks[y]! >> x) & 1) === 0) return NO_PIECE;
    const word = (x / CELLS_PER_WORD) | 0;
    return (this.paints[word * this.rows + y]! >> (3 * (x - word * CELLS_PER_WORD))) & 7;
  }

  hasGarbage(y: number): boolean {
    for (let x = 0; x < this.width; x++) if (this.cellAt(x, y) === GARBAGE) return true;
    return false;
  }

  fill(x: number, y: number, paint: number): void {
    const word = (x / CELLS_PER_WORD) | 0;
    const at = word * this.rows + y;
    const shift = 3 * (x - word * CELLS_PER_WORD);
    this.masks[y]! |= 1 << x;
    this.paints[at] = (this.paints[at]! & ~(7 << shift)) | (paint << shift);
    if (y >= this.top) this.top = y + 1;
  }

  /** Fills a shape's cells. Returns the rows that are now full, as bits counted from `bottom`. */
  stamp(shape: Shape, left: number, bottom: number): number {
    const { cells, piece } = shape;
    this.revision++;
    this.top = Math.max(this.top, bottom + shape.height);
    if (left + shape.width > CELLS_PER_WORD) {
      for (let at = 0; at < 8; at += 2)
        this.fill(left + cells[at]!, bottom + cells[at + 1]!, piece);
    } else {
      // Always four rows: the processor would guess wrong about a loop as long as the shape.
      this.fillRow(shape.row0, left, bottom, piece);
      this.fillRow(shape.row1, left, bottom + 1, piece);
      this.fillRow(shape.row2, left, bottom + 2, piece);
      this.fillRow(shape.row3, left, bottom + 3, piece);
    }
    const fullRow = (1 << this.width) - 1;
    let full = 0;
    for (let dy = 0; dy < 4; dy++) if (this.masks[bottom + dy] === fullRow) full |= 1 << dy;
    return full;
  }

  /** Removes the rows that `stamp` found full. Returns how many. */
  removeRows(bottom: number, full: number): number {
    const oldTop = this.top;
    let top = bottom;
    for (let y = bottom; y < oldTop; y++, full >>= 1) if ((full & 1) === 0) this.copyRow(y, top++);
    for (let y = top; y < oldTop; y++) this.masks[y] = 0;
    const removed = oldTop - top;
    while (top > 0 && this.masks[top - 1] === 0) top--;
    this.top = top;
    return removed;
  }

  /** Pushes garbage in from below. Returns false if that pushed cells out of the top. */
  raise(count: number, hole: number): boolean {
    const wanted = this.top + count;
    this.top = Math.min(wanted, this.rows);
    for (let y = this.top - 1; y >= count; y--) this.copyRow(y - count, y);
    for (let y = 0; y < count; y++) {
      this.masks[y] = 0;
      for (let x = 0; x < this.width; x++) if (x !== hole) this.fill(x, y, GARBAGE);
    }
    while (this.masks[this.top - 1] === 0) this.top--;
    this.revision++;
    return wanted <= this.rows;
  }

  wipe(): void {
    this.masks.fill(0);
    this.top = 0;
    this.revision++;
  }

  /** Fills an empty field from checked rows of letters, top first. */
  load(board: readonly string[]): void {
    board.forEach((row, index) => {
      for (let x = 0; x < this.width; x++) {
        const paint = CELL_LETTERS.indexOf(row.charAt(x));
        if (paint !== NO_PIECE) this.fill(x, board.length - 1 - index, paint);
      }
    });
  }

  /** The bottom `count` rows as letters, top first. */
  spell(count: number): string[] {
    const board: string[] = [];
    for (let y = count - 1; y >= 0; y--) board.push(this.spellRow(y));
    return board;
  }

  spellRow(y: number): string {
    let row = "";
    for (let x = 0; x < this.width; x++) row += CELL_LETTERS.charAt(this.cellAt(x, y)) || ".";
    return row;
  }

  /** Fills up to four cells of a row, all within its first word of paint. */
  private fillRow(row: number, left: number, y: number, paint: number): void {
    const { masks, paints } = this;
    const ones = SPREAD[row]! << (3 * left);
    masks[y]! |= row << left;
    paints[y] = (paints[y]! & ~(ones * 7)) | (ones * paint);
  }

  private copyRow(from: number, to: number): void {
    const { paints, rows } = this;
    this.masks[to] = this.masks[from]!;
    for (let at = 0; at < paints.length - SPARE_ROWS; at += rows)
      paints[at + to] = paints[at + from]!;
  }
}
