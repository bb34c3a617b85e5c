// Between the protocol's moves and the engine's. The protocol turns every piece about a cell, so
// its centres differ from ours for I and O, and for every piece of the NES. The cells are the same.
import { Checker, isRecord } from "../errors/check.js";
import { type Cell, PIECE_TYPES, type PieceType, SPINS } from "../rules/pieces.js";
import { SRS } from "../rules/rotation-systems.js";
import type { Placement } from "../search/placements.js";
import type { TbpMove } from "./messages.js";

const ORIENTATIONS = ["north", "east", "south", "west"] as const;

export const checkMessage: Checker = new Checker("invalid-message");

/** An object with any keys, since the protocol says to ignore those that we don't know. */
export const parseRecord = (value: unknown, place: string) =>
  isRecord(value) ? value : checkMessage.expected("an object", value, place);

export const parsePiece = (value: unknown, place: string) =>
  checkMessage.oneOf(value, place, PIECE_TYPES);

export function parseMove(value: unknown, place: string): TbpMove {
  const move = parseRecord(value, place);
  const at = `${place}.location`;
  const { type, orientation, x, y } = parseRecord(move.location, at);
  return {
    location: {
      type: parsePiece(type, `${at}.type`),
      orientation: checkMessage.oneOf(orientation, `${at}.orientation`, ORIENTATIONS),
      x: checkMessage.integer(x, `${at}.x`, -1000, 1000),
      y: checkMessage.integer(y, `${at}.y`, -1000, 1000),
    },
    spin: checkMessage.oneOf(move.spin, `${place}.spin`, SPINS),
  };
}

function offsetsOf(type: PieceType, turns: number): readonly Cell[] {
  return turns === 0 ? SRS.shapes[type][0]! : offsetsOf(type, turns - 1).map(([x, y]) => [y, -x]);
}

export function cellsOf({ location: { type, orientation, x, y } }: TbpMove): Cell[] {
  return offsetsOf(type, ORIENTATIONS.indexOf(orientation)).map(([dx, dy]) => [x + dx, y + dy]);
}

export const haveSameCells = (some: readonly Cell[], others: readonly Cell[]) =>
  some.every(([x, y]) => others.some(([u, v]) => x === u && y === v));

const lowest = (cells: readonly Cell[], axis: 0 | 1) => Math.min(...cells.map((it) => it[axis]));

/** The protocol's name for a placement under SRS, whose rotation states are the protocol's. */
export function toMove({ type, rotation, cells, spin }: Placement): TbpMove {
  const offsets = offsetsOf(type, rotation);
  const x = lowest(cells, 0) - lowest(offsets, 0);
  const y = lowest(cells, 1) - lowest(offsets, 1);
  return { location: { type, orientation: ORIENTATIONS[rotation], x, y }, spin };
}
