import type { Board, Position } from "./board.js";
import { createTree, type GameTree, tryAction } from "./game-tree.js";
import { type Illegal, illegal } from "./legality.js";
import {
  checkRoom,
  createState,
  penguinsPerPlayer,
  removePlayer,
  type StateOptions,
  tryPlace,
} from "./placement.js";
import type { Action, Color, State } from "./state.js";

/** What the first player has to do: place a penguin, move one, skip, or nothing any more. */
export type Phase = "place" | "move" | "skip" | "over";

/**
 * One moment of a whole game, from the first placement to the last move. It never changes: each
 * step gives a new one, so keeping the earlier ones is an undo.
 */
export interface Game {
  /** The state. Its first player is to act. */
  readonly state: State;
  /** What that player has to do. */
  readonly phase: Phase;
  /** Places a penguin of the first player, or says which rule that breaks. */
  tryPlace(position: Position): GameStep;
  /** Makes a move or a skip for the first player, or says which rule that breaks. */
  tryAction(action: Action): GameStep;
  /** The game without one player. The others keep the number of penguins that they began with. */
  removePlayer(color: Color): Game;
}

/** What a {@link Game} answers: the game after a step, or why the step is illegal. */
export type GameStep =
  | {
      /** Tells this answer from an illegal one. */
      readonly legal: true;
      /** The game after the step. */
      readonly game: Game;
    }
  | Illegal;

function phaseOf(tree: GameTree, penguins: number): Phase {
  if (tree.state.players.some(({ places }) => places.length < penguins)) return "place";
  if (tree.moves.length > 0) return "move";
  return tree.isOver ? "over" : "skip";
}

/** A state doesn't record how many players began, so a game carries the penguins that each has. */
function gameAt(tree: GameTree, penguins: number): Game {
  const { state } = tree;
  const phase = phaseOf(tree, penguins);
  return {
    state,
    phase,
    tryPlace(position) {
      if (phase !== "place") return illegal("wrong-phase", "every penguin is already placed");
      const result = tryPlace(state, position);
      return result.legal
        ? { legal: true, game: gameAt(createTree(result.state), penguins) }
        : result;
    },
    tryAction(action) {
      if (phase === "place") return illegal("wrong-phase", "there are still penguins to place");
      const result = tryAction(tree, action);
      return result.legal ? { legal: true, game: gameAt(result.tree, penguins) } : result;
    },
    removePlayer: (color) => gameAt(createTree(removePlayer(state, color)), penguins),
  };
}

/**
 * Starts a game for 2 to 4 players, which keeps track of whose turn it is and what they have to do.
 *
 * @throws {@link FishError} `board-too-small` if the penguins can't all be placed.
 * @example
 * ```ts
 * import { freeTiles, standardBoard, startGame } from "@x/fish-tree";
 *
 * let game = startGame(standardBoard({ seed: 1 }), 2, { rules: "retail" });
 * while (game.phase === "place") {
 *   const step = game.tryPlace(freeTiles(game.state)[0]!);
 *   if (step.legal) game = step.game;
 * }
 * console.log(game.phase, game.state.players[0]?.places.length); // => move 4
 * ```
 */
export function startGame(board: Board, playerCount: number, options: StateOptions = {}): Game {
  const state = createState(board, playerCount, options);
  const penguins = penguinsPerPlayer(playerCount);
  checkRoom(state, penguins * playerCount);
  return gameAt(createTree(state), penguins);
}
