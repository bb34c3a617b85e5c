// A move is a placement packed into one integer, so that a search allocates nothing. From the
// lowest bit: the corner's column (5 bits) and row (6), the rotation (2), and the spin (2). A
// cursor's moves go on with whether the hold is used (1) and the piece (3).
//
// A start, where a piece is when a search begins, is packed alike, with `Core.lastMove` as its spin.
import type { Tables } from "../rules/tables.js";

/** The start of a piece that can't appear. */
export const NO_START = -1;

/** Indexes into `SPINS`. */
export const NO_SPIN = 0;
export const MINI_SPIN = 1;
export const FULL_SPIN = 2;

export const packMove = (rotation: number, left: number, bottom: number, spin: number) =>
  left | (bottom << 5) | (rotation << 11) | (spin << 13);

export const leftOf = (move: number) => move & 31;
export const bottomOf = (move: number) => (move >> 5) & 63;
export const rotationOf = (move: number) => (move >> 11) & 3;
export const spinIndexOf = (move: number) => (move >> 13) & 3;
export const lastMoveOf = (start: number) => start >> 13;

/** What a cursor adds to a move of this piece. */
export const tagFor = (piece: number, hold: boolean) => (piece << 16) | (hold ? 1 << 15 : 0);
export const usesHold = (move: number) => (move & (1 << 15)) !== 0;
export const pieceIndexOf = (move: number) => move >> 16;
export const withoutSpin = (move: number) => move & ~(3 << 13);

/** Appends a move for each column in `lefts`, given the one for column 0. Returns the new count. */
export function appendMoves(out: Int32Array, count: number, move: number, lefts: number): number {
  for (; lefts !== 0; lefts &= lefts - 1) out[count++] = move | (31 - Math.clz32(lefts & -lefts));
  return count;
}

/**
 * The most moves that a piece can have. Of two positions one above the other, only one can rest,
 * unless the piece starts inside the stack.
 */
export const mostMoves = ({ rules, rows }: Tables) =>
  (rules.width * ((rows + 1) >> 1) * 4 + 1) * (rules.spins ? 3 : 1);
