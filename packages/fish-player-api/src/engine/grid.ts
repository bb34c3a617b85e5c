// The tables of a board that don't change during a search. The position itself is the cursor's.
//
// A set of cells is an array of words, each holding one `Cursor.freeMask`: 16 rows of one column, a
// bit for a row. Those rows are a "band", and an empty word lies on either side of each. The two
// halves of a word hold two sets, so that one operation works on both: see territory.ts.
import type { Cursor } from "@x/fish-tree/search";

export interface Grid {
  readonly columns: number;
  readonly bands: number;
  readonly cells: number;
  /** How many words a set has. */
  readonly words: number;
  /** Each cell's `word << 4 | bit`. */
  readonly addresses: Int32Array;
  /** The fish that each cell began the search with. */
  readonly fish: Uint8Array;
  /** For each `word << 9 | byte << 8 | bits`, the fish on those cells. */
  readonly fishByByte: Uint8Array;
  readonly averageFish: number;
}

export function createGrid(cursor: Cursor): Grid {
  const { rows, columns } = cursor;
  const bands = Math.ceil(rows / 16);
  const cells = rows * columns;
  const words = bands * (columns + 1) + 1;
  const addresses = new Int32Array(cells);
  const fish = new Uint8Array(cells);
  const fishByByte = new Uint8Array(words << 9);
  let tiles = 0;
  let total = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const address = (((row >> 4) * (columns + 1) + column + 1) << 4) | (row & 15);
      const count = cursor.fish(cell);
      addresses[cell] = address;
      total += fish[cell] = count;
      tiles += Math.sign(count);
      // A byte's cells come in order, so the sums without this one are ready.
      const start = (address >> 3) << 8;
      const bit = 1 << (address & 7);
      for (let at = start; at < start + bit; at++) fishByByte[at + bit] = fishByByte[at]! + count;
    }
  }
  return { columns, bands, cells, words, addresses, fish, fishByByte, averageFish: total / tiles };
}

/** The fish on the cells in the low half of one word of a set. */
export const fishIn = (table: Uint8Array, word: number, bits: number): number =>
  (table[(word << 9) | (bits & 255)]! + table[(word << 9) | 256 | ((bits >>> 8) & 255)]!) | 0;

/** How many bits each value of `Cursor.exits` has. */
export const EXIT_COUNTS = Uint8Array.from(
  { length: 64 },
  (_, exits) => exits.toString(2).replaceAll("0", "").length,
);

/** How many separate runs those bits form. Taking a tile with two or more may split a region. */
export const EXIT_RUNS = Uint8Array.from({ length: 64 }, (_, exits) =>
  Math.max(Math.sign(exits), EXIT_COUNTS[exits & ~((exits << 1) | (exits >> 5))]!),
);

/** The shapes that a tile's exits can have, as their number and then their runs. */
const SHAPES = ["00", "11", "21", "22", "31", "32", "33", "41", "42", "51", "61"];

export const SHAPE_COUNT = SHAPES.length;

/** The index of each value's shape. */
export const EXIT_SHAPES = EXIT_COUNTS.map((count, exits) =>
  SHAPES.indexOf(`${count}${EXIT_RUNS[exits]!}`),
);
