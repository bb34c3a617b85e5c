// The sets of positions that the generator works on. A position is a rotation and a corner. A set
// has one word for each rotation and row, with bit x for the corner in column x, so each step below
// moves the piece from a whole row of positions at once.
//
// The word for a rotation and row is at `wordAt(rotation, row)`. Words below the floor stay empty,
// so a kick through it needs no test. One search runs at a time, so all share the same two sets,
// which V8 can then address as constants.
import { spread } from "./bits.js";
import type { Footprint } from "./footprint.js";

/** More rows than the rules let a turn move a corner. */
const PADDING = 32;
const WORDS_PER_ROTATION = 256;

export const wordAt = (rotation: number, row: number) =>
  (rotation * WORDS_PER_ROTATION + PADDING + row) | 0;

/** Where the piece fits. Rotations that have the same cells use the words of their `original`. */
export const fits = /* @__PURE__ */ new Int32Array(4 * WORDS_PER_ROTATION);
/** Where it has been found to get to. */
export const reached = /* @__PURE__ */ new Int32Array(4 * WORDS_PER_ROTATION);

/** Values for `turnsInto`. */
const ANY_TEST = 0;
export const FIFTH_TEST = 1;
export const OTHER_TESTS = 2;

/** Which of the `wanted` positions, all of which fit, a turn leads to from one that is reached. */
export function turnsInto(
  { kicks, original }: Footprint,
  y: number,
  wanted: number,
  by: number,
): number {
  let found = 0;
  for (let index = 0; index < kicks.length; index++) {
    const kick = kicks[index]!;
    const row = y - kick.up;
    let sources = reached[wordAt(kick.from, row)]! & ((wanted << kick.left) >> kick.right);
    // A turn takes the first test that fits.
    for (let test = kick.earlier; sources !== 0 && test !== null; test = test.earlier) {
      sources &= ~((fits[wordAt(original, row + test.up)]! << test.left) >> test.right);
    }
    if (sources === 0 || (by !== ANY_TEST && kick.isFifth !== (by === FIFTH_TEST))) continue;
    found |= (sources >> kick.left) << kick.right;
    if (found === wanted) break;
  }
  return found;
}

/** The positions in a row that a shift or a fall leads to, whether or not they fit. */
export function stepsInto(rotation: number, y: number): number {
  const at = wordAt(rotation, y);
  return (reached[at]! << 1) | (reached[at]! >> 1) | reached[at + 1]!;
}

/** Adds what a row can be entered at by now, and slides along it. Returns whether it gained. */
export function enterRow(footprint: Footprint, y: number): boolean {
  const at = wordAt(footprint.rotation, y);
  const open = fits[wordAt(footprint.original, y)]!;
  const known = reached[at]!;
  if ((open & ~known) === 0) return false;
  let found = (known | stepsInto(footprint.rotation, y)) & open;
  if (found !== known) found = spread(found, open);
  if (found !== open) {
    const turned = turnsInto(footprint, y, open & ~found, ANY_TEST);
    if (turned !== 0) found |= spread(turned, open);
  }
  reached[at] = known | found;
  return (found & ~known) !== 0;
}
