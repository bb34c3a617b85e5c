// Finds the shapes in which a T can spin. Bit x of `rows[y]` is the cell (x, y), and all columns of
// a row are tried at once. A cell is open if nothing is above it. `T` marks where the piece locks:
//
//     double   # . .       triple   # . .
//              T T T                . . .
//              # T #                T # ?
//                                   T T ?
//                                   T # ?
import { popcount } from "../../movegen/bits.js";

/** More than any count of missing cells: one of them is covered, so it can't simply be filled. */
export const SPOILT = 8;

/** The highest slot of a stack. One object serves every search. */
export class Slot {
  /** Its lowest row, and the 2 or 3 rows that it takes. */
  bottom = 0;
  lines = 0;
  /** The other cells that those rows lack, up to 7, or `SPOILT`. */
  missing = 0;

  /** Looks for a slot, and returns whether there is one. */
  find(rows: Readonly<Int32Array>, top: number, fullRow: number): boolean {
    // `cover` has the columns with a cell above row y.
    let cover = 0;
    for (let y = top - 2; y >= 1; y--) {
      const above = rows[y + 1]!;
      cover |= above;
      const empty = ~rows[y]! & fullRow;
      const roofed = empty & above;
      const open = empty & ~cover;
      if (open === 0) return false;
      if (roofed === 0) continue;

      const below = rows[y - 1]!;
      const sides = ((roofed << 1) & (open >> 1)) | ((roofed >> 1) & (open << 1));
      let centre = open & sides & ~below & (below << 1) & (below >> 1);
      if (centre !== 0) {
        centre &= -centre;
        const upper = empty & ~(centre | (centre << 1) | (centre >> 1));
        const lower = ~below & fullRow & ~centre;
        return this.found(y - 1, 2, popcount(upper) + popcount(lower), (upper | lower) & ~open);
      }

      if (y < 3) continue;
      const middle = rows[y - 2]!;
      const lowest = rows[y - 3]!;
      const shaft = roofed & ~(below | middle | lowest);
      const notch = open & below & ~middle & lowest;
      const walled = below & lowest;
      const left = shaft & (notch >> 1) & (open >> 2) & ((walled << 1) | 1);
      const right = shaft & (notch << 1) & (open << 2) & ((walled >> 1) | ((fullRow + 1) >> 1));
      const column = (left | right) & -(left | right);
      if (column === 0) continue;
      const nub = (left & column) !== 0 ? column << 1 : column >> 1;
      const rest = fullRow & ~column;
      const first = ~below & rest;
      const second = ~middle & rest & ~nub;
      const third = ~lowest & rest;
      const count = popcount(first) + popcount(second) + popcount(third);
      return this.found(y - 3, 3, count, (first | second | third) & ~open);
    }
    return false;
  }

  /** @param covered - The columns in which a missing cell can't be reached from above. */
  private found(bottom: number, lines: number, missing: number, covered: number): true {
    this.bottom = bottom;
    this.lines = lines;
    this.missing = covered !== 0 ? SPOILT : Math.min(missing, SPOILT - 1);
    return true;
  }
}
