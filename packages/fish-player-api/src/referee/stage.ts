import {
  type Board,
  createState,
  createTree,
  FishError,
  type GameTree,
  type Illegal,
  penguinsPerPlayer,
  removePlayer,
  SKIP,
  tryAction,
  tryPlace,
} from "@x/fish-tree";
import type { Ply } from "../player-interface.js";

/** How far a game has come. The referee and the replayer both step through these. */
export interface Stage {
  readonly tree: GameTree;
  /** How many each player places, which an ejection doesn't change. */
  readonly penguins: number;
}

/** Refuses a board on which the penguins of this many players can't all stand. */
export function firstStage(board: Board, playerCount: number): Stage {
  const state = createState(board, playerCount);
  const penguins = penguinsPerPlayer(playerCount);
  const tiles = state.board.flat().filter((fish) => fish > 0).length;
  if (tiles < penguins * playerCount) {
    const need = `${playerCount} players need ${penguins * playerCount} tiles for their penguins`;
    throw new FishError("board-too-small", `board: ${need}, and it has ${tiles}`);
  }
  return { tree: createTree(state), penguins };
}

/** What the first player has to do, or undefined once the game is over. */
export function dueAt({ tree, penguins }: Stage): "place" | "move" | "skip" | undefined {
  if (tree.state.players.some(({ places }) => places.length < penguins)) return "place";
  if (tree.moves.length > 0) return "move";
  return tree.isOver ? undefined : "skip";
}

/** The stage after a ply that is due, or the rule that the ply breaks. */
export function tryPly({ tree, penguins }: Stage, ply: Ply): Stage | Illegal {
  if (ply.type === "eject") {
    return { tree: createTree(removePlayer(tree.state, ply.color)), penguins };
  }
  if (ply.type === "place") {
    const result = tryPlace(tree.state, ply.position);
    return result.legal ? { tree: createTree(result.state), penguins } : result;
  }
  const result = tryAction(tree, ply.type === "move" ? ply.move : SKIP);
  return result.legal ? { tree: result.tree, penguins } : result;
}
