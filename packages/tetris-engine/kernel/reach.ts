// Fills `FITS` and `REACHED`: where a piece fits, and where shifts and falls can take it.
import {
  all,
  and,
  any,
  BAND,
  count,
  down1,
  down2,
  down3,
  down4,
  leftBy,
  none,
  or,
  ROW,
  sideways,
  without,
} from "./bands";
import { fullRows, rowCount, Shape, shapeAt, SHIFTED } from "./tables";

function storeShifts(address: usize, free: v128): void {
  v128.store(address, free);
  v128.store(address, leftBy(free, 1), BAND);
  v128.store(address, leftBy(free, 2), 2 * BAND);
  v128.store(address, leftBy(free, 3), 3 * BAND);
}

/** Fills `SHIFTED` for one band of a stack, after which any shape's fits are four loads. */
function shiftFreeCells(band: usize): void {
  const free = without(fullRows(), v128.load(band));
  const above = without(fullRows(), v128.load(band, BAND));
  storeShifts(SHIFTED, free);
  storeShifts(SHIFTED + 4 * BAND, down1(free, above));
  storeShifts(SHIFTED + 8 * BAND, down2(free, above));
  storeShifts(SHIFTED + 12 * BAND, down3(free, above));
}

function fitsOf(shape: Shape): v128 {
  const first = and(v128.load(shape.cell0), v128.load(shape.cell1));
  return and(first, and(v128.load(shape.cell2), v128.load(shape.cell3)));
}

/** Adds the positions that are one shift or one fall away. */
function step(reached: v128, fits: v128): v128 {
  return and(fits, or(sideways(reached), or(reached, down1(reached, none()))));
}

/** Adds all the positions of a band that shifts and falls lead to. */
export function spread(reached: v128, fits: v128): v128 {
  // Steps are cheap beside a branch that is guessed wrong, and three are nearly always enough.
  let before: v128;
  do {
    before = step(step(reached, fits), fits);
    reached = step(before, fits);
  } while (any(v128.xor(before, reached)));
  return reached;
}

/** Whether `dropAndSlide` left a pocket: a position that fits, but that it didn't reach. */
export let hasPockets = false;

/**
 * Drops and slides each distinct rotation down from band `from`, in whose highest row it is
 * wherever it fits. The band above that is filled in as open sky. Returns the placements gained
 * over the straight drops, one for each slide under a ledge.
 */
export function dropAndSlide(stack: usize, piece: i32, from: i32): i32 {
  let gained = 0;
  let pockets = none();
  let at = from;
  do {
    shiftFreeCells(stack + at);
    let shape: Shape | null = shapeAt(piece, 0);
    do {
      const fits = fitsOf(shape);
      let above = shape.sky;
      if (at == from) {
        v128.store(shape.fits + at, above, BAND);
        v128.store(shape.reached + at, above, BAND);
      } else {
        above = v128.load(shape.reached + at, BAND);
      }
      // A straight drop gets to a row if it fits there and in all the rows above.
      let reached = and(fits, down1(all(), above));
      reached = and(reached, down1(reached, all()));
      reached = and(reached, down2(reached, all()));
      reached = spread(and(reached, down4(reached, all())), fits);
      gained += count(without(reached, down1(reached, above)));
      pockets = or(pockets, v128.xor(reached, fits));
      v128.store(shape.fits + at, fits);
      v128.store(shape.reached + at, reached);
      shape = shape.nextDistinct;
    } while (shape);
  } while ((at -= BAND) >= 0);
  hasPockets = any(pockets);
  return gained;
}

/** Finds where the piece fits in bands `from` to `to`, and marks all or none of it as reached. */
export function survey(stack: usize, piece: i32, from: i32, to: i32, isReached: bool): void {
  for (let at = from; at <= to; at += BAND) {
    shiftFreeCells(stack + at);
    const rows = i16x8.add(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(at / ROW)));
    for (let shape: Shape | null = shapeAt(piece, 0); shape; shape = shape.nextDistinct) {
      const underCeiling = i16x8.le_s(rows, i16x8.splat(<i16>(rowCount() - shape.height)));
      const fits = and(fitsOf(shape), underCeiling);
      v128.store(shape.fits + at, fits);
      v128.store(shape.reached + at, isReached ? fits : none());
    }
  }
}

/** Gives each rotation the positions of its original, in the bands up to `to`. */
export function copyOriginals(piece: i32, to: i32): void {
  for (let rotation = 1; rotation < 4; rotation++) {
    const shape = shapeAt(piece, rotation);
    const source = shape.original.reached;
    if (source == shape.reached) continue;
    for (let at = 0; at <= to; at += BAND) v128.store(shape.reached + at, v128.load(source + at));
  }
}

/** The positions in a band that a shift or a fall leads to, whether or not they fit. */
export function stepsInto(shape: Shape, at: i32): v128 {
  const reached = v128.load(shape.reached + at);
  return or(sideways(reached), down1(reached, v128.load(shape.reached + at, BAND)));
}
