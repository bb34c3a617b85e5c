import { createTree, type Move, SKIP, type State, tryAction } from "@x/fish-tree";

/** Servers differ in the order in which they list a player's penguins. */
function fingerprint({ players, board }: State): string {
  const seats = players.map(({ color, score, places }) => [
    color,
    score,
    places.map(String).sort(),
  ]);
  return JSON.stringify([seats, board]);
}

/** Whether these moves, with whatever skips they force, take one state exactly to the other. */
export function leadsTo(from: State, moves: readonly Move[], to: State): boolean {
  let tree = createTree(from);
  for (const move of moves) {
    let result = tryAction(tree, move);
    if (!result.legal) return false;
    while (result.legal) {
      tree = result.tree;
      result = tryAction(tree, SKIP);
    }
  }
  return fingerprint(tree.state) === fingerprint(to);
}
