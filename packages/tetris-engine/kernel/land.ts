// Finds where the reached positions rest, and with which spins.
import {
  and,
  any,
  BAND,
  bandOf,
  down1,
  leftBy,
  none,
  or,
  PADDING,
  PLANE,
  rightBy,
  ROW,
  sideways,
  up1,
  without,
} from "./bands";
import { bottomOf, leftOf, NOT_TURNED, rotationOf, TURNED, TURNED_BY_FIFTH_TEST } from "./move";
import { stepsInto } from "./reach";
import { fullRows, margin, pieceAt, Shape, shapeAt, Turn } from "./tables";
import { landingsOf, landingsOfOthers } from "./turns";

/** The placements: a plane for each rotation with no spin, then with a mini, then a full one. */
export const LANDED: usize = memory.data(12 * PLANE, 16) + PADDING;
export const SPIN: i32 = 4 * PLANE;

export function restingIn(shape: Shape, at: i32): v128 {
  const fitsBelow = up1(v128.load(shape.fits + at), v128.load(shape.fits + at - BAND));
  return without(v128.load(shape.reached + at), fitsBelow);
}

/** The positions that have a filled cell or a wall at (dx, dy) from the piece's centre. */
function cornerFilled(band: usize, shape: Shape, dx: i32, dy: i32): v128 {
  const empty = without(fullRows(), v128.load(band + (<i32>shape.centreY + dy) * ROW));
  const column = <i32>shape.centreX + dx;
  return v128.not(leftBy(rightBy(empty, max(-column, 0)), max(column, 0)));
}

function threeOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return or(and(and(a, b), or(c, d)), and(and(c, d), or(a, b)));
}

/** The positions in which exactly two of the corners that a T points toward are filled. */
function frontFilled(band: usize, shape: Shape): v128 {
  let one = none();
  let two = none();
  let three = none();
  for (let corner = 0; corner < 4; corner++) {
    const dx = (corner & 1) * 2 - 1;
    const dy = (corner & 2) - 1;
    if (dx != shape.pointX && dy != shape.pointY) continue;
    const filled = cornerFilled(band, shape, dx, dy);
    three = or(three, and(two, filled));
    two = or(two, and(one, filled));
    one = or(one, filled);
  }
  return without(two, three);
}

/**
 * Sorts a band's `resting` positions into `LANDED` by each spin that some last move gives them.
 * Returns whether any could be a spin.
 */
function sortBySpin(
  stack: usize,
  piece: i32,
  shape: Shape,
  at: i32,
  start: i32,
  resting: v128,
): bool {
  const band = stack + at;
  const fits = v128.load(shape.fits + at);
  let cornered = none();
  if (pieceAt(piece).spinsByCorners) {
    cornered = threeOf(
      cornerFilled(band, shape, -1, -1),
      cornerFilled(band, shape, 1, -1),
      cornerFilled(band, shape, -1, 1),
      cornerFilled(band, shape, 1, 1),
    );
  }
  let judged = cornered;
  if (pieceAt(piece).spinsWhenStuck) {
    const canMove = or(sideways(fits), down1(fits, v128.load(shape.fits + at, BAND)));
    judged = or(judged, v128.not(canMove));
  }
  judged = and(judged, resting);
  if (!any(judged)) return false;

  const enterable = and(judged, fits);
  let unturned = and(enterable, stepsInto(shape, at));
  let byFifthTest = none();
  let byOtherTests = none();
  for (let turn = shape.turns; turn < shape.turnsEnd; turn = changetype<Turn>(turn).end) {
    const byFifth = landingsOf(turn, 4, at);
    byOtherTests = or(byOtherTests, landingsOfOthers(turn, at));
    if (changetype<Turn>(turn).isHalf) byOtherTests = or(byOtherTests, byFifth);
    else byFifthTest = or(byFifthTest, byFifth);
  }
  byFifthTest = and(enterable, leftBy(byFifthTest, margin()));
  byOtherTests = and(enterable, leftBy(byOtherTests, margin()));
  if (rotationOf(start) == shape.rotation && bandOf(bottomOf(start)) == at) {
    const row = i16x8.eq(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(bottomOf(start) & 7)));
    const here = and(and(judged, row), i16x8.splat(<i16>((<i32>1) << leftOf(start))));
    const lastMove = start >> 13;
    if (lastMove == NOT_TURNED) unturned = or(unturned, here);
    if (lastMove == TURNED) byOtherTests = or(byOtherTests, here);
    if (lastMove == TURNED_BY_FIFTH_TEST) byFifthTest = or(byFifthTest, here);
  }
  const front = and(cornered, frontFilled(band, shape));
  const landed = LANDED + shape.rotation * PLANE + at;
  v128.store(landed, or(without(resting, judged), unturned));
  v128.store(landed, or(without(byOtherTests, front), without(byFifthTest, cornered)), SPIN);
  v128.store(landed, or(and(byOtherTests, front), and(byFifthTest, cornered)), 2 * SPIN);
  return true;
}

/** Fills one band of `LANDED`. Returns for how many spins: 1 if no placement there has one, or 3. */
export function land(stack: usize, piece: i32, at: i32, start: i32, spins: bool): i32 {
  let spinCount = 1;
  for (let rotation = 0; rotation < 4; rotation++) {
    const shape = shapeAt(piece, rotation);
    const landed = LANDED + rotation * PLANE + at;
    const resting = restingIn(shape, at);
    v128.store(landed, resting);
    if (spins) {
      v128.store(landed, none(), SPIN);
      v128.store(landed, none(), 2 * SPIN);
      if (sortBySpin(stack, piece, shape, at, start, resting)) spinCount = 3;
    }
    // A set of cells is listed under the first rotation that gets to it with that spin.
    for (let earlier = shape.original.rotation; earlier < rotation; earlier++) {
      if (shapeAt(piece, earlier).fits != shape.fits) continue;
      const listed = LANDED + earlier * PLANE + at;
      for (let spin = 0; spin < spinCount * SPIN; spin += SPIN) {
        v128.store(landed + spin, without(v128.load(landed + spin), v128.load(listed + spin)));
      }
    }
  }
  return spinCount;
}
