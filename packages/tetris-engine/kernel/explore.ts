// Follows turns into pockets: the positions that fit, but that dropping and sliding didn't reach.
import { and, any, BAND, bandOf, none, or, PLANE, ROW, without } from "./bands";
import { copyOriginals, spread, stepsInto, survey } from "./reach";
import * as srs from "./srs";
import { Kicks, pieceAt, REACHED, rowCount, Shape, shapeAt } from "./tables";
import { turnsInto } from "./turns";

/** By rotation, where the last round of turns led. */
const LANDINGS: usize = memory.data(4 * BAND, 16);

function pocketsOf(shape: Shape, at: i32): v128 {
  return without(v128.load(shape.fits + at), v128.load(shape.reached + at));
}

/** Keeps the landings that enter a pocket, and returns them. */
function keep(piece: i32, rotation: i32, at: i32, landings: v128): v128 {
  const entered = and(landings, pocketsOf(shapeAt(piece, rotation), at));
  v128.store(LANDINGS + rotation * BAND, entered);
  return entered;
}

/** Tries every turn into one band. Returns whether any enters a pocket. */
function turnOnce(piece: i32, at: i32): bool {
  const kicks = pieceAt(piece).kicks;
  let entered = none();
  if (kicks == Kicks.Srs) {
    entered = keep(piece, 0, at, srs.commonInto0(shapeAt(piece, 0).fits, at));
    entered = or(entered, keep(piece, 1, at, srs.commonIntoR(shapeAt(piece, 1).fits, at)));
    entered = or(entered, keep(piece, 2, at, srs.commonInto2(shapeAt(piece, 2).fits, at)));
    entered = or(entered, keep(piece, 3, at, srs.commonIntoL(shapeAt(piece, 3).fits, at)));
  } else if (kicks == Kicks.SrsI) {
    entered = keep(piece, 0, at, srs.iInto0(shapeAt(piece, 0).fits, at));
    entered = or(entered, keep(piece, 1, at, srs.iIntoR(shapeAt(piece, 1).fits, at)));
    entered = or(entered, keep(piece, 2, at, srs.iInto2(shapeAt(piece, 2).fits, at)));
    entered = or(entered, keep(piece, 3, at, srs.iIntoL(shapeAt(piece, 3).fits, at)));
  } else {
    for (let rotation = 0; rotation < 4; rotation++) {
      const shape = shapeAt(piece, rotation);
      const landings = any(pocketsOf(shape, at)) ? turnsInto(shape, at) : none();
      entered = or(entered, keep(piece, rotation, at, landings));
    }
  }
  return any(entered);
}

/** Adds positions that fit, and all that shifts and falls then lead to. Returns the pockets left. */
function enter(shape: Shape, at: i32, entered: v128): v128 {
  const fits = v128.load(shape.fits + at);
  const reached = or(v128.load(shape.reached + at), spread(entered, fits));
  v128.store(shape.reached + at, reached);
  return without(fits, reached);
}

/** Turns, shifts and falls within one band until that gains nothing. Returns whether it gained. */
function exploreBand(piece: i32, at: i32): bool {
  let gained = false;
  while (turnOnce(piece, at)) {
    gained = true;
    let left = none();
    for (let rotation = 0; rotation < 4; rotation++) {
      left = or(left, enter(shapeAt(piece, rotation), at, v128.load(LANDINGS + rotation * BAND)));
    }
    if (!any(left)) break;
  }
  return gained;
}

/** Goes round bands `from` and below until none gains. Returns whether any did. */
function exploreBands(piece: i32, from: i32): bool {
  let gained = false;
  for (let at = from, settled = 0; settled <= from; at = at == 0 ? from : at - BAND) {
    let stepped = none();
    let left = none();
    for (let rotation = 0; rotation < 4; rotation++) {
      const shape = shapeAt(piece, rotation);
      const entered = and(stepsInto(shape, at), pocketsOf(shape, at));
      stepped = or(stepped, entered);
      left = or(left, enter(shape, at, entered));
    }
    if ((any(left) && exploreBand(piece, at)) || any(stepped)) {
      gained = true;
      settled = 0;
    }
    settled += BAND;
  }
  return gained;
}

/** Carries on from `dropAndSlide`, in bands `from` and below. Returns whether it gained. */
export function explore(piece: i32, from: i32): bool {
  return from == 0 ? exploreBand(piece, 0) : exploreBands(piece, from);
}

function reachedInAnyRotation(offset: i32): v128 {
  const first = or(v128.load(REACHED + offset), v128.load(REACHED + offset, PLANE));
  const rest = or(v128.load(REACHED + offset, 2 * PLANE), v128.load(REACHED + offset, 3 * PLANE));
  return or(first, rest);
}

/** Follows the piece from one position, which under the NES's rules may overlap the stack. */
export function flood(stack: usize, piece: i32, rotation: i32, left: i32, bottom: i32): void {
  // The bands above the ceiling are surveyed too, to clear what another rule set left there.
  const maxRise = pieceAt(piece).maxRise;
  const last = bandOf(min(rowCount() + max(maxRise, pieceAt(piece).maxDrop), 64));
  survey(stack, piece, 0, last, false);
  copyOriginals(piece, last);
  store<u16>(REACHED + rotation * PLANE + bottom * ROW, (<i32>1) << left);
  // A band is explored only once the piece has come within one kick of it.
  for (let highest = bottom, from = -1; bandOf(highest + maxRise) > from;) {
    from = bandOf(highest + maxRise);
    exploreBands(piece, min(from, bandOf(rowCount() - 1)));
    for (let at = bandOf(highest); at <= min(from, last); at += BAND) {
      const rows = i16x8.bitmask(i16x8.ne(reachedInAnyRotation(at), none()));
      if (rows != 0) highest = at / ROW + 31 - clz(rows);
    }
  }
}
