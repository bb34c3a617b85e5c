/** A tetromino, by the letter that it looks like. */
export type PieceType = "I" | "O" | "T" | "J" | "L" | "S" | "Z";

/** A cell, or an offset between cells: x to the right and y up, from 0 at the bottom left. */
export type Cell = readonly [x: number, y: number];

/** Clockwise quarter turns from the spawn state. SRS calls these 0, R, 2 and L. */
export type Rotation = 0 | 1 | 2 | 3;

/** Whether a lock was a spin, and of which kind. Only a T spins, unless the rules have `allSpins`. */
export type Spin = "none" | "mini" | "full";

/** A piece on the field. */
export interface Piece {
  /** Which tetromino it is. */
  readonly type: PieceType;
  /** The four cells that it covers. Some may be above the visible rows. */
  readonly cells: readonly Cell[];
  /** Its state in {@link Rules.shapes}. */
  readonly rotation: Rotation;
  /** The column of its centre. */
  readonly x: number;
  /** The row of its centre. */
  readonly y: number;
}

/**
 * The seven pieces, in the order in which {@link Game.writeField} numbers them from 1.
 *
 * @example
 * ```ts
 * import { PIECE_TYPES } from "@x/tetris-engine";
 *
 * console.log(PIECE_TYPES.join("")); // => IOTJLSZ
 * ```
 */
export const PIECE_TYPES: readonly PieceType[] = Object.freeze(["I", "O", "T", "J", "L", "S", "Z"]);

/** Inside the engine, a piece or a filled cell is its index in this string. */
export const CELL_LETTERS = "IOTJLSZG";
export const T_PIECE = 2;
export const GARBAGE = 7;
export const NO_PIECE = -1;

export const ROTATIONS: readonly Rotation[] = [0, 1, 2, 3];
export const SPINS: readonly Spin[] = ["none", "mini", "full"];

/** A record with one value for each piece. */
export const byPiece = <T>(make: (type: PieceType) => T) =>
  Object.fromEntries(PIECE_TYPES.map((type) => [type, make(type)])) as Record<PieceType, T>;
