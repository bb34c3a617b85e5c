// One rule set's shapes and kicks. `src/simd/define-rules.ts` fills them in through the `define`
// functions, and the fields mean what those of the same names in `src/movegen/` do.
import { BAND, PADDING, PLANE, ROW } from "./bands";

/** By rotation: where the piece fits, and where it has been found to get to. */
const FITS: usize = memory.data(4 * PLANE, 16) + PADDING;
export const REACHED: usize = memory.data(4 * PLANE, 16) + PADDING;
/** A band's free cells, moved left by dx and down by dy, at `(dy * 4 + dx) * BAND`. */
export const SHIFTED: usize = memory.data(16 * BAND, 16);

/**
 * A plane, moved by some rows and columns. A lane shift by a variable count is slow, so the columns
 * are a multiplication. That only moves right, so every view is `margin()` columns right of true.
 */
@unmanaged
export class View {
  factor: v128;
  plane: usize;
}

/**
 * One turn into a rotation, seen from where the piece lands. A test lands it there if it was at the
 * test's source, and none of the earlier tests fits. So the record is followed, for each test, by a
 * `View` of its source and one of each earlier test. There are at least five, padded with blanks.
 */
@unmanaged
export class Turn {
  /** The address after its last view. */
  end: usize;
  tests: i32;
  isHalf: bool;
}

@unmanaged
export class Shape {
  /** Its rows, with empty bands on either side, so that one load puts them at any row of a band. */
  private bandBelow: v128;
  rows: v128;
  private bandAbove: v128;
  /** A band of its positions above the stack. */
  sky: v128;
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
  /** The `Turn`s that end in this rotation. */
  turns: usize;
  turnsEnd: usize;
  height: i8;
  centreX: i8;
  centreY: i8;
  /** The way that a T points. */
  pointX: i8;
  pointY: i8;
}

/** Whether a piece turns just as SRS's J, L, S, T and Z do, or as its I does, with no half turn. */
export enum Kicks {
  Other,
  Srs,
  SrsI,
}

@unmanaged
export class Piece {
  kicks: Kicks;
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
/** The size of a `Turn`, and of a `View`. */
export const RECORD: i32 = 32;
/** A shape can be turned into in three ways, each with up to 17 tests, which make 153 views. */
const MAX_RECORDS: i32 = 28 * 3 * 154;

/** Everything below lies in one block, so that the host can switch rule sets with one copy. */
export const TABLES: usize = memory.data(8192 + MAX_RECORDS * RECORD, 16);
const FULL_ROW: usize = TABLES;
const ROW_COUNT: usize = TABLES + BAND;
const MARGIN: usize = ROW_COUNT + 4;
const PIECES: usize = TABLES + 2 * BAND;
const SHAPES: usize = PIECES + 7 * PIECE_SIZE;
const TURNS: usize = SHAPES + 28 * SHAPE_SIZE;
let lastShape: usize = 0;
let lastTurn: usize = 0;
let nextRecord: usize = TURNS;

export function fullRows(): v128 {
  return v128.load(FULL_ROW);
}

/** Visible and hidden rows together. */
export function rowCount(): i32 {
  return load<i32>(ROW_COUNT);
}

/** The bits of a lane that a row leaves spare. */
export function margin(): i32 {
  return load<i32>(MARGIN);
}

export function pieceAt(piece: i32): Piece {
  return changetype<Piece>(PIECES + piece * PIECE_SIZE);
}

export function shapeAt(piece: i32, rotation: i32): Shape {
  return changetype<Shape>(SHAPES + (piece * 4 + rotation) * SHAPE_SIZE);
}

/** Begins a rule set. */
export function defineField(width: i32, rows: i32): void {
  memory.fill(TABLES, 0, TURNS - TABLES);
  nextRecord = TURNS;
  store<i32>(MARGIN, 16 - width);
  v128.store(FULL_ROW, i16x8.splat(<i16>(((<i32>1) << width) - 1)));
  store<i32>(ROW_COUNT, rows);
}

export function definePiece(
  index: i32,
  kicks: Kicks,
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
  piece.kicks = kicks;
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
  const address = (lastShape = changetype<usize>(shape));
  shape.fits = FITS + original * PLANE;
  shape.reached = REACHED + rotation * PLANE;
  shape.rotation = rotation;
  shape.original = shapeAt(piece, original);
  shape.centreX = <i8>centreX;
  shape.centreY = <i8>centreY;
  shape.sky = fullRows();
  shape.turns = shape.turnsEnd = nextRecord;
  for (let index = 0; index < 4; index++, box &= box - 1) {
    const x = ctz(box) & 3;
    const y = ctz(box) >> 2;
    const row = address + offsetof<Shape>("rows") + y * ROW;
    store<u16>(row, (<i32>load<u16>(row)) | (1 << x));
    store<usize>(address + offsetof<Shape>("cell0") + index * 4, SHIFTED + ctz(box) * BAND);
    shape.sky = v128.and(shape.sky, i16x8.shr_u(fullRows(), x));
    shape.height = <i8>(y + 1);
    shape.pointX += <i8>(x - centreX);
    shape.pointY += <i8>(y - centreY);
  }
  if (original != rotation || rotation == 0) return;
  let last = shapeAt(piece, 0);
  while (last.nextDistinct) last = last.nextDistinct!;
  last.nextDistinct = shape;
}

/** Begins a turn into the shape that was defined last. Its views follow. */
export function defineTurn(tests: i32, isHalf: bool): void {
  lastTurn = nextRecord;
  changetype<Turn>(lastTurn).tests = tests;
  changetype<Turn>(lastTurn).isHalf = isHalf;
  nextRecord += RECORD;
}

/** Adds a view of a rotation's positions, moved by (dx, dy). Returns where the tables now end. */
export function defineView(isSource: bool, rotation: i32, dx: i32, dy: i32): usize {
  const view = changetype<View>(nextRecord);
  const shift = margin() + dx;
  view.factor = i16x8.splat(<i16>(shift < 0 || shift > 15 ? 0 : (<i32>1) << shift));
  view.plane = (isSource ? REACHED : FITS) + rotation * PLANE - dy * ROW;
  nextRecord += RECORD;
  return (changetype<Turn>(lastTurn).end = changetype<Shape>(lastShape).turnsEnd = nextRecord);
}
