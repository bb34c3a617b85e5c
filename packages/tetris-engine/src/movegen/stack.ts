import type { Field } from "../play/field.js";
import type { Shape, Tables } from "../rules/tables.js";

/** Lets a shape on top of the highest row be read as four rows. */
const SPARE_ROWS = 4;

/** Rounds a count of rows up. A loop whose length seldom changes is one that the processor predicts. */
export const inEights = (rows: number) => (rows + 7) & ~7;

/** A field as a search needs it: which cells are filled, and not with what. */
export class Stack {
  /** Bit x of `rows[y]` is the cell (x, y). */
  declare readonly rows: Int32Array;
  declare readonly fullRow: number;
  /** The lowest row from which all rows are empty. */
  declare top: number;

  constructor(tables: Tables) {
    this.rows = new Int32Array(inEights(tables.rows + SPARE_ROWS));
    this.fullRow = (1 << tables.rules.width) - 1;
    this.top = 0;
  }

  load({ masks, top }: Field): this {
    for (let y = Math.max(top, this.top) - 1; y >= 0; y--) this.rows[y] = masks[y]!;
    this.top = top;
    return this;
  }

  overlaps(shape: Shape, left: number, bottom: number): boolean {
    const { rows } = this;
    const lower =
      ((rows[bottom]! >> left) & shape.row0) | ((rows[bottom + 1]! >> left) & shape.row1);
    const upper =
      ((rows[bottom + 2]! >> left) & shape.row2) | ((rows[bottom + 3]! >> left) & shape.row3);
    return (lower | upper) !== 0;
  }

  /** Four columns of five rows, from the row under `bottom` up, laid out as `Shape.box` is. */
  cellsAround(left: number, bottom: number): number {
    const { rows } = this;
    return (
      (bottom === 0 ? 15 : (rows[bottom - 1]! >> left) & 15) |
      (((rows[bottom]! >> left) & 15) << 4) |
      (((rows[bottom + 1]! >> left) & 15) << 8) |
      (((rows[bottom + 2]! >> left) & 15) << 12) |
      (((rows[bottom + 3]! >> left) & 15) << 16)
    );
  }

  /** The lowest row from which no empty cell has a filled one above it. */
  roof(): number {
    const { rows } = this;
    let y = this.top - 1;
    while (y > 0 && (rows[y]! & ~rows[y - 1]!) === 0) y--;
    return y < 0 ? 0 : y;
  }

  copy({ rows: source, top }: Stack): void {
    const { rows } = this;
    for (let y = 0, end = inEights(Math.max(top, this.top)); y < end; y += 4) {
      rows[y] = source[y]!;
      rows[y + 1] = source[y + 1]!;
      rows[y + 2] = source[y + 2]!;
      rows[y + 3] = source[y + 3]!;
    }
    this.top = top;
  }

  /** Fills a shape's cells. Returns whether a row is now full. */
  stamp(shape: Shape, left: number, bottom: number): boolean {
    const { rows, fullRow } = this;
    this.top = Math.max(this.top, bottom + shape.height);
    const row0 = (rows[bottom]! |= shape.row0 << left);
    const row1 = (rows[bottom + 1]! |= shape.row1 << left);
    const row2 = (rows[bottom + 2]! |= shape.row2 << left);
    const row3 = (rows[bottom + 3]! |= shape.row3 << left);
    return row0 === fullRow || row1 === fullRow || row2 === fullRow || row3 === fullRow;
  }

  /** How many of a stamped shape's cells are in full rows. */
  cellsInFullRows({ cells }: Shape, bottom: number): number {
    let count = 0;
    for (let at = 1; at < 8; at += 2) if (this.rows[bottom + cells[at]!] === this.fullRow) count++;
    return count;
  }

  /** Clears the full rows from `bottom` up. Returns how many there were. */
  clearRows(bottom: number): number {
    const { rows, fullRow, top } = this;
    let kept = bottom;
    for (let y = bottom; y < top; y++) if (rows[y] !== fullRow) rows[kept++] = rows[y]!;
    for (let y = kept; y < top; y++) rows[y] = 0;
    const lines = top - kept;
    while (kept > 0 && rows[kept - 1] === 0) kept--;
    this.top = kept;
    return lines;
  }

  /**
   * Becomes `before` with a piece locked and full rows cleared.
   *
   * @returns The eroded cells: the rows cleared, times the piece's cells that went with them.
   */
  setAfter(before: Stack, shape: Shape, left: number, bottom: number): number {
    this.copy(before);
    if (!this.stamp(shape, left, bottom)) return 0;
    return this.cellsInFullRows(shape, bottom) * this.clearRows(bottom);
  }
}
