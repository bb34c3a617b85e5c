// The SIMD kernel, in AssemblyScript: these are its exports. Start reading at `bands.ts`.
// `pnpm kernel` compiles it into `src/simd/bytes.ts`, and `src/simd/` is its one caller.
import { PADDING, PLANE, ROW } from "./bands";
import { measure } from "./features";
import { generate } from "./generate";
import { erodedCells, lock } from "./lock";
import { bottomOf, leftOf } from "./move";
import { shapeAt } from "./tables";

export { defineField, defineTurn, definePiece, defineShape, defineView, TABLES } from "./tables";

/** Every corner of the largest field, in every rotation and with every spin. */
const MAX_MOVES: i32 = 13 * 64 * 4 * 3;
const MAX_QUEUE: i32 = 64;
/** The eroded cells, then the stack's seven features. */
const MEASURES_SIZE: i32 = 8 * 4;

/** The host writes a stack here. The planes after it are for the stacks that follow from it. */
export const STACK: usize = memory.data((MAX_QUEUE + 1) * PLANE, 16) + PADDING;
export const MOVES: usize = memory.data(MAX_MOVES * 4, 16);
export const MEASURES: usize = memory.data(MAX_MOVES * MEASURES_SIZE, 16);
/** For `perft`, the host writes each piece here, and then where it starts. */
export const QUEUE: usize = memory.data(MAX_QUEUE * 8, 16);

// Below every stack is a floor of full rows.
for (let ply = 0; ply <= MAX_QUEUE; ply++) memory.fill(STACK + ply * PLANE - PADDING, 255, PADDING);

/** Lists a piece's moves in `MOVES`. Returns how many there are. */
export function listMoves(top: i32, piece: i32, start: i32, tellSpins: bool): i32 {
  return generate(STACK, top, piece, start, tellSpins, MOVES);
}

/** Writes the stack's features to the first entry of `MEASURES`. */
export function measureStack(top: i32): void {
  measure(STACK, top, MEASURES + 4);
}

/** Lists a piece's moves, and writes an entry of `MEASURES` for what each leaves. */
export function measureMoves(top: i32, piece: i32, start: i32, tellSpins: bool): i32 {
  const count = listMoves(top, piece, start, tellSpins);
  for (let index = 0; index < count; index++) {
    const out = MEASURES + index * MEASURES_SIZE;
    const topAfter = lock(STACK + PLANE, STACK, top, piece, load<i32>(MOVES + 4 * index));
    store<i32>(out, erodedCells);
    measure(STACK + PLANE, topAfter, out + 4);
  }
  return count;
}

function countMoves(entry: usize, stack: usize, top: i32, spins: bool, out: usize): i32 {
  const piece = load<i32>(entry);
  const start = load<i32>(entry, 4);
  if (bottomOf(start) < top) {
    const cells = i16x8.shl(shapeAt(piece, 0).rows, leftOf(start));
    if (v128.any_true(v128.and(cells, v128.load(stack + bottomOf(start) * ROW)))) return 0;
  }
  return generate(stack, top, piece, start, spins, out);
}

function countLeaves(
  entry: usize,
  last: usize,
  stack: usize,
  top: i32,
  spins: bool,
  moves: usize,
): i64 {
  const piece = load<i32>(entry);
  const end = moves + 4 * countMoves(entry, stack, top, spins, moves);
  const next = entry + 8;
  const after = stack + PLANE;
  let leaves: i64 = 0;
  for (let move = moves; move < end; move += 4) {
    const topAfter = lock(after, stack, top, piece, load<i32>(move));
    if (next == last) leaves += countMoves(next, after, topAfter, spins, 0);
    else leaves += countLeaves(next, last, after, topAfter, spins, end);
  }
  return leaves;
}

/** Counts the ways to place the first `length` pieces of `QUEUE`. */
export function perft(top: i32, length: i32, spins: bool): f64 {
  if (length == 1) return countMoves(QUEUE, STACK, top, spins, 0);
  // The room for measures is free, and holds more moves than any queue has on one line of play.
  return <f64>countLeaves(QUEUE, QUEUE + 8 * (length - 1), STACK, top, spins, MEASURES);
}
