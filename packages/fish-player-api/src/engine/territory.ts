// Who can reach which tiles, and who gets there first. The sets are laid out as grid.ts says, with
// one seat's in the low half of each word and its rivals' in the high half, and both grow at once.
//
// An even row's diagonal neighbours are in its own column and the one to the left, and an odd row's
// in its own and the one to the right. The masks on shifts keep the halves apart.
import type { Cursor } from "@x/fish-tree/search";
import type { Grid } from "./grid.js";

const EVEN = 0x55555555;
const ODD = ~EVEN;
const NOT_FIRST = ~0x00010001;
const NOT_FIRST_TWO = ~0x00030003;
const NOT_LAST = 0x7fff7fff;
const NOT_LAST_TWO = 0x3fff3fff;

/** Bounds the time for one survey of a huge board. */
export const MAX_STEPS = 64;

export interface Territory {
  /** How many words apart two bands are. */
  readonly stride: number;
  /** In both halves, the tiles without a penguin. */
  readonly free: Int32Array;
  readonly penguins: Int32Array;
  /** The penguins, and the tiles that they could ever walk to. */
  readonly walked: Int32Array;
  /** The tiles that a side walks to in fewer steps than the other. */
  readonly nearer: Int32Array;
  /** The same, by two steps or more. */
  readonly muchNearer: Int32Array;
  /** The penguins, and the tiles that they walk to in two steps. */
  readonly twoSteps: Int32Array;
  /** The cells beside the penguins. */
  readonly beside: Int32Array;
  /** The penguins, and the tiles that they reach in one move. */
  readonly oneMove: Int32Array;
  /** The same for two moves. */
  readonly twoMoves: Int32Array;
  /** The cells beside a free tile that the other side can walk to. */
  readonly engaged: Int32Array;
  /** The cells beside a free tile that the other side reaches in one move. */
  readonly threatened: Int32Array;
  /** In both halves, the cells with at most one free neighbour in their band. */
  readonly deadEnds: Int32Array;
  /** The same for exactly two. */
  readonly corridors: Int32Array;
  /** Room for the steps from one band into another. */
  readonly spill: Int32Array;
}

export function createTerritory({ words, columns }: Grid): Territory {
  // One buffer is much quicker to allocate than many.
  const buffer = new Int32Array(14 * words);
  let used = 0;
  const set = () => buffer.subarray(used, (used += words));
  return {
    stride: columns + 1,
    free: set(),
    penguins: set(),
    walked: set(),
    nearer: set(),
    muchNearer: set(),
    twoSteps: set(),
    beside: set(),
    oneMove: set(),
    twoMoves: set(),
    engaged: set(),
    threatened: set(),
    deadEnds: set(),
    corridors: set(),
    spill: set(),
  };
}

export const swapHalves = (word: number): number => (word << 16) | (word >>> 16);

/** Finds the steps from `walked` that cross from one band into the next. */
export function spillOverBands(walked: Int32Array, spill: Int32Array, stride: number): void {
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

/** The neighbours, within their band, of the cells in a word and in the words on either side. */
export const neighbors = (left: number, here: number, right: number): number => {
  const sideways = here | (left & ODD) | (right & EVEN);
  return (
    ((sideways << 1) & NOT_FIRST) |
    ((sideways >>> 1) & NOT_LAST) |
    ((here << 2) & NOT_FIRST_TWO) |
    ((here >>> 2) & NOT_LAST_TWO)
  );
};

/** Fills `beside`, which only the ordering of moves needs. */
export function findBeside({ penguins, beside }: Territory): void {
  for (let word = 1; word < penguins.length - 1; word++) {
    beside[word] = neighbors(penguins[word - 1]!, penguins[word]!, penguins[word + 1]!);
  }
}

/** Fills `engaged` and `threatened`. Only the first looks across bands, since only it must be exact. */
function findBorders(territory: Territory): void {
  const { free, walked, oneMove, engaged, threatened, spill, stride } = territory;
  const last = free.length - 1;
  if (last > stride) {
    for (let word = 1; word < last; word++) engaged[word] = walked[word]! & free[word]!;
    spillOverBands(engaged, spill, stride);
  }
  let walkedLeft = 0;
  let walkedHere = walked[1]! & free[1]!;
  let movedLeft = 0;
  let movedHere = oneMove[1]! & free[1]!;
  for (let word = 1; word < last; word++) {
    const walkedRight = walked[word + 1]! & free[word + 1]!;
    const movedRight = oneMove[word + 1]! & free[word + 1]!;
    engaged[word] = swapHalves(neighbors(walkedLeft, walkedHere, walkedRight) | spill[word]!);
    threatened[word] = swapHalves(neighbors(movedLeft, movedHere, movedRight));
    walkedLeft = walkedHere;
    walkedHere = walkedRight;
    movedLeft = movedHere;
    movedHere = movedRight;
  }
}

/** Grows `walked` a step at a time, and notes who is nearer. Returns whether it got to the end. */
function walk({ free, stride, walked, nearer, muchNearer, twoSteps, spill }: Territory): boolean {
  const last = free.length - 1;
  const tall = last > stride;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (tall) spillOverBands(walked, spill, stride);
    let grown = 0;
    let left = 0;
    let here = walked[1]!;
    for (let word = 1; word < last; word++) {
      const right = walked[word + 1]!;
      let next = neighbors(left, here, right);
      if (tall) next |= spill[word]!;
      next &= free[word]! & ~here;
      const unclaimed = ~swapHalves(here | next);
      walked[word] = here | next;
      nearer[word]! |= next & unclaimed;
      muchNearer[word]! |= here & unclaimed;
      if (step < 2) twoSteps[word] = here | next;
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

/** Reads the cursor's tiles into a territory. It comes before the surveys of a position. */
export function readTiles(cursor: Cursor, { columns, bands }: Grid, territory: Territory): void {
  const { free } = territory;
  for (let band = 0, word = 1; band < bands; band++, word++) {
    for (let column = 0; column < columns; column++, word++) {
      const mask = cursor.freeMask(column, band);
      free[word] = mask | (mask << 16);
    }
  }
  findNarrows(free, territory);
}

/** Fills a territory from its `penguins`. Returns false if `walked` was cut short. */
export function survey(territory: Territory): boolean {
  const { free, penguins, walked, nearer, muchNearer, oneMove, twoMoves } = territory;
  for (let word = 1; word < free.length; word++) {
    walked[word] = penguins[word]!;
    nearer[word] = muchNearer[word] = 0;
  }
  slide(free, penguins, oneMove);
  slide(free, oneMove, twoMoves);
  const complete = walk(territory);
  findBorders(territory);
  return complete;
}
