import type { Cursor } from "@x/fish-tree/search";
import {
  blendAt,
  CLOSE,
  CONTESTED,
  CORRIDORS,
  DEAD_ENDS,
  ENGAGED,
  FEATURE_COUNT,
  FORSAKEN,
  GUARDED,
  KNOTS,
  MUCH_NEARER,
  NEARER,
  ONE_MOVE,
  ONE_MOVE_CLEAR,
  OPEN_STAGE,
  SAFE,
  SAFE_DEAD_ENDS,
  SETTLED,
  SHAPES,
  SHARE,
  TEMPO,
  THREATENED,
  THREATENED_ON_TURN,
  TWO_MOVES,
  UNDERFOOT,
} from "./features.js";
import { EXIT_COUNTS, EXIT_RUNS, EXIT_SHAPES, fishIn, type Grid } from "./grid.js";
import { Regions } from "./regions.js";
import { createTerritory, readTiles, survey, swapHalves, type Territory } from "./territory.js";
import { WEIGHTS } from "./weights.js";

/** Values are whole numbers, this many to a fish. */
export const UNIT = 32;

/** Weights keep this many more bits than values, until they are summed. */
const EXTRA_BITS = 4;

/** A penguin gives up the fight for a region this rich, so a richer one costs its side no more. */
const MOST_GUARDED = 8;

const LAST_STAGE = KNOTS.at(-1)!;

/** The weights that were fitted for a cursor's rules and number of seats. */
export function weightsFor({ seats, rules }: Cursor) {
  return WEIGHTS[rules.collectsLastTiles ? "retail" : "course"][seats === 2 ? "duel" : "crowd"];
}

/** Guesses how a game will end from who holds what. */
export class Evaluator {
  /** Whether, by the outlooks since the last `read`, no player could get in another's way any more. */
  separated = false;
  /** That of the last `outlook`, with its seat's side in the low halves. */
  readonly territory: Territory;
  /** What the last `outlook` counted, and the stage at which it weighed that. */
  readonly features = new Int32Array(FEATURE_COUNT);
  stage = 0;

  readonly #cursor: Cursor;
  readonly #grid: Grid;
  readonly #knots: readonly (readonly number[])[];
  /** The weights of each stage, blended when first needed. */
  readonly #weights: (Int32Array | undefined)[] = Array.from({ length: LAST_STAGE + 1 });
  /** One word of each set whose fish are a feature. */
  readonly #sets = new Int32Array(CONTESTED);
  readonly #regions: Regions;

  constructor(cursor: Cursor, grid: Grid) {
    this.#cursor = cursor;
    this.#grid = grid;
    this.territory = createTerritory(grid);
    this.#knots = weightsFor(cursor).position;
    this.#regions = new Regions(cursor, grid, this.territory);
  }

