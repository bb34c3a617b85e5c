// A move is a placement packed into one integer, so that a search allocates nothing. From the
// lowest bit: the corner's column (5 bits) and row (6), the rotation (2), and the spin (2).
import type { Shape, Tables } from "../rules/tables.js";

/** Where a piece is when a search begins. */
export interface Start {
  readonly shape: Shape;
  readonly left: number;
  readonly bottom: number;
  readonly lastMove: number;
}

/** Indexes into `SPINS`. */
export const NO_SPIN = 0;
export const MINI_SPIN = 1;
export const FULL_SPIN = 2;

export const packMove = (rotation: number, left: number, bottom: number, spin: number) =>
  left | (bottom << 5) | (rotation << 11) | (spin << 13);

export const leftOf = (move: number) => move & 31;
export const bottomOf = (move: number) => (move >> 5) & 63;
export const rotationOf = (move: number) => (move >> 11) & 3;
export const spinIndexOf = (move: number) => move >> 13;
export const withoutSpin = (move: number) => move & 0x1fff;

/** Appends a move for each column in `lefts`, given the one for column 0. Returns the new count. */
export function appendMoves(out: Int32Array, count: number, move: number, lefts: number): number {
  for (; lefts !== 0; lefts &= lefts - 1) out[count++] = move | (31 - Math.clz32(lefts & -lefts));
  return count;
}

/** A list with room for any piece's moves: every corner, rotation and spin. */
export const newMoveList = ({ rules, rows }: Tables) => new Int32Array(rules.width * rows * 4 * 3);
