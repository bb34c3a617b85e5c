// The actions of a `Cursor` that are not moves, kept out of its hot paths. They pack as negative
// numbers: a placement is `FIRST_PLACEMENT - cell`.
import { describe } from "../check.js";
import { FishError } from "../error.js";
import { checkRoom } from "../placement.js";
import type { Random } from "../random.js";
import type { State } from "../state.js";
import {
  type Bitboard,
  canMove,
  checkDraw,
  isFree,
  land,
  OFF_BOARD,
  retreat,
  setUnplaced,
} from "./bitboard.js";
import { AXES } from "./lines.js";

export const PACKED_SKIP = -1;
export const FIRST_PLACEMENT = -2;

/** Refuses a state in which placing in turn can't bring every player to this many penguins. */
export function checkPlaceable(state: State, penguins: number): void {
  const missing = state.players.map(({ places }) => Math.max(0, penguins - places.length));
  const isInTurn = (count: number, seat: number) =>
    count <= (missing[seat - 1] ?? count) && count >= missing[0]! - 1;
  if (!missing.every(isInTurn)) {
    const cause = `they have ${missing.join(", ")} penguins to place, which they can't do in turn`;
    throw new FishError("invalid-state", `players: ${cause}`);
  }
  const total = missing.reduce((sum, count) => sum + count, 0);
  if (total > 0) checkRoom(state, total);
}

function canPlace(bits: Bitboard, cell: number): boolean {
  return bits.fish[cell]! <= bits.rules.maxPlacementFish && isFree(bits, cell);
}

/** Lists the mover's placements by cell, and returns where they end. */
function listPlacements(bits: Bitboard, out: Int32Array, start: number): number {
  let end = start;
  for (let cell = 0; cell < bits.fish.length; cell++) {
    if (canPlace(bits, cell)) out[end++] = FIRST_PLACEMENT - cell;
  }
  return end;
}

function place(bits: Bitboard, seat: number, cell: number): void {
  land(bits, bits.firstSlots[seat]! + AXES * bits.placed[seat]!++, cell);
  setUnplaced(bits, bits.unplaced[0]! - 1);
}

/** Takes a seat's latest penguin off the board again. */
function unplace(bits: Bitboard, seat: number): void {
  const slot = bits.firstSlots[seat]! + AXES * --bits.placed[seat]!;
  retreat(bits, slot, 0);
  bits.spots.fill(OFF_BOARD, slot, slot + AXES);
  setUnplaced(bits, bits.unplaced[0]! + 1);
}

/** Places the remaining penguins, each on any legal tile with equal chance. */
export function placeRandomly(bits: Bitboard, room: Int32Array, random: Random): void {
  for (; bits.unplaced[0]! > 0; bits.turn = (bits.turn + 1) % bits.seats) {
    const count = listPlacements(bits, room, 0);
    place(bits, bits.turn, FIRST_PLACEMENT - room[checkDraw(random(count), count)]!);
  }
}

/** Lists the actions of a seat that has no move, and returns where they end. */
export function listSkipOrPlacements(bits: Bitboard, out: Int32Array, start: number): number {
  if (bits.unplaced[0]! > 0) return listPlacements(bits, out, start);
  if (!canMove(bits, 0, bits.spots.length)) return start;
  out[start] = PACKED_SKIP;
  return start + 1;
}

/** Refuses all else. The mover's slots are from `first` up to `last`. */
export function checkSkipOrPlacement(
  bits: Bitboard,
  packed: number,
  first: number,
  last: number,
): void {
  if (bits.unplaced[0]! > 0) {
    if (Number.isInteger(packed) && canPlace(bits, FIRST_PLACEMENT - packed)) return;
  } else if (packed === PACKED_SKIP) {
    if (!canMove(bits, first, last) && canMove(bits, 0, bits.spots.length)) return;
  }
  throw new FishError("illegal-action", `packed: ${describe(packed)} is not an action here`);
}

export function playSkipOrPlacement(bits: Bitboard, seat: number, packed: number): void {
  bits.extraTiles[seat]!--;
  if (packed !== PACKED_SKIP) place(bits, seat, FIRST_PLACEMENT - packed);
}

export function undoSkipOrPlacement(bits: Bitboard, seat: number, packed: number): void {
  bits.extraTiles[seat]!++;
  if (packed !== PACKED_SKIP) unplace(bits, seat);
}
