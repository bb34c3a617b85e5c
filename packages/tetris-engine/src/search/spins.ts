import { NOT_TURNED, TURNED, TURNED_BY_FIFTH_TEST } from "../play/core.js";
import type { Footprint } from "./footprint.js";
import { FULL_SPIN, MINI_SPIN, NO_SPIN, type Start } from "./move.js";
import { FIFTH_TEST, fits, OTHER_TESTS, stepsInto, turnsInto, wordAt } from "./positions.js";
import type { Stack } from "./stack.js";

/** Sorts a row of a T's `resting` positions by each spin that some last move gives them. */
export function sortBySpin(
  stack: Stack,
  start: Start,
  footprint: Footprint,
  y: number,
  resting: number,
  bySpin: Int32Array,
): void {
  const { three, front } = footprint.cornersAt(stack, y);
  const cornered = resting & three;
  bySpin[NO_SPIN] = resting;
  bySpin[MINI_SPIN] = bySpin[FULL_SPIN] = 0;
  if (cornered === 0) return;

  const enterable = cornered & fits[wordAt(footprint.twin, y)]!;
  let unturned = enterable & stepsInto(footprint.rotation, y);
  let byFifthTest = turnsInto(footprint, y, enterable, FIFTH_TEST);
  let byOtherTests = turnsInto(footprint, y, enterable, OTHER_TESTS);
  if (start.shape === footprint.shape && start.bottom === y) {
    const here = cornered & (1 << start.left);
    if (start.lastMove === NOT_TURNED) unturned |= here;
    if (start.lastMove === TURNED) byOtherTests |= here;
    if (start.lastMove === TURNED_BY_FIFTH_TEST) byFifthTest |= here;
  }
  bySpin[NO_SPIN] = (resting & ~cornered) | unturned;
  bySpin[MINI_SPIN] = byOtherTests & ~front;
  bySpin[FULL_SPIN] = byFifthTest | (byOtherTests & front);
}
