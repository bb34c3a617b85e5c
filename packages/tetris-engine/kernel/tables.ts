// One rule set's shapes and kicks. `src/simd/kernel.ts` fills them in through the `define`
// functions, and the fields mean what those of the same names in `src/movegen/` do.
import { BAND, PADDING, PLANE, ROW } from "./bands";

/** By rotation: where the piece fits, and where it has been found to get to. */
export const FITS: usize = memory.data(4 * PLANE, 16) + PADDING;
export const REACHED: usize = memory.data(4 * PLANE, 16) + PADDING;
/** A band's free cells, moved left by dx and down by dy, at `(dy * 4 + dx) * BAND`. */
export const SHIFTED: usize = memory.data(16 * BAND, 16);

/** One of the tests of a turn into some rotation. */
@unmanaged
export class Kick {
  /** The plane of the positions that it turns from, offset to line up with where they land. */
  sources: usize;
  /** How it moves the corner: in columns, and in bytes of a plane. */
  left: i32;
  right: i32;
  up: i32;
  isFifth: bool;
  /** The test that the same turn tries before this one. */
  earlier: Kick | null;
  /** Another test that ends in the same rotation. */
  next: Kick | null;
}

@unmanaged
export class Shape {
  /** Its rows, with empty bands on either side, so that one load puts them at any row of a band. */
  private bandBelow: v128;
  rows: v128;
  private bandAbove: v128;
  /** For each cell, the entry of `SHIFTED` that moves it to the corner. */
  cell0: usize;
  cell1: usize;
  cell2: usize;
  cell3: usize;
  /** Its planes. A rotation that copies another's cells shares that one's `fits`. */
  fits: usize;
  reached: usize;
  rotation: i32;
  original: Shape;
  /** The next rotation that is its own original. */
  nextDistinct: Shape | null;
  kicks: Kick | null;
  height: i32;
  centreX: i32;
  centreY: i32;
  /** The way that a T points. */
  pointX: i32;
  pointY: i32;
}

@unmanaged
export class Piece {
  straightDrops: i32;
  turns: bool;
  spinsByCorners: bool;
  spinsWhenStuck: bool;
  maxDrop: i32;
  maxRise: i32;
  maxCentreY: i32;
  highestCentre: i32;
}

const SHAPE_SIZE: i32 = 128;
const PIECE_SIZE: i32 = 32;
const KICK_SIZE: i32 = 32;
/** A shape can be turned into in three ways, each with up to 17 tests. */
const MAX_KICKS: i32 = 28 * 3 * 17;

/** Everything below lies in one block, so that the host can switch rule sets with one copy. */
export const TABLES: usize = memory.data(8192 + MAX_KICKS * KICK_SIZE, 16);
const FULL_ROW: usize = TABLES;
const ROW_COUNT: usize = TABLES + BAND;
const PIECES: usize = TABLES + 2 * BAND;
const SHAPES: usize = PIECES + 7 * PIECE_SIZE;
const KICKS: usize = SHAPES + 28 * SHAPE_SIZE;
let nextKick: usize = KICKS;

export function fullRows(): v128 {
  return v128.load(FULL_ROW);
}

/** Visible and hidden rows together. */
export function rowCount(): i32 {
  return load<i32>(ROW_COUNT);
}

export function pieceAt(piece: i32): Piece {
  return changetype<Piece>(PIECES + piece * PIECE_SIZE);
}

export function shapeAt(piece: i32, rotation: i32): Shape {
  return changetype<Shape>(SHAPES + (piece * 4 + rotation) * SHAPE_SIZE);
}

/** Begins a rule set. */
export function defineField(width: i32, rows: i32): void {
  memory.fill(TABLES, 0, KICKS - TABLES);
  nextKick = KICKS;
  v128.store(FULL_ROW, i16x8.splat(<i16>(((<i32>1) << width) - 1)));
  store<i32>(ROW_COUNT, rows);
}

export function definePiece(
  index: i32,
  straightDrops: i32,
  turns: bool,
  spinsByCorners: bool,
  spinsWhenStuck: bool,
  maxDrop: i32,
  maxRise: i32,
  maxCentreY: i32,
  highestCentre: i32,
): void {
  const piece = pieceAt(index);
  piece.straightDrops = straightDrops;
  piece.turns = turns;
  piece.spinsByCorners = spinsByCorners;
  piece.spinsWhenStuck = spinsWhenStuck;
  piece.maxDrop = maxDrop;
  piece.maxRise = maxRise;
  piece.maxCentreY = maxCentreY;
  piece.highestCentre = highestCentre;
}

/** Takes a piece's rotations in order. `box` has bit `y * 4 + x` set for each cell. */
export function defineShape(
  piece: i32,
  rotation: i32,
  original: i32,
  box: i32,
  centreX: i32,
  centreY: i32,
): void {
  const shape = shapeAt(piece, rotation);
  const address = changetype<usize>(shape);
  shape.fits = FITS + original * PLANE;
  shape.reached = REACHED + rotation * PLANE;
  shape.rotation = rotation;
  shape.original = shapeAt(piece, original);
  shape.centreX = centreX;
  shape.centreY = centreY;
  for (let index = 0; index < 4; index++, box &= box - 1) {
    const x = ctz(box) & 3;
    const y = ctz(box) >> 2;
    const row = address + offsetof<Shape>("rows") + y * ROW;
    store<u16>(row, (<i32>load<u16>(row)) | (1 << x));
    store<usize>(address + offsetof<Shape>("cell0") + index * 4, SHIFTED + ctz(box) * BAND);
    shape.height = y + 1;
    shape.pointX += x - centreX;
    shape.pointY += y - centreY;
  }
  if (original != rotation || rotation == 0) return;
  let last = shapeAt(piece, 0);
  while (last.nextDistinct) last = last.nextDistinct!;
  last.nextDistinct = shape;
}

/** Takes each turn's tests in order. Returns the address at which the tables now end. */
export function defineKick(
  piece: i32,
  rotation: i32,
  from: i32,
  dx: i32,
  dy: i32,
  isFirst: bool,
  isFifth: bool,
): usize {
  const shape = shapeAt(piece, rotation);
  const kick = changetype<Kick>(nextKick);
  kick.sources = REACHED + from * PLANE - dy * ROW;
  // A vector shift counts modulo 16. No field is wider than 15, so 15 is as good as any more.
  kick.left = min(max(-dx, 0), 15);
  kick.right = min(max(dx, 0), 15);
  kick.up = dy * ROW;
  kick.isFifth = isFifth;
  kick.earlier = isFirst ? null : shape.kicks;
  kick.next = shape.kicks;
  shape.kicks = kick;
  return (nextKick += KICK_SIZE);
}
