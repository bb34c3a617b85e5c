import type { Shape, Tables } from "../tables.js";
import { shifted } from "./bits.js";
import type { Stack } from "./stack.js";

const rowsOf = ({ row0, row1, row2, row3 }: Shape) => [row0, row1, row2, row3].join();

/** A shape, laid out to be tested at every column of a row at once. */
export class Footprint {
  declare readonly shape: Shape;
  /** The columns at which its corner can be, between the walls. */
  declare readonly lefts: number;
  /** The first rotation that has the same cells, as the two flat states of an S do. */
  declare readonly twin: number;
  declare private readonly x0: number;
  declare private readonly y0: number;
  declare private readonly x1: number;
  declare private readonly y1: number;
  declare private readonly x2: number;
  declare private readonly y2: number;
  declare private readonly x3: number;
  declare private readonly y3: number;

  constructor({ rules, shapes }: Tables, shape: Shape) {
    const { cells, piece } = shape;
    this.shape = shape;
    this.lefts = (1 << (rules.width - shape.width + 1)) - 1;
    this.twin = shapes.find((it) => it.piece === piece && rowsOf(it) === rowsOf(shape))!.rotation;
    this.x0 = cells[0]!;
    this.y0 = cells[1]!;
    this.x1 = cells[2]!;
    this.y1 = cells[3]!;
    this.x2 = cells[4]!;
    this.y2 = cells[5]!;
    this.x3 = cells[6]!;
    this.y3 = cells[7]!;
  }

  /** The columns at which the shape fits, with its corner in row `y`. */
  fitsAt(rows: Int32Array, y: number): number {
    const blocked =
      (rows[y + this.y0]! >> this.x0) |
      (rows[y + this.y1]! >> this.x1) |
      (rows[y + this.y2]! >> this.x2) |
      (rows[y + this.y3]! >> this.x3);
    return this.lefts & ~blocked;
  }

  /** The T-spin rule for a whole row: where three corners are filled, and where two in front are. */
  cornersAt({ rows, fullRow }: Stack, y: number): { three: number; front: number } {
    const { centreX, centreY } = this.shape;
    const pointX = this.x0 + this.x1 + this.x2 + this.x3 - 4 * centreX;
    const pointY = this.y0 + this.y1 + this.y2 + this.y3 - 4 * centreY;
    // Each of these has a bit set where at least that many of the corners are filled.
    let [one, two, three, oneInFront, twoInFront, threeInFront] = [0, 0, 0, 0, 0, 0];
    for (let dy = -1; dy <= 1; dy += 2) {
      const row = y + centreY + dy;
      const empty = row < 0 ? 0 : fullRow & ~(rows[row] ?? 0);
      for (let dx = -1; dx <= 1; dx += 2) {
        const filled = ~shifted(empty, -centreX - dx);
        three |= two & filled;
        two |= one & filled;
        one |= filled;
        if (dx !== pointX && dy !== pointY) continue;
        threeInFront |= twoInFront & filled;
        twoInFront |= oneInFront & filled;
        oneInFront |= filled;
      }
    }
    return { three, front: twoInFront & ~threeInFront };
  }
}
