/**
 * Rows of tiles, top first. A cell is its number of fish, 1 to 5, or 0 for a hole. Tiles are
 * flat-topped hexagons, and odd rows are shifted right, into the gaps of the even rows.
 */
export type Board = readonly (readonly number[])[];

/** A cell of a board, counted from 0 at the top left. */
export type Position = readonly [row: number, column: number];

/** One of the six ways out of a hexagon. */
export type Direction = "N" | "NE" | "SE" | "S" | "SW" | "NW";

/** The six directions, clockwise from north. */
export const DIRECTIONS: readonly Direction[] = Object.freeze(["N", "NE", "SE", "S", "SW", "NW"]);

export const MAX_FISH = 5;

/** The most rows, and the most columns, that a board may have. */
export const MAX_BOARD_SIDE = 256;

/**
 * Each direction as a change of row and of `x`, where `x` is `2 * column + row % 2`. Unlike a
 * change of column, that is the same on even and odd rows.
 */
export const STEPS: Readonly<Record<Direction, readonly [rows: number, xs: number]>> = {
  N: [-2, 0],
  NE: [-1, 1],
  SE: [1, 1],
  S: [2, 0],
  SW: [1, -1],
  NW: [-1, -1],
};

export function xOf(position: Position): number {
  return 2 * position[1] + (position[0] & 1);
}

export function stepFrom(position: Position, direction: Direction): Position {
  const step = STEPS[direction];
  return [position[0] + step[0], (xOf(position) + step[1]) >> 1];
}

/** The direction in which `to` lies from a different position, if a straight line joins them. */
export function directionBetween(from: Position, to: Position): Direction | undefined {
  const rows = to[0] - from[0];
  const xs = xOf(to) - xOf(from);
  if (xs === 0) return rows < 0 ? "N" : "S";
  if (Math.abs(xs) !== Math.abs(rows)) return undefined;
  if (rows < 0) return xs > 0 ? "NE" : "NW";
  return xs > 0 ? "SE" : "SW";
}

/** The fish on a cell: 0 for a hole, and undefined off the board. */
export function cellAt(board: Board, position: Position): number | undefined {
  return board[position[0]]?.[position[1]];
}

export function samePosition(a: Position, b: Position): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Orders positions by row, then column. */
export function comparePositions(a: Position, b: Position): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** A number that tells the positions of any board apart. */
export function positionKey(position: Position): number {
  return position[0] * MAX_BOARD_SIDE + position[1];
}

export function formatPosition([row, column]: Position): string {
  return `[${row}, ${column}]`;
}
