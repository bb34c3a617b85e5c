import { cellAt } from "./board.js";
import { parseState } from "./parse.js";
import { rulesOf } from "./rules.js";
import { type Color, COLORS, type PlayerState, type State } from "./state.js";

/** What a player has if the game ends now. */
export interface FinalScore {
  /** The player's colour. */
  readonly color: Color;
  /** Its fish. Under `retail`, that includes those under its penguins. */
  readonly score: number;
  /** How many tiles those fish are on. Present only under `retail`, where it breaks ties. */
  readonly tiles?: number;
}

/** A player after it takes a tile of this many fish, with its penguins then on `places`. */
export function collect(player: PlayerState, fish: number, places = player.places): PlayerState {
  const { color, tiles } = player;
  const score = player.score + fish;
  return tiles === undefined
    ? { color, score, places }
    : { color, score, places, tiles: tiles + 1 };
}

/**
 * Each player's score if the game ends in this state, in the order of {@link COLORS}.
 *
 * @example
 * ```ts
 * import { finalScores } from "@x/fish-tree";
 *
 * const players = [{ color: "red", score: 4, tiles: 2, places: [[0, 0]] }] as const;
 * console.log(finalScores({ players, board: [[3]], rules: "retail" })[0]?.score); // => 7
 * ```
 */
export function finalScores(state: State): FinalScore[] {
  const checked = parseState(state);
  const { collectsLastTiles } = rulesOf(checked);
  const seated = COLORS.flatMap((color) => checked.players.filter((one) => one.color === color));
  return seated.map((player) => {
    const lastTiles = collectsLastTiles
      ? player.places.map((at) => cellAt(checked.board, at)!)
      : [];
    const { color, score, tiles } = lastTiles.reduce((sum, fish) => collect(sum, fish), player);
    return tiles === undefined ? { color, score } : { color, score, tiles };
  });
}

/**
 * The players who win if the game ends in this state, in the order of {@link COLORS}: those with
 * the most fish, and under `retail` the most tiles among those.
 *
 * @example
 * ```ts
 * import { createState, leaders } from "@x/fish-tree";
 *
 * console.log(leaders(createState([[1, 2]], 2))); // => [ 'red', 'white' ]
 * ```
 */
export function leaders(state: State): Color[] {
  const scores = finalScores(state);
  const beats = (a: FinalScore, b: FinalScore) =>
    (a.score - b.score || (a.tiles ?? 0) - (b.tiles ?? 0)) > 0;
  return scores
    .filter((own) => !scores.some((other) => beats(other, own)))
    .map(({ color }) => color);
}
