// The kernel's data layout, and the few vector operations that the rest is written in.
//
// A row of the field is 16 bits, with bit x for column x. A "band" is eight rows, starting at a
// multiple of eight, and is one 128-bit vector with the lowest row in lane 0. So moving sideways is
// a shift of every lane, and moving up or down is a shuffle of lanes, or a load from a row away.
//
// A "plane" is 64 rows in memory, with 32 more on either side so that no kick or corner can read
// outside it. Its address is that of row 0, and a band is named by its byte offset, `at`. A plane
// holds either a stack's cells, or a set of positions of one rotation of a piece: there, bit x of
// row y stands for the piece with the bottom left corner of its box at (x, y).

export const ROW: i32 = 2;
export const BAND: i32 = 16;
export const PLANE: i32 = 256;
export const PADDING: i32 = 64;

/** The band that holds row `y`. */
export function bandOf(y: i32): i32 {
  return (y >> 3) * BAND;
}

export function none(): v128 {
  return i16x8(0, 0, 0, 0, 0, 0, 0, 0);
}

export function all(): v128 {
  return i16x8(-1, -1, -1, -1, -1, -1, -1, -1);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function without(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

export function any(set: v128): bool {
  return v128.any_true(set);
}

export function count(set: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(set, 0)) + popcnt(i64x2.extract_lane(set, 1)));
}

export function leftBy(set: v128, columns: i32): v128 {
  return i16x8.shr_u(set, columns);
}

export function rightBy(set: v128, columns: i32): v128 {
  return i16x8.shl(set, columns);
}

export function sideways(set: v128): v128 {
  return or(leftBy(set, 1), rightBy(set, 1));
}

// These move a band down or up by some rows. The next band supplies the rows that come in.

export function down1(band: v128, above: v128): v128 {
  return i16x8.shuffle(band, above, 1, 2, 3, 4, 5, 6, 7, 8);
}

export function down2(band: v128, above: v128): v128 {
  return i16x8.shuffle(band, above, 2, 3, 4, 5, 6, 7, 8, 9);
}

export function down3(band: v128, above: v128): v128 {
  return i16x8.shuffle(band, above, 3, 4, 5, 6, 7, 8, 9, 10);
}

export function down4(band: v128, above: v128): v128 {
  return i16x8.shuffle(band, above, 4, 5, 6, 7, 8, 9, 10, 11);
}

export function up1(band: v128, below: v128): v128 {
  return i16x8.shuffle(below, band, 7, 8, 9, 10, 11, 12, 13, 14);
}

export function up2(band: v128, below: v128): v128 {
  return i16x8.shuffle(below, band, 6, 7, 8, 9, 10, 11, 12, 13);
}

export function up3(band: v128, below: v128): v128 {
  return i16x8.shuffle(below, band, 5, 6, 7, 8, 9, 10, 11, 12);
}

export function up4(band: v128, below: v128): v128 {
  return i16x8.shuffle(below, band, 4, 5, 6, 7, 8, 9, 10, 11);
}
