import { type Color, createTree, penguinsPerPlayer, type State } from "@x/fish-tree";

/** Whether every penguin is on the board, which is where a game's tree begins. */
export function isPlaced({ players }: State, seatCount: number): boolean {
  return players.every(({ places }) => places.length === penguinsPerPlayer(seatCount));
}

/** The players who can't move. Ice only ever melts, and so a stuck player stays stuck. */
export function stuckIn(state: State): Color[] {
  return state.players.flatMap((player) => {
    const players = [player, ...state.players.filter((other) => other !== player)];
    return createTree({ ...state, players }).moves.length === 0 ? [player.color] : [];
  });
}
