// The hot loops behind `Cursor`. They trust their arguments.
//
// Penguins are numbered seat by seat. A "slot" is `penguin * AXES + axis`, and has a bit address
// (see lines.ts). A packed move is `slot << 8 | target`, where `target` numbers the cells of the
// slot's line as a span does, so a slot's moves are consecutive integers.
//
// `| 0`, `>>> 0` and masks tell V8 a number's range, so that it leaves out overflow checks. The small
// functions are constants, because it checks on each call that a declared one is still the same.
import { mismatch } from "../check.js";
import type { Random } from "../random.js";
import { type Rules, rulesOf } from "../rules.js";
import type { State } from "../state.js";
import { AXES, bitAt, layOutLines, type Lines, longSpan, shortSpan, toggle } from "./lines.js";

/** The most entries that `listShortMoves` writes past the moves that it lists. */
const OVERRUN = 4;

/** The address of a penguin that is still to be placed. Its line is empty, so it has no moves. */
export const OFF_BOARD = 1;

/** Covers every slot of the largest board. */
const SLOT_MASK = 0xfffff;

/**
 * A position and the tables for its board. It is an object literal, not the fields of a class,
 * because V8 then knows the type of each array without checking it on every use.
 */
export interface Bitboard extends Lines {
  readonly rules: Rules;
  readonly columns: number;
  readonly seats: number;
  readonly tiles: number;
  readonly maxActions: number;
  /** Each seat's first slot, and then the number of slots. */
  readonly firstSlots: Int32Array;
  /** The fish that each cell began with. */
  readonly fish: Uint8Array;
  /** The arrays from here to `unplaced` are views of this, so that one copy saves them all. */
  readonly position: Int32Array;
  /** The lines' bits. */
  readonly free: Int32Array;
  /** Each slot's bit address. */
  readonly spots: Int32Array;
  /** The fish that each seat has collected since the bitboard was made. */
  readonly gains: Int32Array;
  /** What each seat's tiles differ by from its share of `plies`, so that a move needn't count them. */
  readonly extraTiles: Int32Array;
  /** How many penguins each seat has on the board. */
  readonly placed: Int32Array;
  /** `firstSlots` once every penguin is placed, and all 0 before, so that no move is found. */
  readonly moverSlots: Int32Array;
  /** Its one entry is how many penguins are still to be placed. */
  readonly unplaced: Int32Array;
  /** Room for a playout to count one seat's moves. */
  readonly counts: Int32Array;
  turn: number;
  /** How many actions have been played, those of a playout aside. */
  plies: number;
}

/** Each seat gets room for `penguins`, or for those that it has if they are more. */
export function createBitboard(state: State, penguins: number): Bitboard {
  const { players, board } = state;
  const seats = players.length;
  const teams = players.map(({ places }) => Math.max(places.length, penguins));
  const { addresses, cells, indexMask, short } = layOutLines(board);
  const columns = board[0]?.length ?? 0;
  const fish = new Uint8Array(board.length * columns);
  board.forEach((row, index) => fish.set(row, index * columns));
  const firstSlots = new Int32Array(Math.max(players.length, 1) + 1);
  teams.forEach((size, seat) => (firstSlots[seat + 1] = firstSlots[seat]! + size * AXES));

  const words = cells.length >> 5;
  const slots = firstSlots[players.length]!;
  const position = new Int32Array(words + slots + 3 * seats + firstSlots.length + 1);
  let used = 0;
  const view = (length: number) => position.subarray(used, (used += length));
  const free = view(words);
  let tiles = 0;
  for (let cell = 0; cell < fish.length; cell++) {
    if (fish[cell] === 0) continue;
    tiles++;
    for (let axis = 0; axis < AXES; axis++) toggle(free, addresses[cell * AXES + axis]!);
  }

  // A tile can be reached along each of its six rays, and a penguin sees at most its three lines.
  const mostSlots = AXES * Math.max(0, ...teams);
  const mostMoves = Math.min(6 * tiles, mostSlots * (short ? 7 : indexMask)) + OVERRUN;
  const unplaced = slots / AXES - players.flatMap(({ places }) => places).length;
  const bits: Bitboard = {
    addresses,
    cells,
    indexMask,
    short,
    rules: rulesOf(state),
    columns,
    seats,
    tiles,
    maxActions: Math.max(mostMoves, unplaced > 0 ? tiles : 0),
    firstSlots,
    fish,
    position,
    free,
    spots: view(slots).fill(OFF_BOARD),
    gains: view(seats),
    extraTiles: view(seats),
    placed: view(seats),
    moverSlots: view(firstSlots.length),
    unplaced: view(1),
    counts: new Int32Array(mostSlots),
    turn: 0,
    plies: 0,
  };
  setUnplaced(bits, unplaced);
  players.forEach(({ places }, seat) => {
    for (const [row, column] of places) {
      land(bits, firstSlots[seat]! + AXES * bits.placed[seat]!++, row * columns + column);
    }
  });
  return bits;
}

