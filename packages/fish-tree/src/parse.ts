import {
  type Board,
  cellAt,
  formatPosition,
  MAX_BOARD_SIDE,
  MAX_FISH,
  type Position,
  positionKey,
} from "./board.js";
import { isArray, isInteger, isRecord, mismatch } from "./check.js";
import { FishError } from "./error.js";
import { parseRuleName, rulesOf } from "./rules.js";
import { COLORS, makeState, type Move, type PlayerState, type State } from "./state.js";

function checkSide(path: string, length: number, unit: string): void {
  if (length <= MAX_BOARD_SIDE) return;
  const message = `${path}: ${length} ${unit} is over the limit of ${MAX_BOARD_SIDE}`;
  throw new FishError("limit-exceeded", message);
}

/**
 * Checks a board, and returns a copy with short rows padded with holes.
 *
 * @param path - What to call the value in a message.
 * @throws {@link FishError} `invalid-board` or `limit-exceeded`.
 * @example
 * ```ts
 * import { parseBoard } from "@x/fish-tree";
 *
 * console.log(parseBoard([[1, 2], [3]])); // => [ [ 1, 2 ], [ 3, 0 ] ]
 * ```
 */
export function parseBoard(json: unknown, path = "board"): Board {
  if (!isArray(json)) throw mismatch("invalid-board", path, "an array of rows", json);
  checkSide(path, json.length, "rows");
  const board: number[][] = [];
  let width = 0;
  for (let row = 0; row < json.length; row++) {
    const cells = json[row];
    if (!isArray(cells)) throw mismatch("invalid-board", `${path}[${row}]`, "a row", cells);
    if (cells.length > width) {
      width = cells.length;
      checkSide(`${path}[${row}]`, width, "columns");
    }
    const copy: number[] = [];
    for (let column = 0; column < cells.length; column++) {
      const fish = cells[column];
      if (!isInteger(fish) || fish < 0 || fish > MAX_FISH) {
        const place = `${path}[${row}][${column}]`;
        throw mismatch("invalid-board", place, `0 to ${MAX_FISH} fish`, fish);
      }
      copy.push(fish | 0);
    }
    board.push(copy);
  }
  for (const cells of board) while (cells.length < width) cells.push(0);
  return board;
}

/**
 * Checks that a value is a pair of whole numbers, and returns a copy. It may lie off any board.
 *
 * @param path - What to call the value in a message.
 * @throws {@link FishError} `invalid-position`.
 * @example
 * ```ts
 * import { parsePosition } from "@x/fish-tree";
 *
 * console.log(parsePosition(JSON.parse("[2, 1]"))); // => [ 2, 1 ]
 * ```
 */
export function parsePosition(json: unknown, path = "position"): Position {
  if (!isArray(json) || json.length !== 2) {
    throw mismatch("invalid-position", path, "[row, column]", json);
  }
  const row = json[0];
  const column = json[1];
  if (!isInteger(row)) throw mismatch("invalid-position", `${path}[0]`, "a whole number", row);
  if (!isInteger(column)) {
    throw mismatch("invalid-position", `${path}[1]`, "a whole number", column);
  }
  // Adding 0 turns -0, which JSON can spell, into 0.
  return [row + 0, column + 0];
}

/**
 * Checks that a value is a pair of positions, and returns a copy. {@link tryAction} says whether
 * it is legal.
 *
 * @param path - What to call the value in a message.
 * @throws {@link FishError} `invalid-move` or `invalid-position`.
 * @example
 * ```ts
 * import { parseMove } from "@x/fish-tree";
 *
 * const [, to] = parseMove(JSON.parse("[[0, 0], [2, 0]]"));
 * console.log(to); // => [ 2, 0 ]
 * ```
 */
export function parseMove(json: unknown, path = "move"): Move {
  if (!isArray(json) || json.length !== 2) throw mismatch("invalid-move", path, "[from, to]", json);
  return [parsePosition(json[0], `${path}[0]`), parsePosition(json[1], `${path}[1]`)];
}

/** `taken` maps each tile that holds a penguin so far to that penguin's path. */
function parsePlace(json: unknown, path: string, board: Board, taken: Map<number, string>) {
  const place = parsePosition(json, path);
  const fish = cellAt(board, place);
  const other = taken.get(positionKey(place));
  let fault;
  if (fish === undefined) fault = "is off the board";
  else if (fish === 0) fault = "is a hole";
  else if (other !== undefined) fault = `is already taken by ${other}`;
  if (fault) throw new FishError("invalid-state", `${path}: ${formatPosition(place)} ${fault}`);
  taken.set(positionKey(place), path);
  return place;
}

function parseCount(json: unknown, path: string): number {
  if (isInteger(json) && json >= 0) return json + 0;
  throw mismatch("invalid-state", path, "a whole number from 0", json);
}

function parsePlayer(
  json: unknown,
  path: string,
  board: Board,
  taken: Map<number, string>,
  countsTiles: boolean,
): PlayerState {
  if (!isRecord(json)) throw mismatch("invalid-state", path, "{ color, score, places }", json);
  const { color: name, places, tiles = 0 } = json;
  const color = COLORS.find((known) => known === name);
  if (color === undefined) {
    throw mismatch("invalid-state", `${path}.color`, `one of ${COLORS.join(", ")}`, name);
  }
  const score = parseCount(json.score, `${path}.score`);
  if (!isArray(places)) {
    throw mismatch("invalid-state", `${path}.places`, "an array of positions", places);
  }
  const copy: Position[] = [];
  for (let index = 0; index < places.length; index++) {
    copy.push(parsePlace(places[index], `${path}.places[${index}]`, board, taken));
  }
  const player = { color, score, places: copy };
  return countsTiles ? { ...player, tiles: parseCount(tiles, `${path}.tiles`) } : player;
}

/**
 * Checks a state, and returns a deep copy with its board padded to a rectangle and without any
 * other properties. It may have no players, and any number of penguins.
 *
 * @param path - Where the state lies within a larger value, for messages.
 * @throws {@link FishError} `invalid-state`, `invalid-board`, `invalid-position` or
 * `limit-exceeded`, with the path to the fault.
 * @example
 * ```ts
 * import { parseState } from "@x/fish-tree";
 *
 * const text = '{ "players": [{ "color": "red", "score": 0, "places": [[0, 0]] }], "board": [[2]] }';
 * console.log(parseState(JSON.parse(text)).players[0]?.color); // => red
 * ```
 */
export function parseState(json: unknown, path = ""): State {
  if (!isRecord(json)) throw mismatch("invalid-state", path || "state", "{ players, board }", json);
  const prefix = path ? `${path}.` : "";
  const seats = json.players;
  if (!isArray(seats) || seats.length > COLORS.length) {
    throw mismatch("invalid-state", `${prefix}players`, "an array of up to 4 players", seats);
  }
  const board = parseBoard(json.board, `${prefix}board`);
  // A caller's own `rules` property is dropped like any other, unless it could be a misspelt name.
  const name = typeof json.rules === "string" ? json.rules : undefined;
  const rules = parseRuleName(name, "invalid-state", `${prefix}rules`);
  const { tilesBreakTies } = rulesOf({ rules });
  const taken = new Map<number, string>();
  const players: PlayerState[] = [];
  for (let seat = 0; seat < seats.length; seat++) {
    const place = `${prefix}players[${seat}]`;
    const player = parsePlayer(seats[seat], place, board, taken, tilesBreakTies);
    if (players.some(({ color }) => color === player.color)) {
      throw new FishError("invalid-state", `${place}.color: two players are ${player.color}`);
    }
    players.push(player);
  }
  return makeState(players, board, rules);
}
