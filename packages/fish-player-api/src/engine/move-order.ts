// The order in which a search tries actions. Most of them are never tried, so this matters as much
// as the evaluation. An action's rank is a prior, from the kinds of tile that it leaves and lands
// on, plus how well it has done elsewhere in the tree.
import type { Cursor } from "@x/fish-tree/search";
import { EXIT_SHAPES, type Grid, SHAPE_COUNT } from "./grid.js";
import { findBeside, type Territory } from "./territory.js";

export const NO_ACTION = 2 ** 30;

const HISTORY_SIZE = 1 << 14;
const HISTORY_LIMIT = 1024;
/** The rank of a prior weight of 1. */
const PRIOR_SCALE = 300;
const KILLER_BONUS = 2 ** 20;
const FIRST = 2 ** 29;

// Where each group of priors starts. A move takes one from each, and the first group is its zone's.
const LANDINGS = 12;
const ORIGINS = LANDINGS + 3 * SHAPE_COUNT;
const FISH = ORIGINS + 2 * SHAPE_COUNT;
export const PRIOR_COUNT = FISH + 4;

/** The actions of one ply, and how promising each is. */
export interface ActionList {
  readonly actions: Int32Array;
  readonly ranks: Int32Array;
  /** Each action's `from << 16 | to`, which means the same in every position. */
  readonly moves: Int32Array;
  /** The move that last refuted a line at this ply. */
  killer: number;
}

export function createActionList({ maxActions }: Cursor): ActionList {
  const buffer = new Int32Array(3 * maxActions);
  const part = (index: number) => buffer.subarray(index * maxActions, (index + 1) * maxActions);
  return { actions: part(0), ranks: part(1), moves: part(2), killer: NO_ACTION };
}

export const moveOf = (cursor: Cursor, action: number): number =>
  (cursor.from(action) << 16) | cursor.to(action);

const swap = (values: Int32Array, a: number, b: number): void => {
  const value = values[a]!;
  values[a] = values[b]!;
  values[b] = value;
};

/** Swaps the best-ranked of the actions from `index` on into that place. */
export function bringForward(
  { actions, ranks, moves }: ActionList,
  index: number,
  count: number,
): void {
  let top = index;
  let rank = ranks[index]!;
  for (let other = index + 1; other < count; other++) {
    if (ranks[other]! > rank) rank = ranks[(top = other)]!;
  }
  swap(actions, index, top);
  swap(ranks, index, top);
  swap(moves, index, top);
}

const historyIndex = (seat: number, move: number): number =>
  ((((move >> 16) * 61 + (move & 0xffff)) << 2) | seat) & (HISTORY_SIZE - 1);

export class MoveOrder {
  /** The prior of placing on each cell, which the root fills in from its own first look. */
  readonly placementPriors: Int32Array;

  readonly #cursor: Cursor;
  readonly #grid: Grid;
  readonly #territory: Territory;
  readonly #priors: Int32Array;
  readonly #history = new Int16Array(HISTORY_SIZE);

  constructor(cursor: Cursor, grid: Grid, territory: Territory, priors: readonly number[]) {
    this.#cursor = cursor;
    this.#grid = grid;
    this.#territory = territory;
    this.#priors = new Int32Array(priors.map((weight) => weight * PRIOR_SCALE));
    this.placementPriors = new Int32Array(grid.cells);
  }

  /** Ranks listed moves or placements. The territory must be that of the cursor's position. */
  rank({ actions, ranks, moves, killer }: ActionList, count: number, first: number): void {
    const cursor = this.#cursor;
    const priors = this.#priors;
    const seat = cursor.turn();
    findBeside(this.#territory);
    let penguin = -1;
    let origin = 0;
    for (let index = 0; index < count; index++) {
      const action = actions[index]!;
      const from = cursor.from(action);
      const to = cursor.to(action);
      const move = (moves[index] = (from << 16) | to);
      if (from !== penguin) origin = priors[this.#originOf((penguin = from))]!;
      let rank = this.#history[historyIndex(seat, move)]!;
      if (from < 0) {
        rank += this.placementPriors[to]!;
      } else {
        const zone = this.#zoneOf(to);
        rank +=
          origin +
          priors[zone]! +
          priors[this.#landingOf(to, zone)]! +
          priors[this.#richnessOf(to)]!;
      }
      ranks[index] = action === first ? FIRST : move === killer ? rank + KILLER_BONUS : rank;
    }
  }

  /** The priors that add up to a move's, for fitting them. */
  priorsOf(from: number, to: number): number[] {
    findBeside(this.#territory);
    const zone = this.#zoneOf(to);
    return [this.#originOf(from), zone, this.#landingOf(to, zone), this.#richnessOf(to)];
  }

  /** Whether a penguin of the mover is beside no tile that a rival can reach. */
  isSettled(cell: number): boolean {
    const address = this.#grid.addresses[cell]!;
    return ((this.#territory.engaged[address >> 4]! >> (address & 15)) & 1) === 0;
  }

  /** Moves a move's history towards a limit: faster for a success, and for a deeper search. */
  remember(seat: number, move: number, improved: boolean, depth: number): void {
    const index = historyIndex(seat, move);
    const gap = (improved ? HISTORY_LIMIT : -HISTORY_LIMIT) - this.#history[index]!;
    this.#history[index]! += (gap * Math.min(depth * depth, 16)) >> (improved ? 5 : 7);
  }

  /** Settled penguins share one prior. The others go by their exits, and by any threat. */
  #originOf(cell: number): number {
    if (this.isSettled(cell)) return ORIGINS;
    const address = this.#grid.addresses[cell]!;
    const isThreatened = (this.#territory.threatened[address >> 4]! >> (address & 15)) & 1;
    return ORIGINS + isThreatened * SHAPE_COUNT + EXIT_SHAPES[this.#cursor.exits(cell)]!;
  }

  /**
   * A tile is safe, nearer, tied or farther. Its zone is three times that rank, plus 1 if a rival can
   * move to it, or 2 if one stands beside it.
   */
  #zoneOf(cell: number): number {
    const { walked, nearer, oneMove, beside } = this.#territory;
    const address = this.#grid.addresses[cell]!;
    const word = address >> 4;
    const own = address & 15;
    const rival = own + 16;
    const isShared = (walked[word]! >> rival) & 1;
    const distance = 1 - ((nearer[word]! >> own) & 1) + ((nearer[word]! >> rival) & 1);
    return (
      3 * (isShared + distance) + ((oneMove[word]! >> rival) & 1) + ((beside[word]! >> rival) & 1)
    );
  }

  /** The standard board has nothing to teach about more than three fish. */
  #richnessOf(cell: number): number {
    return FISH + Math.min(3, this.#grid.fish[cell]!);
  }

  /** A tile's exits count differently if it is safe, contested, or beside a rival. */
  #landingOf(cell: number, zone: number): number {
    const kind = zone === 0 ? 0 : zone % 3 === 2 ? 2 : 1;
    return LANDINGS + kind * SHAPE_COUNT + EXIT_SHAPES[this.#cursor.exits(cell)]!;
  }
}
