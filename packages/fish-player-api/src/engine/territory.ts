// Who can reach which tiles, and who gets there first. The sets are laid out as bitboard.ts says, with
// one seat's in the low half of each word and its rivals' in the high half, and both grow at once.
//
// An even row's diagonal neighbours are in its own column and the one to the left, and an odd row's
// in its own and the one to the right. The masks on shifts keep the halves apart.
import type { Bitboard } from "./bitboard.js";

const EVEN = 0x55555555;
const ODD = ~EVEN;
const NOT_FIRST = ~0x00010001;
const NOT_FIRST_TWO = ~0x00030003;
const NOT_LAST = 0x7fff7fff;
const NOT_LAST_TWO = 0x3fff3fff;

/** Bounds the time for one survey of a huge board. */
const MAX_STEPS = 64;

export interface Territory {
  /** The penguins, and the tiles that they could ever walk to. */
  readonly walked: Int32Array;
  /** The tiles that a side walks to in fewer steps than the other. */
  readonly nearer: Int32Array;
  /** The penguins, and the tiles that they reach in one move. */
  readonly oneMove: Int32Array;
  /** The same for two moves. */
  readonly twoMoves: Int32Array;
  /** In both halves, the cells with at most one free neighbour in their band. */
  readonly deadEnds: Int32Array;
  /** The same for exactly two. */
  readonly corridors: Int32Array;
  /** Room for the steps from one band into another. */
  readonly spill: Int32Array;
}

export function createTerritory({ free }: Bitboard): Territory {
  const set = () => new Int32Array(free.length);
  return {
    walked: set(),
    nearer: set(),
    oneMove: set(),
    twoMoves: set(),
    deadEnds: set(),
    corridors: set(),
    spill: set(),
  };
}

export const swapHalves = (word: number): number => (word << 16) | (word >>> 16);

/** Finds the steps from `walked` that cross from one band into the next. */
function spillOverBands(walked: Int32Array, spill: Int32Array, stride: number): void {
  const sideways = (word: number) =>
    walked[word]! | (walked[word - 1]! & ODD) | (walked[word + 1]! & EVEN);
  spill.fill(0);
  for (let upper = 1, lower = stride + 1; lower < walked.length - 1; upper++, lower++) {
    spill[lower]! |=
      ((sideways(upper) >>> 15) & ~NOT_FIRST) | ((walked[upper]! >>> 14) & ~NOT_FIRST_TWO);
    spill[upper]! |=
      ((sideways(lower) << 15) & ~NOT_LAST) | ((walked[lower]! << 14) & ~NOT_LAST_TWO);
  }
}

/** Grows `walked` a step at a time, and fills `nearer`. Returns whether it got to the end. */
function walk({ free, stride }: Bitboard, { walked, nearer, spill }: Territory): boolean {
  const last = free.length - 1;
  const tall = last > stride;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (tall) spillOverBands(walked, spill, stride);
    let grown = 0;
    let left = 0;
    let here = walked[1]!;
    for (let word = 1; word < last; word++) {
      const right = walked[word + 1]!;
      const sideways = here | (left & ODD) | (right & EVEN);
      let next =
        ((sideways << 1) & NOT_FIRST) |
        ((sideways >>> 1) & NOT_LAST) |
        ((here << 2) & NOT_FIRST_TWO) |
        ((here >>> 2) & NOT_LAST_TWO);
      if (tall) next |= spill[word]!;
      next &= free[word]! & ~here;
      walked[word] = here | next;
      nearer[word]! |= next & ~swapHalves(here | next);
      grown |= next;
      left = here;
      here = right;
    }
    if (grown === 0) return true;
  }
  return false;
}

/** Sets `to` to `from` and all that is one move from it. Moves out of a band are left out. */
function slide(free: Int32Array, from: Int32Array, to: Int32Array): void {
  const last = free.length - 1;
  for (let word = 1, falling = 0, rising = 0; word < last; word++) {
    const open = free[word]!;
    const start = from[word]!;
    const fallen = ((falling & ODD) << 1) & NOT_FIRST & open;
    const risen = ((rising & ODD) >>> 1) & open;
    falling = start | ((((fallen | start) & EVEN) << 1) & open);
    rising = start | ((((risen | start) & EVEN) >>> 1) & NOT_LAST & open);
    // Straight down and up, by doubling: one tile, then two more, then four.
    let path = open & NOT_FIRST_TWO;
    let down = start | (path & (start << 2));
    down |= (path &= path << 2) & (down << 4);
    down |= path & (path << 4) & (down << 8);
    path = open & NOT_LAST_TWO;
    let up = start | (path & (start >>> 2));
    up |= (path &= path >>> 2) & (up >>> 4);
    up |= path & (path >>> 4) & (up >>> 8);
    to[word] = fallen | risen | falling | rising | down | up;
  }
  for (let word = last - 1, falling = 0, rising = 0; word > 0; word--) {
    const open = free[word]!;
    const start = from[word]!;
    const fallen = ((falling & EVEN) << 1) & open;
    const risen = ((rising & EVEN) >>> 1) & NOT_LAST & open;
    falling = start | ((((fallen | start) & ODD) << 1) & NOT_FIRST & open);
    rising = start | ((((risen | start) & ODD) >>> 1) & open);
    to[word]! |= fallen | risen | falling | rising;
  }
}

/** Counts every cell's free neighbours at once, as far as three. */
function findNarrows(free: Int32Array, { deadEnds, corridors }: Territory): void {
  for (let word = 1; word < free.length - 1; word++) {
    const here = free[word]!;
    const side = (free[word - 1]! & ODD) | (free[word + 1]! & EVEN);
    const north = (here << 2) & NOT_FIRST_TWO;
    const south = (here >>> 2) & NOT_LAST_TWO;
    // Whether one, or both, of the diagonal neighbours above and below are free.
    const oneAbove = ((here | side) << 1) & NOT_FIRST;
    const twoAbove = ((here & side) << 1) & NOT_FIRST;
    const oneBelow = ((here | side) >>> 1) & NOT_LAST;
    const twoBelow = ((here & side) >>> 1) & NOT_LAST;
    const oneDiagonal = oneAbove | oneBelow;
    const twoDiagonal = twoAbove | twoBelow | (oneAbove & oneBelow);
    const threeDiagonal = (twoAbove & oneBelow) | (oneAbove & twoBelow);
    const two = twoDiagonal | (north & south) | (oneDiagonal & (north | south));
    const three = threeDiagonal | (twoDiagonal & (north | south)) | (oneDiagonal & north & south);
    deadEnds[word] = ~two;
    corridors[word] = two & ~three;
  }
}

/** Fills a territory for one seat against the rest. Returns false if `walked` was cut short. */
export function survey(bits: Bitboard, seat: number, territory: Territory): boolean {
  const { free, addresses, penguins } = bits;
  const { walked, nearer, oneMove, twoMoves } = territory;
  for (let word = 1; word < free.length; word++) walked[word] = nearer[word] = 0;
  for (let owner = 0; owner < penguins.length; owner++) {
    const cells = penguins[owner]!;
    const firstBit = owner === seat ? 1 : 1 << 16;
    for (let index = 0; index < cells.length; index++) {
      const address = addresses[cells[index]!]!;
      walked[address >> 4]! |= firstBit << (address & 15);
    }
  }
  findNarrows(free, territory);
  slide(free, walked, oneMove);
  slide(free, oneMove, twoMoves);
  return walk(bits, territory);
}
