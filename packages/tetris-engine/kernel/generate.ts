// The move generator. It takes the same steps as `src/movegen/generator.ts`, a band at a time.
import { any, BAND, bandOf, count, down1, or, up1, without } from "./bands";
import { explore, flood } from "./explore";
import { listByRotation, listByRow } from "./list";
import { bottomOf, leftOf, rotationOf } from "./move";
import { copyOriginals, dropAndSlide, hasPockets, survey } from "./reach";
import { pieceAt, rowCount, Shape, shapeAt } from "./tables";

/** Counts the placements, given that above band `from` each column has its one straight drop. */
function recount(piece: i32, from: i32): i32 {
  let found = pieceAt(piece).straightDrops;
  for (let rotation = 1; rotation < 4; rotation++) {
    const shape = shapeAt(piece, rotation);
    for (let at = 0; at <= from && shape.original != shape; at += BAND) {
      const merged = shape.original.reached + at;
      v128.store(merged, or(v128.load(merged), v128.load(shape.reached + at)));
    }
  }
  for (let shape: Shape | null = shapeAt(piece, 0); shape; shape = shape.nextDistinct) {
    for (let at = 0; at <= from; at += BAND) {
      const reached = v128.load(shape.reached + at);
      found += count(without(reached, down1(reached, v128.load(shape.reached + at, BAND))));
    }
  }
  return found;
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
    // Above the highest overhang there is no pocket, and nothing that counting needs.
    const roof = roofBand(stack, top);
    const from = out == 0 && !spins ? roof : bandOf(top);
    const found = piece.straightDrops + dropAndSlide(stack, index, from);
    if (!spins && !(hasPockets && piece.turns)) {
      return out == 0 ? found : listByRotation(index, top, out);
    }
    // No kick that matters starts above this row.
    const highestSource = top + piece.maxDrop;
    if (highestSource <= aloft && highestSource + piece.maxRise + 4 <= rowCount()) {
      const to = bandOf(highestSource + piece.maxRise);
      if (to > from + BAND || bandOf(top) > from) survey(stack, index, from + BAND, to, true);
      copyOriginals(index, max(to, from + BAND));
      const gained = hasPockets && explore(index, roof);
      if (out == 0 && !spins) return gained ? recount(index, from) : found;
      return listByRow(stack, top, index, start, spins, out);
    }
  }
  flood(stack, index, rotationOf(start), leftOf(start), bottomOf(start));
  return listByRow(stack, top, index, start, spins, out);
}
