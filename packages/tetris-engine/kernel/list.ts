// Writes placements out as moves, in the order of `src/movegen/generator.ts`.
import { BAND, bandOf, count, none, PLANE, ROW } from "./bands";
import { land, LANDED, restingIn, SPIN } from "./land";
import { Shape, shapeAt } from "./tables";

/** For each byte, the indexes of its set bits, in eight 32-bit words. */
const BIT_INDEXES: usize = memory.data(256 * 32, 16);
/** A band of all four rotations, with each row's four words side by side. */
const INTERLEAVED: usize = memory.data(4 * BAND, 16);
/** For each byte of that, the move that its lowest bit stands for. */
const FIRST_MOVES: usize = memory.data(4 * BAND * 4, 16);

for (let byte = 0; byte < 256; byte++) append(BIT_INDEXES + byte * 32, byte, 0, 0);
for (let byte = 0; byte < 4 * BAND; byte++) {
  store<i32>(FIRST_MOVES + byte * 4, ((byte & 1) << 3) | ((byte >> 3) << 5) | ((byte & 6) << 10));
}

/** Stores two rows of `INTERLEAVED`. Returns a bit for each of their bytes that is empty. */
function storeRows(offset: i32, rows: v128): u64 {
  v128.store(INTERLEAVED + offset, rows);
  return (<u64>i8x16.bitmask(i8x16.eq(rows, none()))) << offset;
}

/** Appends a band's moves that have no spin. It has one loop, whose end is the only wrong guess. */
function appendBand(end: usize, at: i32): usize {
  const up = v128.load(LANDED + at);
  const right = v128.load(LANDED + at, PLANE);
  const down = v128.load(LANDED + at, 2 * PLANE);
  const left = v128.load(LANDED + at, 3 * PLANE);
  const lowFirst = i16x8.shuffle(up, right, 0, 8, 1, 9, 2, 10, 3, 11);
  const lowRest = i16x8.shuffle(down, left, 0, 8, 1, 9, 2, 10, 3, 11);
  const highFirst = i16x8.shuffle(up, right, 4, 12, 5, 13, 6, 14, 7, 15);
  const highRest = i16x8.shuffle(down, left, 4, 12, 5, 13, 6, 14, 7, 15);
  const empty =
    storeRows(0, i32x4.shuffle(lowFirst, lowRest, 0, 4, 1, 5)) |
    storeRows(BAND, i32x4.shuffle(lowFirst, lowRest, 2, 6, 3, 7)) |
    storeRows(2 * BAND, i32x4.shuffle(highFirst, highRest, 0, 4, 1, 5)) |
    storeRows(3 * BAND, i32x4.shuffle(highFirst, highRest, 2, 6, 3, 7));
  const firstRow = i32x4.splat((at / ROW) << 5);
  for (let bytes = ~empty; bytes != 0; bytes &= bytes - 1) {
    const index = <usize>ctz(bytes);
    const columns = <usize>load<u8>(INTERLEAVED + index);
    const first = i32x4.add(v128.load32_splat(FIRST_MOVES + index * 4), firstRow);
    v128.store(end, i32x4.add(first, v128.load(BIT_INDEXES + columns * 32)));
    v128.store(end, i32x4.add(first, v128.load(BIT_INDEXES + columns * 32, 16)), 16);
    end += 4 * popcnt(columns);
  }
  return end;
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
export function listByRotation(piece: i32, top: i32, out: usize): i32 {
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
export function listByRow(
  stack: usize,
  top: i32,
  piece: i32,
  start: i32,
  spins: bool,
  out: usize,
): i32 {
  let end = out;
  for (let at = 0; at <= bandOf(top); at += BAND) {
    const spinCount = land(stack, piece, at, start, spins);
    if (out == 0) {
      for (let plane = 0; plane < 4 * spinCount; plane++) {
        end += 4 * count(v128.load(LANDED + plane * PLANE + at));
      }
      continue;
    }
    if (spinCount == 1) {
      end = appendBand(end, at);
      continue;
    }
    for (let y = at / ROW; y <= min(top, at / ROW + 7); y++) {
      const row = LANDED + y * ROW;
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
