// The seven features of a stack, as `src/movegen/features.ts` defines them.
import {
  and,
  any,
  BAND,
  bandOf,
  count,
  down1,
  down2,
  down4,
  leftBy,
  none,
  or,
  rightBy,
  ROW,
  up1,
  up2,
  up4,
  without,
} from "./bands";
import { fullRows } from "./tables";

/** Filled cells with an empty cell somewhere below. */
function holeDepthOf(stack: usize, top: i32): i32 {
  let depth = 0;
  let below = none();
  for (let at = 0; at < top * ROW; at += BAND) {
    const rows = v128.load(stack + at);
    let hollow = v128.not(rows);
    hollow = or(hollow, up1(hollow, none()));
    hollow = or(hollow, up2(hollow, none()));
    hollow = or(or(hollow, up4(hollow, none())), below);
    depth += count(and(rows, hollow));
    below = i16x8.shuffle(hollow, hollow, 7, 7, 7, 7, 7, 7, 7, 7);
  }
  return depth;
}

/** Writes the features at `out`, as 32-bit integers. */
export function measure(stack: usize, top: i32, out: usize): void {
  const full = fullRows();
  const rightWall = without(full, leftBy(full, 1));
  // The floor is the one row without a gap, so it starts the count at one.
  let gaps = 1;
  let ceilings = 0;
  let holes = 0;
  let wells = 0;
  let rowsWithHoles = 0;
  // Where neighbours are level, and where the right one is 1 or 2 higher or lower.
  let level = none();
  let higher1 = none();
  let higher2 = none();
  let lower1 = none();
  let lower2 = none();

  let rowsAbove = none();
  let coverAbove = none();
  let peaksAbove = none();
  // The bands are taken a row lower than usual, so that the floor is the peak of an empty column.
  for (let at = bandOf(top); at >= 0; at -= BAND) {
    const rows = and(full, up1(v128.load(stack + at), v128.load(stack + at - BAND)));
    const empty = v128.xor(rows, full);
    const justAbove = down1(rows, rowsAbove);
    let cover = or(justAbove, down1(justAbove, none()));
    cover = or(cover, down2(cover, none()));
    cover = or(or(cover, down4(cover, none())), coverAbove);

    const peaks = without(rows, cover);
    const peaks1 = down1(peaks, peaksAbove);
    const peaks2 = down2(peaks, peaksAbove);
    const nextPeaks = leftBy(peaks, 1);
    level = or(level, and(peaks, nextPeaks));
    higher1 = or(higher1, and(peaks, leftBy(peaks1, 1)));
    higher2 = or(higher2, and(peaks, leftBy(peaks2, 1)));
    lower1 = or(lower1, and(peaks1, nextPeaks));
    lower2 = or(lower2, and(peaks2, nextPeaks));

    const covered = and(empty, cover);
    holes += count(covered);
    ceilings += count(and(empty, justAbove));
    rowsWithHoles += 8 - popcnt(i16x8.bitmask(i16x8.eq(covered, none())));

    const gapStarts = without(empty, rightBy(empty, 1));
    gaps += count(gapStarts) - 8;
    let well = and(gapStarts, or(leftBy(rows, 1), rightWall));
    // Few wells are over three deep, so with three rows a turn the processor seldom guesses wrong.
    let below = stack + at - 4 * ROW;
    do {
      const twoDeep = without(well, v128.load(below, 2 * ROW));
      const threeDeep = without(twoDeep, v128.load(below, ROW));
      wells += count(well) + count(twoDeep) + count(threeDeep);
      well = without(threeDeep, v128.load(below));
      below -= 3 * ROW;
    } while (any(well));

    rowsAbove = rows;
    peaksAbove = peaks;
    coverAbove = i16x8.shuffle(cover, cover, 0, 0, 0, 0, 0, 0, 0, 0);
  }

  const steps = i32(any(higher1)) + i32(any(higher2)) + i32(any(lower1)) + i32(any(lower2));
  store<i32>(out, 2 * gaps, 0);
  store<i32>(out, 2 * ceilings, 4);
  store<i32>(out, holes, 8);
  store<i32>(out, wells, 12);
  store<i32>(out, holeDepthOf(stack, top), 16);
  store<i32>(out, rowsWithHoles, 20);
  store<i32>(out, i32(any(level)) + steps, 24);
}
