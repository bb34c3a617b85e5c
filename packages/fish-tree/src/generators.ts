import { type Board, MAX_BOARD_SIDE, MAX_FISH } from "./board.js";
import { checkOptions, integerOption } from "./check.js";
import { type Random, seededRandom } from "./random.js";

/** The size of a board. */
export interface BoardSize {
  /** How many rows, from 1. Two rows together are one hexagon high. */
  readonly rows: number;
  /** How many cells in each row, from 1. */
  readonly columns: number;
}

/** What {@link uniformBoard} makes. */
export interface UniformBoardOptions extends BoardSize {
  /** The fish on every tile, 1 to 5. The default is 1. */
  readonly fish?: number;
}

/** What {@link randomBoard} makes. */
export interface RandomBoardOptions extends BoardSize {
  /** Picks the board. Left out, one is drawn at random. */
  readonly seed?: number;
  /** Exactly how many cells are holes. The default is none. */
  readonly holes?: number;
  /** The most fish on a tile, 1 to 5. The default is 5. */
  readonly maxFish?: number;
}

/** What {@link standardBoard} makes. */
export interface StandardBoardOptions {
  /** Picks the board. Left out, one is drawn at random. */
  readonly seed?: number;
}

function cellCount({ rows, columns }: BoardSize): number {
  return (
    integerOption("rows", rows, 1, MAX_BOARD_SIDE) *
    integerOption("columns", columns, 1, MAX_BOARD_SIDE)
  );
}

function intoRows(cells: readonly number[], columns: number): Board {
  return Array.from({ length: cells.length / columns }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
}

/** The Fisher-Yates shuffle, in place. */
function shuffle(cells: number[], random: Random): number[] {
  for (let last = cells.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [cells[last], cells[other]] = [cells[other]!, cells[last]!];
  }
  return cells;
}

/**
 * A board with no holes and the same number of fish on every tile.
 *
 * @example
 * ```ts
 * import { uniformBoard } from "@x/fish-tree";
 *
 * console.log(uniformBoard({ rows: 2, columns: 2, fish: 3 })); // => [ [ 3, 3 ], [ 3, 3 ] ]
 * ```
 */
export function uniformBoard(options: UniformBoardOptions): Board {
  checkOptions(options, ["rows", "columns", "fish"]);
  const fish = integerOption("fish", options.fish ?? 1, 1, MAX_FISH);
  const cells = Array.from({ length: cellCount(options) }, () => fish);
  return intoRows(cells, options.columns);
}

/**
 * A board with a random number of fish on each tile, and holes in random places.
 *
 * @example
 * ```ts
 * import { randomBoard } from "@x/fish-tree";
 *
 * const board = randomBoard({ rows: 8, columns: 4, holes: 5, seed: 1 });
 * console.log(board.flat().filter((fish) => fish === 0).length); // => 5
 * ```
 */
export function randomBoard(options: RandomBoardOptions): Board {
  checkOptions(options, ["rows", "columns", "seed", "holes", "maxFish"]);
  const length = cellCount(options);
  const holes = integerOption("holes", options.holes ?? 0, 0, length);
  const maxFish = integerOption("maxFish", options.maxFish ?? MAX_FISH, 1, MAX_FISH);
  const random = seededRandom(options.seed);
  const cells = Array.from({ length }, (_, index) => (index < holes ? 0 : 1 + random(maxFish)));
  return intoRows(shuffle(cells, random), options.columns);
}

/**
 * The usual 60 tiles, shuffled: 30 with one fish, 20 with two and 10 with three. Its 15 rows of 4
 * make eight upright lines of hexagons, of 8 and 7 tiles in turn.
 *
 * @example
 * ```ts
 * import { standardBoard } from "@x/fish-tree";
 *
 * const cells = standardBoard({ seed: 1 }).flat();
 * console.log(cells.length, cells.reduce((sum, fish) => sum + fish)); // => 60 100
 * ```
 */
export function standardBoard(options: StandardBoardOptions = {}): Board {
  checkOptions(options, ["seed"]);
  const cells = [30, 20, 10].flatMap((length, index) => Array.from({ length }, () => index + 1));
  return intoRows(shuffle(cells, seededRandom(options.seed)), 4);
}
