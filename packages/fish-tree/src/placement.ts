import { type Board, type Position, positionKey } from "./board.js";
import { checkOptions, integerOption, mismatch } from "./check.js";
import { FishError } from "./error.js";
import { type Illegal, illegal, parseOrRefuse, placementFault } from "./legality.js";
import { parsePosition, parseState } from "./parse.js";
import { parseRuleName, type RuleName, rulesOf } from "./rules.js";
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

/** How a game is set up, besides its board and its number of players. */
export interface StateOptions {
  /** The rule set. The default is `"course"`. */
  readonly rules?: RuleName;
}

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
export function createState(board: Board, playerCount: number, options: StateOptions = {}): State {
  const colors = COLORS.slice(0, integerOption("playerCount", playerCount, 2, COLORS.length));
  checkOptions(options, ["rules"]);
  const rules = parseRuleName(options.rules, "invalid-option", "rules");
  return parseState({
    players: colors.map((color) => ({ color, score: 0, places: [] })),
    board,
    rules,
  });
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
 * The legal placements, by row and then column: the tiles that hold no penguin, and under `retail`
 * only those of them with one fish.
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
  const { maxPlacementFish } = rulesOf(checked);
  const tiles: Position[] = [];
  checked.board.forEach((cells, row) => {
    cells.forEach((fish, column) => {
      const position = [row, column] as const;
      if (fish === 0 || fish > maxPlacementFish) return;
      if (!occupied.has(positionKey(position))) tiles.push(position);
    });
  });
  return tiles;
}

/** Refuses a state that has no room for this many more penguins. */
export function checkRoom(state: State, penguins: number): void {
  const room = freeTiles(state).length;
  if (room >= penguins) return;
  const tiles = rulesOf(state).maxPlacementFish === 1 ? "one-fish tiles" : "tiles";
  const need = `${state.players.length} players need ${penguins} ${tiles} for their penguins`;
  throw new FishError("board-too-small", `board: ${need}, and it has ${room}`);
}

/**
 * Places a penguin of the first player and passes the turn, or says why it can't stand there. A
 * state doesn't record how many players began, so it can't tell when placing ends: the
 * {@link Game} of {@link startGame} does.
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
  return placementFault(checked, place) ?? { legal: true, state: { ...checked, players } };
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
  const checked = parseState(state);
  const others = checked.players.filter((player) => player.color !== color);
  if (others.length < checked.players.length) return { ...checked, players: others };
  throw mismatch("invalid-option", "color", "the colour of a player in the state", color);
}