  /** Reads the cursor's position. It comes before each position's `outlook`s. */
  read(): void {
    const cursor = this.#cursor;
    readTiles(cursor, this.#grid, this.territory);
    this.#regions.read();
    this.separated = cursor.unplaced() === 0;
  }

  /**
   * What a seat is likely still to add to its final score, in `UNIT`s. With two seats it is what the
   * mover is likely to add to its lead, so that one survey serves both.
   */
  outlook(seat: number): number {
    const { features, territory } = this;
    const cursor = this.#cursor;
    const isDuel = cursor.seats === 2;
    const onTurn = seat === cursor.turn();
    for (let index = 0; index < FEATURE_COUNT; index++) features[index] = 0;
    this.#markPenguins(seat);
    if (!survey(territory)) this.separated = false;
    const contested = this.#countTiles(isDuel ? -1 : 0);
    if (contested > 0) this.separated = false;
    this.#countPenguins(seat, 0, onTurn);
    if (isDuel) this.#countPenguins(1 - seat, 16, false);
    features[TEMPO] = Number(onTurn && contested > 0);

    const unplaced = cursor.unplaced();
    const stage = (this.stage =
      unplaced > 0
        ? Math.min(LAST_STAGE, OPEN_STAGE + unplaced)
        : Math.min(OPEN_STAGE, Math.ceil(contested / (2 * this.#grid.averageFish))));
    const weights = (this.#weights[stage] ??= this.#blend(stage));
    let sum = 0;
    for (let index = 0; index < FEATURE_COUNT; index++) {
      sum = (sum + Math.imul(features[index]!, weights[index]!)) | 0;
    }
    return sum >> EXTRA_BITS;
  }

  #blend(stage: number): Int32Array {
    const shares = blendAt(stage);
    const weights = new Int32Array(FEATURE_COUNT);
    for (let index = 0; index < FEATURE_COUNT; index++) {
      let weight = 0;
      for (let knot = 0; knot < KNOTS.length; knot++)
        weight += shares[knot]! * this.#knots[knot]![index]!;
      if (index >= SHAPES) weight *= this.#grid.averageFish;
      weights[index] = Math.round(weight * (UNIT << EXTRA_BITS));
    }
    return weights;
  }

  #markPenguins(seat: number): void {
    const { penguins } = this.territory;
    const { addresses } = this.#grid;
    const { cells, starts } = this.#regions;
    for (let word = 1; word < penguins.length; word++) penguins[word] = 0;
    const first = starts[seat]!;
    const last = starts[seat + 1]!;
    for (let index = 0, all = starts[this.#cursor.seats]!; index < all; index++) {
      const address = addresses[cells[index]!]!;
      penguins[address >> 4]! |= (index >= first && index < last ? 1 : 1 << 16) << (address & 15);
    }
  }

  /** Returns the contested fish. The high halves count against the low if `rivals` is all ones. */
  #countTiles(rivals: number): number {
    const { free, walked, nearer, muchNearer, twoSteps, oneMove, twoMoves, deadEnds, corridors } =
      this.territory;
    const table = this.#grid.fishByByte;
    const { features } = this;
    const sets = this.#sets;
    // Until every penguin is placed, no tile is safe.
    const placing = this.#cursor.unplaced() > 0 ? -1 : 0;
    let contested = 0;
    for (let word = 1; word < free.length - 1; word++) {
      const reached = walked[word]! & free[word]!;
      if (reached === 0) continue;
      const shared = reached & (swapHalves(reached) | placing);
      const one = oneMove[word]! & shared;
      const two = twoMoves[word]! & shared;
      const first = nearer[word]! & shared;
      sets[SAFE] = reached & ~shared;
      sets[SAFE_DEAD_ENDS] = reached & ~shared & deadEnds[word]!;
      sets[NEARER] = first;
      sets[MUCH_NEARER] = muchNearer[word]! & shared;
      sets[ONE_MOVE] = one & ~swapHalves(one);
      sets[ONE_MOVE_CLEAR] = one & ~swapHalves(two);
      sets[TWO_MOVES] = two & ~swapHalves(two) & ~one;
      sets[DEAD_ENDS] = first & deadEnds[word]!;
      sets[CORRIDORS] = first & corridors[word]!;
      sets[CLOSE] = first & twoSteps[word]!;
      for (let index = 0; index < CONTESTED; index++) {
        const bits = sets[index]!;
        features[index]! += fishIn(table, word, bits) - fishIn(table, word, (bits >>> 16) & rivals);
      }
      contested = (contested + fishIn(table, word, shared | (shared >>> 16))) | 0;
    }
    return (features[CONTESTED] = contested);
  }

  /** `half` is 0 for the side in the low halves, and 16 for its rival, which counts against it. */
  #countPenguins(seat: number, half: number, onTurn: boolean): void {
    const { addresses, fish } = this.#grid;
    const { engaged, threatened } = this.territory;
    const { features } = this;
    const sign = half === 0 ? 1 : -1;
    const placing = this.#cursor.unplaced() > 0 ? -1 : 0;
    const { cells, starts, shares, ownFish, richestOwn } = this.#regions;
    features[SHARE]! += sign * shares[seat]!;
    let fighters = 0;
    for (let index = starts[seat]!; index < starts[seat + 1]!; index++) {
      const cell = cells[index]!;
      const exits = this.#cursor.exits(cell);
      if (exits === 0) continue;
      const word = addresses[cell]! >> 4;
      const bit = (addresses[cell]! & 15) + half;
      features[UNDERFOOT]! += sign * fish[cell]!;
      features[FORSAKEN]! += sign * (ownFish[index]! - richestOwn[index]!);
      if ((((engaged[word]! | placing) >> bit) & 1) === 0) {
        features[SETTLED + (EXIT_RUNS[exits]! > 1 ? 1 : 0)]! += sign;
        continue;
      }
      fighters++;
      features[GUARDED]! += sign * Math.min(richestOwn[index]!, MOST_GUARDED);
      features[SHAPES + EXIT_SHAPES[exits]! - 1]! += sign;
      if ((threatened[word]! >> bit) & 1) {
        const group = onTurn ? THREATENED_ON_TURN : THREATENED;
        features[group + Math.min(3, EXIT_COUNTS[exits]!) - 1]! += sign;
      }
    }
    if (fighters > 0 && fighters < 4) features[ENGAGED + fighters - 1]! += sign;
  }
}
