import {
  createTree,
  FishError,
  freeTiles,
  type Move,
  type Position,
  type State,
} from "@x/fish-tree";

/** Where a penguin may be placed. A referee asks only when there is such a tile. */
export function placements(state: State): Position[] {
  const tiles = freeTiles(state);
  if (tiles.length === 0) throw new FishError("illegal-action", "setup: no tile is free");
  return tiles;
}

/** The first player's moves. A referee asks only when it has one. */
export function legalMoves(state: State): readonly Move[] {
  const { moves } = createTree(state);
  if (moves.length === 0) throw stuck();
  return moves;
}

export function stuck(): FishError {
  return new FishError("illegal-action", "takeTurn: the first player has no move");
}

function fishAt({ board }: State, [row, column]: Position): number {
  return board[row]![column]!;
}

/** The first of the choices with the highest value. */
export function best<T>(choices: readonly T[], value: (choice: T) => number): T {
  let chosen: T = choices[0]!;
  let top = -Infinity;
  for (const choice of choices) {
    const worth = value(choice);
    if (worth > top) [chosen, top] = [choice, worth];
  }
  return chosen;
}

export function richestTile(state: State, tiles = placements(state)): Position {
  return best(tiles, (tile) => fishAt(state, tile));
}

export function richestMove(state: State): Move {
  return best(legalMoves(state), ([, to]) => fishAt(state, to));
}
