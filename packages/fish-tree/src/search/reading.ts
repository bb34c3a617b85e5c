// What a `Cursor` tells of its position. These trust their arguments.
import type { Position } from "../board.js";
import { makeState, type State } from "../state.js";
import { type Bitboard, isFree, tilesTaken } from "./bitboard.js";
import { AXES, bitAt } from "./lines.js";

/** Each byte with its bits moved to the even places of 16. */
const SPREAD = Uint16Array.from({ length: 256 }, (_, byte) => parseInt(byte.toString(2), 4));

export function positionOf({ columns }: Bitboard, cell: number): Position {
  return [Math.floor(cell / columns), cell % columns];
}

export const penguinCell = ({ cells, spots, firstSlots }: Bitboard, seat: number, index: number) =>
  cells[spots[(firstSlots[seat]! + index * AXES) | 0]!]!;

export function ownerOf(bits: Bitboard, cell: number): number {
  for (let seat = 0; seat < bits.seats; seat++) {
    for (let index = 0; index < bits.placed[seat]!; index++) {
      if (penguinCell(bits, seat, index) === cell) return seat;
    }
  }
  return -1;
}

/** A bit for each direction, clockwise from north, in which the next tile is free. */
export const exitsOf = ({ free, addresses }: Bitboard, cell: number): number => {
  const at = (cell & 0xffff) * AXES;
  const upright = addresses[at]!;
  const rightward = addresses[at + 1]!;
  const leftward = addresses[at + 2]!;
  return (
    bitAt(free, (upright - 1) | 0) |
    (bitAt(free, (leftward - 1) | 0) << 1) |
    (bitAt(free, (rightward + 1) | 0) << 2) |
    (bitAt(free, (upright + 1) | 0) << 3) |
    (bitAt(free, (leftward + 1) | 0) << 4) |
    (bitAt(free, (rightward - 1) | 0) << 5)
  );
};

/** The free tiles of 16 rows of a column, whose even and odd rows lie on two upright lines. */
export const freeMaskOf = ({ free, indexMask }: Bitboard, column: number, band: number): number => {
  const even = (Math.imul(1 + 2 * column, indexMask + 1) + (band << 3)) | 0;
  const odd = (even + indexMask + 1) | 0;
  return (
    SPREAD[(free[even >>> 5]! >>> even) & 255]! | (SPREAD[(free[odd >>> 5]! >>> odd) & 255]! << 1)
  );
};

/** The position as a plain state, given the state that the bitboard was made from. */
export function stateOf(bits: Bitboard, root: State): State {
  const { fish, columns, gains, placed, turn } = bits;
  const board = root.board.map((tiles, row) =>
    tiles.map((count, column) => (isFree(bits, row * columns + column) ? count : 0)),
  );
  const players = root.players.map(({ color, score, tiles }, seat) => ({
    color,
    score: score + gains[seat]!,
    places: Array.from({ length: placed[seat]! }, (_, index) => {
      const cell = penguinCell(bits, seat, index);
      const place = positionOf(bits, cell);
      board[place[0]]![place[1]] = fish[cell]!;
      return place;
    }),
    ...(tiles !== undefined && { tiles: tiles + tilesTaken(bits, seat) }),
  }));
  return makeState([...players.slice(turn), ...players.slice(0, turn)], board, root.rules);
}