export function setUnplaced(bits: Bitboard, count: number): void {
  bits.unplaced[0] = count;
  if (count === 0) bits.moverSlots.set(bits.firstSlots);
  else bits.moverSlots.fill(0);
}

/** How many tiles a seat has collected since the bitboard was made. */
export const tilesTaken = ({ plies, seats, extraTiles }: Bitboard, seat: number): number =>
  Math.floor((plies + seats - 1 - seat) / seats) + extraTiles[seat]!;

export const isFree = ({ free, addresses }: Bitboard, cell: number): boolean =>
  bitAt(free, addresses[cell * AXES]!) === 1;

export const spanOf = ({ free, spots, short, indexMask }: Bitboard, slot: number): number => {
  return short ? shortSpan(free, spots[slot]!) : longSpan(free, spots[slot]!, indexMask);
};

/** Whether any slot from `first` up to `last` has a move. */
export function canMove(bits: Bitboard, first: number, last: number): boolean {
  for (let slot = first; slot < last; slot++) if (spanOf(bits, slot) > 255) return true;
  return false;
}

/** Lists the mover's moves on a board of any size, and returns where they end. */
export function listLongMoves(bits: Bitboard, out: Int32Array, start: number): number {
  const { free, spots, moverSlots, indexMask, turn } = bits;
  let end = start;
  for (let slot = moverSlots[turn]!, last = moverSlots[turn + 1]!; slot < last; slot++) {
    const span = longSpan(free, spots[slot]!, indexMask);
    let packed = (slot << 8) | (span & 255);
    for (const stop = (end + (span >> 8)) | 0; end < stop; end++) out[end] = packed++;
  }
  return end;
}

/** Writes a short line's fifth to seventh moves, which few have. */
const writeRest = (out: Int32Array, at: number, packed: number): void => {
  out[at + 4] = (packed + 4) | 0;
  out[at + 5] = (packed + 5) | 0;
  out[at + 6] = (packed + 6) | 0;
};

/**
 * Lists the mover's moves on a board of short lines, and returns where they end. Writing some that
 * don't exist is cheaper than a loop. The three axes are written out, since in about one run in ten
 * V8 would inline this but not a helper of it, and a search would lose a third of its speed.
 */
export const listShortMoves = (bits: Bitboard, out: Int32Array, start: number): number => {
  const { free, spots, moverSlots, turn } = bits;
  const last = moverSlots[turn + 1]!;
  let end = start >>> 0;
  for (let next = moverSlots[turn]!; next < last; next = (next + AXES) | 0) {
    const slot = next & SLOT_MASK;

    let span = shortSpan(free, spots[slot]!);
    let packed = (slot << 8) | (span & 255);
    out[end] = packed;
    out[end + 1] = (packed + 1) | 0;
    out[end + 2] = (packed + 2) | 0;
    out[end + 3] = (packed + 3) | 0;
    if (span >> 8 > OVERRUN) writeRest(out, end, packed);
    end = (end + (span >> 8)) >>> 0;

    span = shortSpan(free, spots[slot + 1]!);
    packed = ((slot + 1) << 8) | (span & 255);
    out[end] = packed;
    out[end + 1] = (packed + 1) | 0;
    out[end + 2] = (packed + 2) | 0;
    out[end + 3] = (packed + 3) | 0;
    if (span >> 8 > OVERRUN) writeRest(out, end, packed);
    end = (end + (span >> 8)) >>> 0;

    span = shortSpan(free, spots[slot + 2]!);
    packed = ((slot + 2) << 8) | (span & 255);
    out[end] = packed;
    out[end + 1] = (packed + 1) | 0;
    out[end + 2] = (packed + 2) | 0;
    out[end + 3] = (packed + 3) | 0;
    if (span >> 8 > OVERRUN) writeRest(out, end, packed);
    end = (end + (span >> 8)) >>> 0;
  }
  return end | 0;
};

