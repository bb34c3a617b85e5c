import {
  type Board,
  cellAt,
  comparePositions,
  type Direction,
  DIRECTIONS,
  MAX_BOARD_SIDE,
  type Position,
  samePosition,
  stepFrom,
  STEPS,
  xOf,
} from "./board.js";
import { mismatch } from "./check.js";
import { parseBoard, parsePosition } from "./parse.js";
import { collect } from "./scoring.js";
import { type Action, makeState, type Move, occupiedKeys, SKIP, type State } from "./state.js";

const LINES = DIRECTIONS.map((direction) => STEPS[direction]);

/**
 * The position one step away, which may be a hole or off the board.
 *
 * @example
 * ```ts
 * import { neighbor } from "@x/fish-tree";
 *
 * console.log(neighbor([1, 0], "SE")); // => [ 2, 1 ]
 * ```
 */
export function neighbor(position: Position, direction: Direction): Position {
  if (!DIRECTIONS.includes(direction)) {
    throw mismatch("invalid-option", "direction", `one of ${DIRECTIONS.join(", ")}`, direction);
  }
  return stepFrom(parsePosition(position), direction);
}

function isFree(board: Board, occupied: ReadonlySet<number>, row: number, column: number) {
  if (row < 0 || row >= board.length) return false;
  const cells = board[row]!;
  if (column < 0 || column >= cells.length) return false;
  return cells[column] !== 0 && !occupied.has(row * MAX_BOARD_SIDE + column);
}

/** The tiles in a straight line from a position, by row and then column. */
function slides(board: Board, occupied: ReadonlySet<number>, from: Position): Position[] {
  const tiles: Position[] = [];
  for (const step of LINES) {
    let row = from[0] + step[0];
    let x = xOf(from) + step[1];
    for (; isFree(board, occupied, row, x >> 1); row += step[0], x += step[1]) {
      tiles.push([row, x >> 1]);
    }
  }
  return tiles.sort(comparePositions);
}

/**
 * The tiles that one move could reach from a position if there were no penguins, by row and then
 * column. There are none from a hole or from off the board.
 *
 * @example
 * ```ts
 * import { reachableTiles } from "@x/fish-tree";
 *
 * console.log(reachableTiles([[1], [1], [0]], [0, 0])); // => [ [ 1, 0 ] ]
 * ```
 */
export function reachableTiles(board: Board, from: Position): Position[] {
  const tiles = parseBoard(board);
  const start = parsePosition(from);
  const nobody = new Set<number>();
  return isFree(tiles, nobody, ...start) ? slides(tiles, nobody, start) : [];
}

/** The first player's moves, by from-row, from-column, to-row and to-column. */
export function listMoves(state: State): Move[] {
  const moves: Move[] = [];
  const occupied = occupiedKeys(state);
  for (const from of state.players[0]?.places.toSorted(comparePositions) ?? []) {
    for (const to of slides(state.board, occupied, from)) moves.push([from, to]);
  }
  return moves;
}

export function anyoneCanMove(state: State): boolean {
  const occupied = occupiedKeys(state);
  const canStep = (from: Position) =>
    LINES.some((step) =>
      isFree(state.board, occupied, from[0] + step[0], (xOf(from) + step[1]) >> 1),
    );
  return state.players.some(({ places }) => places.some(canStep));
}

/** The state after a legal action. It shares whatever did not change. */
export function applyAction(state: State, action: Action): State {
  const { players, board, rules } = state;
  const mover = players[0]!;
  const next = players.slice(1);
  if (action === SKIP) return makeState([...next, mover], board, rules);

  const from = action[0];
  const places = mover.places.map((place) => (samePosition(place, from) ? action[1] : place));
  next.push(collect(mover, cellAt(board, from)!, places));
  const cells = board[from[0]]!.slice();
  cells[from[1]] = 0;
  const rows = board.slice();
  rows[from[0]] = cells;
  return makeState(next, rows, rules);
}
