// Fills `FITS` and `REACHED`: where a piece fits, and where shifts, drops and turns can take it.
import {
  all,
  and,
  any,
  BAND,
  bandOf,
  count,
  down1,
  down2,
  down3,
  down4,
  leftBy,
  none,
  or,
  PLANE,
  rightBy,
  ROW,
  sideways,
  without,
} from "./bands";
import { fullRows, Kick, pieceAt, REACHED, rowCount, Shape, shapeAt, SHIFTED } from "./tables";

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
  return or(reached, and(fits, or(sideways(reached), down1(reached, none()))));
}

/** Adds all the positions of a band that shifts and falls lead to. */
function spread(reached: v128, fits: v128): v128 {
  let before: v128;
  do {
    before = step(reached, fits);
    reached = step(before, fits);
  } while (any(v128.xor(before, reached)));
  return reached;
}

/** Whether `dropAndSlide` left a pocket: a position that fits, but that it didn't reach. */
export let hasPockets = false;

/**
 * Drops and slides each distinct rotation down from band `from`, in whose highest row it is
 * wherever it fits. Returns the placements gained over the straight drops, one for each slide under
 * a ledge.
 */
export function dropAndSlide(stack: usize, piece: i32, from: i32): i32 {
  let gained = 0;
  let pockets = none();
  for (let at = from; at >= 0; at -= BAND) {
    shiftFreeCells(stack + at);
    let shape: Shape | null = shapeAt(piece, 0);
    do {
      const fits = fitsOf(shape);
      const above = at == from ? all() : v128.load(shape.reached + at, BAND);
      // A straight drop gets to a row if it fits there and in all the rows above.
      let reached = and(fits, down1(all(), above));
      reached = and(reached, down1(reached, all()));
      reached = and(reached, down2(reached, all()));
      reached = and(reached, down4(reached, all()));
      if (any(v128.xor(reached, fits))) {
        reached = spread(reached, fits);
        gained += count(without(reached, down1(reached, above)));
        pockets = or(pockets, v128.xor(reached, fits));
      }
      v128.store(shape.fits + at, fits);
      v128.store(shape.reached + at, reached);
      shape = shape.nextDistinct;
    } while (shape);
  }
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

/** Moves a set of positions back by a kick's columns, to where they would be kicked from. */
function beforeKick(set: v128, kick: Kick): v128 {
  return leftBy(rightBy(set, kick.left), kick.right);
}

/** Which of the `wanted` positions, all of which fit, one test leads to from a reached one. */
export function kickedInto(shape: Shape, kick: Kick, at: i32, wanted: v128): v128 {
  let sources = and(v128.load(kick.sources + at), beforeKick(wanted, kick));
  if (any(sources)) {
    // A turn takes the first test that fits.
    const fits = shape.fits + at - kick.up;
    for (let test = kick.earlier; test; test = test!.earlier) {
      sources = without(sources, beforeKick(v128.load(fits + test.up), test));
    }
    sources = rightBy(leftBy(sources, kick.left), kick.right);
  }
  return sources;
}

/** The positions in a band that a shift or a fall leads to, whether or not they fit. */
export function stepsInto(shape: Shape, at: i32): v128 {
  const reached = v128.load(shape.reached + at);
  return or(sideways(reached), down1(reached, v128.load(shape.reached + at, BAND)));
}

/** Adds what a band can be entered at by now, and spreads from there. Returns whether it gained. */
function enterBand(shape: Shape, at: i32): bool {
  const fits = v128.load(shape.fits + at);
  const known = v128.load(shape.reached + at);
  const wanted = without(fits, known);
  if (!any(wanted)) return false;
  let found = and(stepsInto(shape, at), wanted);
  for (let kick = shape.kicks; kick; kick = kick!.next) {
    found = or(found, kickedInto(shape, kick, at, wanted));
  }
  if (!any(found)) return false;
  v128.store(shape.reached + at, spread(or(known, found), fits));
  return true;
}

/** Goes round the rotations, in bands `from` and below, until none gains. Returns whether any did. */
export function explore(piece: i32, from: i32): bool {
  let gained = false;
  for (let rotation = 0, settled = 0; settled < 4; rotation = (rotation + 1) & 3) {
    const shape = shapeAt(piece, rotation);
    for (let at = from; at >= 0; at -= BAND) {
      if (!enterBand(shape, at)) continue;
      gained = true;
      settled = 0;
    }
    settled++;
  }
  return gained;
}

function reachedInAnyRotation(offset: i32): v128 {
  const first = or(v128.load(REACHED + offset), v128.load(REACHED + offset, PLANE));
  const rest = or(v128.load(REACHED + offset, 2 * PLANE), v128.load(REACHED + offset, 3 * PLANE));
  return or(first, rest);
}

/** Follows the piece from one position, which under the NES's rules may overlap the stack. */
export function flood(stack: usize, piece: i32, rotation: i32, left: i32, bottom: i32): void {
  // The bands above the ceiling are surveyed too, to clear what another rule set left there.
  const last = min(bandOf(rowCount() + 23), bandOf(64));
  survey(stack, piece, 0, last, false);
  copyOriginals(piece, last);
  store<u16>(REACHED + rotation * PLANE + bottom * ROW, (<i32>1) << left);
  // A band is explored only once the piece has come within one kick of it.
  const maxRise = pieceAt(piece).maxRise;
  for (let highest = bottom, from = -1; bandOf(highest + maxRise) > from;) {
    from = bandOf(highest + maxRise);
    explore(piece, min(from, bandOf(rowCount() - 1)));
    for (let at = bandOf(highest); at <= min(from, last); at += BAND) {
      const rows = i16x8.bitmask(i16x8.ne(reachedInAnyRotation(at), none()));
      if (rows != 0) highest = at / ROW + 31 - clz(rows);
    }
  }
}
