import { NOT_TURNED, TURNED, TURNED_BY_FIFTH_TEST } from "../play/core.js";
import { type Footprint, THREE_CORNERS, TWO_IN_FRONT } from "./footprint.js";
import { bottomOf, FULL_SPIN, lastMoveOf, leftOf, MINI_SPIN, NO_SPIN, rotationOf } from "./move.js";
import { FIFTH_TEST, fits, OTHER_TESTS, stepsInto, turnsInto, wordAt } from "./positions.js";
import type { Stack } from "./stack.js";

/** Sorts a row of `resting` positions by each spin that some last move gives them. */
export function sortBySpin(
  piece: { readonly spinsByCorners: boolean; readonly spinsWhenStuck: boolean },
  stack: Stack,
  start: number,
  footprint: Footprint,
  y: number,
  resting: number,
  bySpin: Int32Array,
): void {
  const open = fits[wordAt(footprint.original, y)]!;
  const canMove = (open << 1) | (open >> 1) | fits[wordAt(footprint.original, y + 1)]!;
  const cornered = piece.spinsByCorners ? footprint.cornersAt(stack, y, THREE_CORNERS) : 0;
  const judged = resting & (piece.spinsWhenStuck ? cornered | ~canMove : cornered);
  bySpin[NO_SPIN] = resting;
  bySpin[MINI_SPIN] = bySpin[FULL_SPIN] = 0;
  if (judged === 0) return;

  const enterable = judged & open;
  let unturned = enterable & stepsInto(footprint.rotation, y);
  let byFifthTest = turnsInto(footprint, y, enterable, FIFTH_TEST);
  let byOtherTests = turnsInto(footprint, y, enterable, OTHER_TESTS);
  if (rotationOf(start) === footprint.rotation && bottomOf(start) === y) {
    const here = judged & (1 << leftOf(start));
    if (lastMoveOf(start) === NOT_TURNED) unturned |= here;
    if (lastMoveOf(start) === TURNED) byOtherTests |= here;
    if (lastMoveOf(start) === TURNED_BY_FIFTH_TEST) byFifthTest |= here;
  }
  const front = cornered & footprint.cornersAt(stack, y, TWO_IN_FRONT);
  bySpin[NO_SPIN] = (resting & ~judged) | unturned;
  bySpin[MINI_SPIN] = (byOtherTests & ~front) | (byFifthTest & ~cornered);
  bySpin[FULL_SPIN] = (byOtherTests & front) | (byFifthTest & cornered);
}
