import { type Board, type Position, positionKey } from "./board.js";
import { integerOption, mismatch } from "./check.js";
import { type Illegal, illegal, landingFault, parseOrRefuse } from "./legality.js";
import { parseBoard, parsePosition, parseState } from "./parse.js";
import { type Color, COLORS, occupiedKeys, type State } from "./state.js";

/** What {@link tryPlace} answers: the state with the new penguin, or why it can't stand there. */
export type PlacementResult =
  | {
      /** Tells this answer from an illegal one. */
      readonly legal: true;
      /** The state after the placement, with the players rotated by one. */
      readonly state: State;
    }
  | Illegal;

/**
 * The start of a game for 2 to 4 players: seated in the order of {@link COLORS}, with no fish and
 * no penguins placed.
 *
 * @example
 * ```ts
 * import { createState, standardBoard } from "@x/fish-tree";
 *
 * const state = createState(standardBoard({ seed: 1 }), 2);
 * console.log(state.players.map(({ color }) => color)); // => [ 'red', 'white' ]
 * ```
 */
export function createState(board: Board, playerCount: number): State {
  const colors = COLORS.slice(0, integerOption("playerCount", playerCount, 2, COLORS.length));
  return {
    players: colors.map((color) => ({ color, score: 0, places: [] })),
    board: parseBoard(board),
  };
}

/**
 * How many penguins each player places in a game that starts with 2 to 4 players.
 *
 * @example
 * ```ts
 * import { penguinsPerPlayer } from "@x/fish-tree";
 *
 * console.log(penguinsPerPlayer(2)); // => 4
 * ```
 */
export function penguinsPerPlayer(playerCount: number): number {
  return 6 - integerOption("playerCount", playerCount, 2, COLORS.length);
}

/**
 * The tiles that hold no penguin, by row and then column. These are the legal placements.
 *
 * @example
 * ```ts
 * import { createState, freeTiles } from "@x/fish-tree";
 *
 * console.log(freeTiles(createState([[0, 2], [1, 0]], 2))); // => [ [ 0, 1 ], [ 1, 0 ] ]
 * ```
 */
export function freeTiles(state: State): Position[] {
  const checked = parseState(state);
  const occupied = occupiedKeys(checked);
  const tiles: Position[] = [];
  checked.board.forEach((cells, row) => {
    cells.forEach((fish, column) => {
      const position = [row, column] as const;
      if (fish > 0 && !occupied.has(positionKey(position))) tiles.push(position);
    });
  });
  return tiles;
}

/**
 * Places a penguin of the first player and passes the turn, or says why it can't stand there. A
 * state doesn't record how many players began, so the caller counts the rounds: see
 * {@link penguinsPerPlayer}.
 *
 * @example
 * ```ts
 * import { createState, tryPlace } from "@x/fish-tree";
 *
 * const result = tryPlace(createState([[0, 2]], 2), [0, 0]);
 * if (!result.legal) console.log(result.message); // => [0, 0] is a hole
 * ```
 */
export function tryPlace(state: State, position: Position): PlacementResult {
  const checked = parseState(state);
  const place = parseOrRefuse(parsePosition, position);
  if ("reason" in place) return place;
  const [placer, ...others] = checked.players;
  if (!placer) return illegal("game-over", "the game is over: there are no players");
  const players = [...others, { ...placer, places: [...placer.places, place] }];
  return landingFault(checked, place) ?? { legal: true, state: { players, board: checked.board } };
}

/**
 * The state without one player. Its penguins go and their tiles stay. If it was to move, the next
 * player has the turn.
 *
 * @throws {@link FishError} `invalid-option` if no player has that colour.
 * @example
 * ```ts
 * import { createState, removePlayer } from "@x/fish-tree";
 *
 * const state = removePlayer(createState([[1, 2]], 3), "red");
 * console.log(state.players.map(({ color }) => color)); // => [ 'white', 'brown' ]
 * ```
 */
export function removePlayer(state: State, color: Color): State {
  const { players, board } = parseState(state);
  const others = players.filter((player) => player.color !== color);
  if (others.length < players.length) return { players: others, board };
  throw mismatch("invalid-option", "color", "the colour of a player in the state", color);
}

/**
 * The players with the top score, in the order of {@link COLORS}. Once the game is over, they are
 * its winners.
 *
 * @example
 * ```ts
 * import { createState, leaders } from "@x/fish-tree";
 *
 * console.log(leaders(createState([[1, 2]], 2))); // => [ 'red', 'white' ]
 * ```
 */
export function leaders(state: State): Color[] {
  const { players } = parseState(state);
  const top = Math.max(...players.map(({ score }) => score));
  return COLORS.filter((color) =>
    players.some((player) => player.color === color && player.score === top),
  );
}
