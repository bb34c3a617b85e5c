// A position in the forms that evaluating it needs. The search changes it in step with its `Cursor`.
//
// A cell is `row * columns + column`, and one more cell, never open, stands for all that is off the
// board. A set of cells is an array of words, each holding 16 rows of one column, a bit for a row.
// Those are a "band", and an empty word lies on either side of each. The two halves of a word hold
// two sets, so that one operation works on both: see territory.ts.
import { DIRECTIONS, neighbor, type State } from "@x/fish-tree";

export const WAYS = 6;

/** A lead larger than any board can make up is cut to this, so that values fit in 32 bits. */
const HOPELESS = 2 ** 20;

const BOTH_HALVES = 0x10001;

export interface Bitboard {
  readonly columns: number;
  readonly cells: number;
  /** How many words apart two bands are. */
  readonly stride: number;
  readonly fish: Uint8Array;
  /** The cell beside each `cell * WAYS + way`, clockwise from north. */
  readonly beside: Int32Array;
  /** For each cell, a bit for each way in which the next tile is free. */
  readonly exits: Uint8Array;
  /** Each cell's `word << 4 | bit`. */
  readonly addresses: Int32Array;
  /** The free tiles, in both halves. */
  readonly free: Int32Array;
  /** For each seat, the cells of its penguins. */
  readonly penguins: readonly number[][];
  /** For each seat, its score less that which seat 0 began with. */
  readonly scores: Int32Array;
}

export function createBitboard({ players, board }: State): Bitboard {
  const rows = board.length;
  const columns = board[0]?.length ?? 0;
  const cells = rows * columns;
  const stride = columns + 1;
  const lead = (score: number) => score - players[0]!.score;
  const bits: Bitboard = {
    columns,
    cells,
    stride,
    fish: new Uint8Array(cells + 1),
    beside: new Int32Array(cells * WAYS),
    exits: new Uint8Array(cells + 1),
    addresses: new Int32Array(cells),
    free: new Int32Array(Math.ceil(rows / 16) * stride + 1),
    penguins: players.map(() => []),
    scores: Int32Array.from(players, ({ score }) =>
      Math.max(-HOPELESS, Math.min(lead(score), HOPELESS)),
    ),
  };
  for (let row = 0, cell = 0; row < rows; row++) {
    const firstNeighbors = DIRECTIONS.map((direction) => neighbor([row, 0], direction));
    for (let column = 0; column < columns; column++, cell++) {
      for (let way = 0; way < WAYS; way++) {
        const y = firstNeighbors[way]![0];
        const x = firstNeighbors[way]![1] + column;
        const inside = y >= 0 && y < rows && x >= 0 && x < columns;
        bits.beside[cell * WAYS + way] = inside ? y * columns + x : cells;
      }
      bits.addresses[cell] = (((row >> 4) * stride + column + 1) << 4) | (row & 15);
      bits.fish[cell] = board[row]![column]!;
      if (bits.fish[cell] !== 0) toggle(bits, cell);
    }
  }
  players.forEach(({ places }, seat) => {
    for (const [row, column] of places) place(bits, seat, row * columns + column);
  });
  return bits;
}

/** Turns a free tile into a blocked one, or back. */
export function toggle({ beside, exits, addresses, free }: Bitboard, cell: number): void {
  const at = cell * WAYS;
  exits[beside[at]!]! ^= 8;
  exits[beside[at + 1]!]! ^= 16;
  exits[beside[at + 2]!]! ^= 32;
  exits[beside[at + 3]!]! ^= 1;
  exits[beside[at + 4]!]! ^= 2;
  exits[beside[at + 5]!]! ^= 4;
  const address = addresses[cell]!;
  free[address >> 4]! ^= BOTH_HALVES << (address & 15);
}

export function place(bits: Bitboard, seat: number, cell: number): void {
  bits.penguins[seat]!.push(cell);
  toggle(bits, cell);
}

export function unplace(bits: Bitboard, seat: number): void {
  toggle(bits, bits.penguins[seat]!.pop()!);
}

function replace(cells: number[], old: number, cell: number): void {
  let index = 0;
  while (cells[index] !== old) index++;
  cells[index] = cell;
}

export function move(bits: Bitboard, seat: number, from: number, to: number): void {
  replace(bits.penguins[seat]!, from, to);
  bits.scores[seat]! += bits.fish[from]!;
  toggle(bits, to);
}

export function unmove(bits: Bitboard, seat: number, from: number, to: number): void {
  replace(bits.penguins[seat]!, to, from);
  bits.scores[seat]! -= bits.fish[from]!;
  toggle(bits, to);
}

/** How many bits each value of `exits` has. */
export const EXIT_COUNTS = Uint8Array.from(
  { length: 64 },
  (_, exits) => exits.toString(2).replaceAll("0", "").length,
);

/** How many separate runs those bits form. Taking a tile with two or more may split a region. */
export const EXIT_RUNS = Uint8Array.from(
  { length: 64 },
  (_, exits) => EXIT_COUNTS[exits & ~((exits << 1) | (exits >> 5))]!,
);
