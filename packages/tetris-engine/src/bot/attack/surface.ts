import { clamp, startOf } from "./tables.js";

/** The shapes that three steps can make. Each step is a digit in base 7, with 3 for level. */
const SHAPES = 7 * 7 * 7;

/** The shape as it reads from the other side. */
const mirror = (shape: number) =>
  SHAPES - 1 - ((shape % 7) * 49 + (Math.floor(shape / 7) % 7) * 7 + Math.floor(shape / 49));

/**
 * The features of a stack's outline, worked out once for a field's size, since looking them up is
 * faster than clamping and mirroring. Each shape is read from the nearer wall inwards. A step is a
 * column's height less that of the one to its left, plus `level` to make it positive.
 */
export class Surface {
  readonly level: number;
  /** By step. */
  readonly digits: Uint8Array;
  /** By `step * width + x`, where x is the column to the step's right. */
  readonly stepFeatures: Int16Array;
  /** By `shape * width + x`, where x is the last of the shape's four columns. */
  readonly shapeFeatures: Int16Array;

  constructor(width: number, rows: number) {
    const [steps, shapes] = [startOf("step"), startOf("surface")];
    this.level = rows;
    this.digits = new Uint8Array(2 * rows + 1).map((_, step) => clamp(step - rows, -3, 3) + 3);
    this.stepFeatures = new Int16Array(this.digits.length * width).map((_, at) => {
      const [left, right] = [(at % width) - 1, width - 1 - (at % width)];
      const rise = clamp(Math.floor(at / width) - rows, -8, 8);
      const inwards = left === right ? Math.abs(rise) : left < right ? rise : -rise;
      return steps + Math.min(left, right, 4) * 17 + inwards + 8;
    });
    this.shapeFeatures = new Int16Array(SHAPES * width).map((_, at) => {
      const [left, right] = [(at % width) - 3, width - 1 - (at % width)];
      const shape = Math.floor(at / width);
      const place = Math.min(left, right, 2);
      const inwards = left < right ? shape : mirror(shape);
      const isCentral = place === 2 || left === right;
      return shapes + place * SHAPES + (isCentral ? Math.min(shape, mirror(shape)) : inwards);
    });
  }
}
