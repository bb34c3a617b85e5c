import type { Shape, Tables } from "../rules/tables.js";
import type { Stack } from "./stack.js";

/** One of the tests of a turn into some rotation. */
export interface Kick {
  /** The rotation that it turns from. */
  readonly from: number;
  /** How it moves the corner. At most one of `left` and `right` is above 0, so no shift branches. */
  readonly left: number;
  readonly right: number;
  readonly up: number;
  /** Whether it is the fifth test of a quarter turn, which makes any T-spin a full one. */
  readonly isFifth: boolean;
  /** The test that the same turn tries before this one. */
  readonly earlier: Kick | null;
}

function kicksInto({ rules, shapes }: Tables, { piece, rotation }: Shape): Kick[] {
  const kicks: Kick[] = [];
  for (const quarters of rules.halfTurns ? [1, 3, 2] : [1, 3]) {
    const from = (rotation - quarters) & 3;
    const offsets = shapes[piece * 4 + from]!.kicks[quarters]!;
    for (let test = 0; 2 * test < offsets.length; test++) {
      const dx = offsets[2 * test]!;
      kicks.push({
        from,
        left: Math.max(-dx, 0) | 0,
        right: Math.max(dx, 0) | 0,
        up: offsets[2 * test + 1]!,
        isFifth: test === 4 && quarters !== 2,
        earlier: test === 0 ? null : kicks.at(-1)!,
      });
    }
  }
  return kicks;
}

/** What `cornersAt` can be asked for. */
export const THREE_CORNERS = 0;
export const TWO_IN_FRONT = 1;

/** A shape, laid out to be tested at every column of a row at once. */
export class Footprint {
  declare readonly shape: Shape;
  declare readonly rotation: number;
  /** The first rotation that has the same cells, as the two flat states of an S do. */
  declare readonly original: number;
  /** The columns that its corner can be in, between the walls, and the highest such row. */
  declare readonly lefts: number;
  declare readonly highest: number;
  /** Every test of every turn that ends in this rotation. */
  declare readonly kicks: readonly Kick[];
  declare private readonly x0: number;
  declare private readonly y0: number;
  declare private readonly x1: number;
  declare private readonly y1: number;
  declare private readonly x2: number;
  declare private readonly y2: number;
  declare private readonly x3: number;
  declare private readonly y3: number;

  constructor(tables: Tables, shape: Shape) {
    const { cells, piece } = shape;
    const hasSameCells = (other: Shape) => other.piece === piece && other.box === shape.box;
    this.shape = shape;
    this.rotation = shape.rotation;
    this.original = tables.shapes.find(hasSameCells)!.rotation;
    this.lefts = (1 << (tables.rules.width - shape.width + 1)) - 1;
    this.highest = tables.rows - shape.height;
    this.kicks = kicksInto(tables, shape);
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

  /** The T-spin rule for a whole row: where three corners are filled, or where two in front are. */
  cornersAt({ rows, fullRow, top }: Stack, y: number, wanted: number): number {
    const { centreX, centreY } = this.shape;
    const pointX = this.x0 + this.x1 + this.x2 + this.x3 - 4 * centreX;
    const pointY = this.y0 + this.y1 + this.y2 + this.y3 - 4 * centreY;
    // Each of these has a bit set where at least that many of the corners are filled.
    let one = 0;
    let two = 0;
    let three = 0;
    let oneInFront = 0;
    let twoInFront = 0;
    let threeInFront = 0;
    for (let dy = -1; dy <= 1; dy += 2) {
      const row = y + centreY + dy;
      const empty = row < 0 ? 0 : row >= top ? fullRow : fullRow ^ rows[row]!;
      for (let dx = -1; dx <= 1; dx += 2) {
        const column = centreX + dx;
        const filled = ~(column < 0 ? empty << -column : empty >> column);
        three |= two & filled;
        two |= one & filled;
        one |= filled;
        if (dx !== pointX && dy !== pointY) continue;
        threeInFront |= twoInFront & filled;
        twoInFront |= oneInFront & filled;
        oneInFront |= filled;
      }
    }
    return wanted === THREE_CORNERS ? three : twoInFront & ~threeInFront;
  }
}
