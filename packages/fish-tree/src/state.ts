import { type Board, type Position, positionKey } from "./board.js";
import type { RuleName } from "./rules.js";

/** What tells the players of a game apart. */
export type Color = "red" | "white" | "brown" | "black";

/** The colours, in the order in which a game seats them. */
export const COLORS: readonly Color[] = Object.freeze(["red", "white", "brown", "black"]);

/** One player's part of a state. */
export interface PlayerState {
  /** The player's colour, which no other player has. */
  readonly color: Color;
  /** The fish on the tiles that the player's penguins have left. */
  readonly score: number;
  /** Where the player's penguins stand. A penguin keeps its index when it moves. */
  readonly places: readonly Position[];
  /** Under `retail` only: how many tiles the player's penguins have left. Left out, it is 0. */
  readonly tiles?: number;
}

/** A game at one moment, as plain JSON. */
export interface State {
  /** Up to four players in turn order. The first is to move. */
  readonly players: readonly PlayerState[];
  /** The tiles, including those that penguins stand on. */
  readonly board: Board;
  /** The rule set. Left out, it is `"course"`, and the library leaves it out of such a state. */
  readonly rules?: RuleName;
}

/** A state that names its rules only if they are not the course's, whose JSON has no such key. */
export function makeState(
  players: readonly PlayerState[],
  board: Board,
  rules: RuleName = "course",
): State {
  return rules === "course" ? { players, board } : { players, board, rules };
}

/** A penguin's slide along a straight line. */
export type Move = readonly [from: Position, to: Position];

/** What a player does with a turn: a move, or {@link SKIP}. */
export type Action = Move | false;

/** The only action of a player who can't move while another can. */
export const SKIP = false;

/** The `positionKey` of every tile that holds a penguin. */
export function occupiedKeys(state: State): Set<number> {
  const keys = new Set<number>();
  for (const player of state.players) {
    for (const place of player.places) keys.add(positionKey(place));
  }
  return keys;
}