/** The cell that a packed move lands on. */
export const targetOf = ({ spots, cells, indexMask }: Bitboard, packed: number): number => {
  const address = spots[packed >> 8]!;
  const steps = (packed & 255) - (address & indexMask);
  // Targets are numbered without the penguin's own cell, so those past it are one further on.
  return cells[(address + steps + 1 + (steps >> 31)) | 0]!;
};

/** Stands the penguin whose first slot is `first` on a cell. The one that it left stays blocked. */
export const land = ({ free, spots, addresses }: Bitboard, first: number, cell: number): void => {
  const at = (cell & 0xffff) * AXES;
  const slot = first & SLOT_MASK;
  toggle(free, (spots[slot] = addresses[at]!));
  toggle(free, (spots[slot + 1] = addresses[at + 1]!));
  toggle(free, (spots[slot + 2] = addresses[at + 2]!));
};

/** Undoes `land`: frees the penguin's tile, and stands it on the cell that it came from. */
export const retreat = (
  { free, spots, addresses }: Bitboard,
  first: number,
  cell: number,
): void => {
  const at = (cell & 0xffff) * AXES;
  const slot = first & SLOT_MASK;
  toggle(free, spots[slot]!);
  toggle(free, spots[slot + 1]!);
  toggle(free, spots[slot + 2]!);
  spots[slot] = addresses[at]!;
  spots[slot + 1] = addresses[at + 1]!;
  spots[slot + 2] = addresses[at + 2]!;
};

/** Counts the moves of `slots` slots from `first` on, and notes in `counts` where each one's start. */
function countLongMoves(bits: Bitboard, first: number, slots: number): number {
  const { free, spots, counts, indexMask } = bits;
  let total = 0;
  for (let index = 0; index < slots; index++) {
    counts[index] = total;
    total = (total + (longSpan(free, spots[(first + index) | 0]!, indexMask) >> 8)) | 0;
  }
  return total;
}

/** The same on a board of short lines, a penguin at a time. */
const countShortMoves = (
  { free, spots, counts }: Bitboard,
  first: number,
  slots: number,
): number => {
  let total = 0;
  for (let next = 0; next < slots; next = (next + AXES) | 0) {
    const index = next & SLOT_MASK;
    const slot = (first + index) & SLOT_MASK;
    const upright = shortSpan(free, spots[slot]!) >> 8;
    const rightward = shortSpan(free, spots[slot + 1]!) >> 8;
    const leftward = shortSpan(free, spots[slot + 2]!) >> 8;
    counts[index] = total;
    counts[index + 1] = (total + upright) | 0;
    counts[index + 2] = (total + upright + rightward) | 0;
    total = (total + upright + rightward + leftward) | 0;
  }
  return total;
};

export const checkDraw = (draw: number, bound: number): number => {
  if (draw < bound && draw >>> 0 === draw) return draw;
  throw mismatch("invalid-option", `random(${bound})`, "a whole number below it", draw);
};

/** Plays to the end. Each turn counts every slot's moves and draws one, without listing any. */
export function playRandomly(bits: Bitboard, random: Random): void {
  const { seats, firstSlots, counts, spots, cells, fish, gains, extraTiles, short } = bits;
  const everyone = (1 << seats) - 1;
  // A stuck seat stays stuck, since tiles only go.
  let stuck = 0;
  for (
    let ply = 0, seat = bits.turn;
    stuck !== everyone;
    ply++, seat = seat + 1 === seats ? 0 : seat + 1
  ) {
    if ((stuck >> seat) & 1) continue;
    const first = firstSlots[seat]!;
    const slots = firstSlots[seat + 1]! - first;
    const total = short ? countShortMoves(bits, first, slots) : countLongMoves(bits, first, slots);
    if (total === 0) {
      stuck |= 1 << seat;
      // It has taken a tile in each round so far.
      extraTiles[seat]! += Math.floor(ply / seats);
      continue;
    }
    const draw = checkDraw(random(total), total);
    // The drawn slot is the last whose moves start at or before the draw. Counting doesn't branch.
    let index = slots - 1;
    for (let later = 1; later < slots; later++)
      index = (index + ((draw - counts[later]!) >> 31)) | 0;
    const slot = first + index;
    const packed = (slot << 8) | ((spanOf(bits, slot) & 255) + draw - counts[index]!);
    gains[seat]! += fish[cells[spots[slot]!]!]!;
    land(bits, slot - (slot % AXES), targetOf(bits, packed));
    bits.turn = seat + 1 === seats ? 0 : seat + 1;
  }
}
