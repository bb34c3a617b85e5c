import type { PieceType, Spin } from "../rules/pieces.js";

/** A placement, as the protocol writes it. Whether the piece comes through the hold is implied. */
export interface TbpMove {
  /** Where the piece locks. */
  readonly location: {
    /** Which piece it is. */
    readonly type: PieceType;
    /** Its rotation state: north at spawn, then clockwise. */
    readonly orientation: "north" | "east" | "south" | "west";
    /** The column of its centre, which for I and O is not the engine's. */
    readonly x: number;
    /** The row of its centre. */
    readonly y: number;
  };
  /** The spin that it scores. */
  readonly spin: Spin;
}

/** A message of the protocol, to be sent as one line of JSON or through `postMessage`. */
export interface TbpMessage {
  /** What kind it is, such as `"suggest"`. */
  readonly type: string;
  readonly [field: string]: unknown;
}

/** The size of the protocol's board. */
export const COLUMNS = 10;
export const ROWS = 40;
