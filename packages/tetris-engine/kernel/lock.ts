import { and, any, BAND, bandOf, count, or, rightBy, ROW } from "./bands";
import { bottomOf, leftOf, rotationOf } from "./move";
import { fullRows, Shape, shapeAt } from "./tables";

/** Of the last lock that cleared: the rows cleared, times the piece's cells that went with them. */
export let erodedCells = 0;

function clearRows(stack: usize, top: i32, shape: Shape, bottom: i32): i32 {
  const isFull = i16x8.eq(v128.load(stack + bottom * ROW), fullRows());
  const fullRow = i16x8.extract_lane_u(fullRows(), 0);
  let kept = bottom;
  for (let y = bottom; y < top; y++) {
    const row = load<u16>(stack + y * ROW);
    store<u16>(stack + y * ROW, 0);
    if (row != fullRow) store<u16>(stack + kept++ * ROW, row);
  }
  erodedCells = (top - kept) * count(and(shape.rows, isFull));
  while (kept > 0 && load<u16>(stack + (kept - 1) * ROW) == 0) kept--;
  return kept;
}

function copyFourBands(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, BAND), BAND);
  v128.store(to, v128.load(from, 2 * BAND), 2 * BAND);
  v128.store(to, v128.load(from, 3 * BAND), 3 * BAND);
}

/** Makes `after` the stack `before` with a piece locked and full rows cleared. Returns its top. */
export function lock(after: usize, before: usize, top: i32, piece: i32, move: i32): i32 {
  copyFourBands(after, before);
  copyFourBands(after + 4 * BAND, before + 4 * BAND);
  // The piece goes in as whole bands, since a load stalls on a narrower store that is still under way.
  const shape = shapeAt(piece, rotationOf(move));
  const bottom = bottomOf(move);
  const at = bandOf(bottom);
  const cells = changetype<usize>(shape) + offsetof<Shape>("rows") - (bottom & 7) * ROW;
  const low = or(v128.load(before + at), rightBy(v128.load(cells), leftOf(move)));
  const high = or(v128.load(before + at, BAND), rightBy(v128.load(cells, BAND), leftOf(move)));
  v128.store(after + at, low);
  v128.store(after + at, high, BAND);
  top = max(top, bottom + shape.height);
  erodedCells = 0;
  const clears = any(or(i16x8.eq(low, fullRows()), i16x8.eq(high, fullRows())));
  return clears ? clearRows(after, top, shape, bottom) : top;
}
