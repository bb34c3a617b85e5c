// A board as bits, arranged so that all the moves along a line are found at once.
//
// Every cell lies on three straight lines, one for each axis: upright, falling to the right, and
// falling to the left. Each line is a row of bits, top first, in which 1 is a free tile. So a cell
// has three bit addresses. All lines take the same power-of-two number of bits, from 32 up, and end
// in a 0; line 0 is left empty, so every line has a 0 on either side.
//
// Number the other cells of a penguin's line 0, 1, 2..., leaving its own out. Those that it can
// reach are then consecutive, and a "span" packs them as `count << 8 | first`.
import type { Board } from "../board.js";

export const AXES = 3;

const SHORT_LINE = 8;

/** Where each cell's bits are. A cell is `row * columns + column`. */
export interface Lines {
  /** The bit address of each `cell * AXES + axis`. */
  readonly addresses: Int32Array;
  /** The cell at each bit address. */
  readonly cells: Int32Array;
  /** Masks an address down to its index within its line. */
  readonly indexMask: number;
  /** Whether every line fits {@link shortSpan}, as those of the usual boards do. */
  readonly short: boolean;
}

export function layOutLines(board: Board): Lines {
  const rows = board.length;
  const columns = board[0]?.length ?? 0;
  const width = 2 * columns;
  const longest = Math.max((rows + 1) >> 1, Math.min(rows, width));
  const lineBits = Math.max(32, 1 << (32 - Math.clz32(longest)));
  const diagonals = columns + (rows >> 1) + 1;
  const addresses = new Int32Array(rows * columns * AXES);
  const cells = new Int32Array((1 + width + 2 * diagonals) * lineBits);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let x = row & 1; x < width; x += 2, cell++) {
      const rightward = 1 + width + ((x - row + rows) >> 1);
      const leftward = 1 + width + diagonals + ((x + row) >> 1);
      cells[(addresses[cell * AXES] = (1 + x) * lineBits + (row >> 1))] = cell;
      cells[(addresses[cell * AXES + 1] = rightward * lineBits + Math.min(row, x))] = cell;
      const fromRight = Math.min(row, width - 1 - x);
      cells[(addresses[cell * AXES + 2] = leftward * lineBits + fromRight)] = cell;
    }
  }
  return { addresses, cells, indexMask: lineBits - 1, short: longest <= SHORT_LINE };
}

/** The span of a penguin at `address`, on a line of any length. */
export function longSpan(free: Int32Array, address: number, indexMask: number): number {
  let above = address + 1;
  let blocked;
  while ((blocked = ~free[above >> 5]! >> above) === 0) above = (above | 31) + 1;
  above += 31 - Math.clz32(blocked & -blocked);
  let below = address - 1;
  while ((blocked = ~free[below >> 5]! << ~below) === 0) below = (below & ~31) - 1;
  below -= Math.clz32(blocked);
  return ((above - below - 2) << 8) | ((below + 1) & indexMask);
}

/** The span for each `bits << 3 | index` of a short line. */
const SHORT_SPANS = new Uint16Array(SHORT_LINE << SHORT_LINE);
for (let entry = 0, free = new Int32Array(2); entry < SHORT_SPANS.length; entry++) {
  free[1] = entry >> 3;
  SHORT_SPANS[entry] = longSpan(free, 32 + (entry & 7), 31);
}

/** The span of a penguin at `address`, on a line of at most eight cells. */
export const shortSpan = (free: Int32Array, address: number): number => {
  return SHORT_SPANS[((free[address >>> 5]! & 255) << 3) | (address & 7)]!;
};

export const bitAt = (free: Int32Array, address: number): number =>
  (free[address >>> 5]! >>> address) & 1;

/** Turns a free tile into a blocked one, or back, on the line through `address`. */
export const toggle = (free: Int32Array, address: number): void => {
  free[address >>> 5]! ^= 1 << address;
};
