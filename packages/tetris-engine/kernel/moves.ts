// Turns the reached positions into moves, packed and ordered as `src/movegen/` has them.
import {
  and,
  any,
  BAND,
  bandOf,
  count,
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
import {
  copyOriginals,
  dropAndSlide,
  explore,
  flood,
  hasPockets,
  kickedInto,
  stepsInto,
  survey,
} from "./reach";
import { fullRows, pieceAt, rowCount, Shape, shapeAt } from "./tables";

// A start is packed as a move is, with how the piece got there in place of the spin.
const NOT_TURNED = 0;
const TURNED = 1;
const TURNED_BY_FIFTH_TEST = 2;

export function leftOf(move: i32): i32 {
  return move & 31;
}

export function bottomOf(move: i32): i32 {
  return (move >> 5) & 63;
}

export function rotationOf(move: i32): i32 {
  return (move >> 11) & 3;
}

/** The placements: a plane for each rotation with no spin, then with a mini, then a full one. */
const LANDED: usize = memory.data(12 * PLANE, 16) + PADDING;
const SPIN: i32 = 4 * PLANE;

function restingIn(shape: Shape, at: i32): v128 {
  const fitsBelow = up1(v128.load(shape.fits + at), v128.load(shape.fits + at - BAND));
  return without(v128.load(shape.reached + at), fitsBelow);
}

/** The positions that have a filled cell or a wall at (dx, dy) from the piece's centre. */
function cornerFilled(band: usize, shape: Shape, dx: i32, dy: i32): v128 {
  const empty = without(fullRows(), v128.load(band + (shape.centreY + dy) * ROW));
  const column = shape.centreX + dx;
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
  for (let kick = shape.kicks; kick; kick = kick!.next) {
    const entered = kickedInto(shape, kick, at, enterable);
    if (kick.isFifth) byFifthTest = or(byFifthTest, entered);
    else byOtherTests = or(byOtherTests, entered);
  }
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
function land(stack: usize, piece: i32, at: i32, start: i32, spins: bool): i32 {
  let spinCount = 1;
  for (let rotation = 0; rotation < 4; rotation++) {
    const shape = shapeAt(piece, rotation);
    const landed = LANDED + rotation * PLANE + at;
    const resting = restingIn(shape, at);
    v128.store(landed, resting);
    v128.store(landed, none(), SPIN);
    v128.store(landed, none(), 2 * SPIN);
    if (spins && sortBySpin(stack, piece, shape, at, start, resting)) spinCount = 3;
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

/**
 * Appends a move for each bit of four 16-bit words, given the move for bit 0 and how much each
 * word adds to it. Returns the new end.
 */
function append(end: usize, words: u64, move: i32, wordShift: i32): usize {
  for (; words != 0; words &= words - 1, end += 4) {
    const bit = <i32>ctz(words);
    store<i32>(end, move + (bit & 15) + ((bit >> 4) << wordShift));
  }
  return end;
}

/** Lists the resting positions of the distinct rotations, one rotation after another. */
function listByRotation(piece: i32, top: i32, out: usize): i32 {
  let end = out;
  for (let shape: Shape | null = shapeAt(piece, 0); shape; shape = shape.nextDistinct) {
    for (let at = 0; at <= bandOf(top); at += BAND) {
      const resting = restingIn(shape, at);
      const move = (shape.rotation << 11) | ((at / ROW) << 5);
      end = append(end, i64x2.extract_lane(resting, 0), move, 5);
      end = append(end, i64x2.extract_lane(resting, 1), move + (4 << 5), 5);
    }
  }
  return (<i32>(end - out)) >> 2;
}

/** Lists the resting positions of every rotation, one row after another, or only counts them. */
function listByRow(stack: usize, top: i32, piece: i32, start: i32, spins: bool, out: usize): i32 {
  let end = out;
  for (let at = 0; at <= bandOf(top); at += BAND) {
    const spinCount = land(stack, piece, at, start, spins);
    if (out == 0) {
      for (let plane = 0; plane < 4 * spinCount; plane++) {
        end += 4 * count(v128.load(LANDED + plane * PLANE + at));
      }
      continue;
    }
    for (let y = at / ROW; y <= min(top, at / ROW + 7); y++) {
      const row = LANDED + y * ROW;
      if (spinCount == 1) {
        const low = load<u16>(row) | ((<u64>load<u16>(row, PLANE)) << 16);
        const high = load<u16>(row, 2 * PLANE) | ((<u64>load<u16>(row, 3 * PLANE)) << 16);
        end = append(end, low | (high << 32), y << 5, 11);
        continue;
      }
      for (let rotation = 0; rotation < 4; rotation++) {
        const word = row + rotation * PLANE;
        const spun =
          ((<u64>load<u16>(word, SPIN)) << 16) | ((<u64>load<u16>(word, 2 * SPIN)) << 32);
        end = append(end, load<u16>(word) | spun, (rotation << 11) | (y << 5), 13);
      }
    }
  }
  return (<i32>(end - out)) >> 2;
}

/** The highest band in which a filled cell has an empty one just below it, or band 0. */
function roofBand(stack: usize, top: i32): i32 {
  let at = bandOf(top);
  for (; at > 0; at -= BAND) {
    const band = v128.load(stack + at);
    if (any(without(band, up1(band, v128.load(stack + at - BAND))))) break;
  }
  return at;
}

/** Writes a piece's moves at `out`, or only counts them if that is 0. Returns how many there are. */
export function generate(
  stack: usize,
  top: i32,
  index: i32,
  start: i32,
  tellSpins: bool,
  out: usize,
): i32 {
  const piece = pieceAt(index);
  const spins = tellSpins && (piece.spinsByCorners || piece.spinsWhenStuck);
  const centre = bottomOf(start) + shapeAt(index, rotationOf(start)).centreY;
  /** Above the stack, the piece can be anywhere at this row or lower. */
  const aloft = centre > piece.highestCentre ? -1 : centre - piece.maxCentreY;
  if (aloft >= top) {
    // Counting needs no row above the highest overhang.
    const from = out == 0 && !spins ? roofBand(stack, top) : bandOf(top);
    const found = piece.straightDrops + dropAndSlide(stack, index, from);
    if (!spins && !(hasPockets && piece.turns)) {
      return out == 0 ? found : listByRotation(index, top, out);
    }
    // No kick that matters starts above this row.
    const highestSource = top + piece.maxDrop;
    if (highestSource <= aloft && highestSource + piece.maxRise + 4 <= rowCount()) {
      const to = bandOf(highestSource + piece.maxRise);
      survey(stack, index, from + BAND, to, true);
      copyOriginals(index, to);
      const gained = hasPockets && explore(index, from);
      if (out == 0 && !spins && !gained) return found;
      return listByRow(stack, top, index, start, spins, out);
    }
  }
  flood(stack, index, rotationOf(start), leftOf(start), bottomOf(start));
  return listByRow(stack, top, index, start, spins, out);
}
