// The opponent that `searchPlayer` is measured against. It runs on the same cursor and clock.
import { freeTiles, reachableTiles, seededRandom } from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";

/** The legal tile with the most fish, and among those the one that sees the most fish. */
function richOpenTile(state) {
  const board = state.board.map((row) => [...row]);
  for (const [row, column] of state.players.flatMap(({ places }) => places)) board[row][column] = 0;
  const fishAt = ([row, column]) => board[row][column];
  const inSight = (tile) => reachableTiles(board, tile).reduce((sum, to) => sum + fishAt(to), 0);
  return freeTiles(state)
    .map((tile) => ({ tile, fish: fishAt(tile), seen: inSight(tile) }))
    .sort((a, b) => b.fish - a.fish || b.seen - a.seen)[0].tile;
}

/** Gives each move the same number of random games, and picks the one with the best mean lead. */
export function flatMonteCarlo({ seed, thinkMs }) {
  const random = seededRandom(seed);
  return {
    setup: richOpenTile,
    takeTurn(state) {
      const deadline = performance.now() + thinkMs;
      const cursor = new Cursor(state);
      const actions = new Int32Array(cursor.maxActions);
      const leads = Array(cursor.listActions(actions, 0)).fill(0);
      do {
        for (let index = 0; index < leads.length; index++) {
          cursor.play(actions[index]);
          cursor.playout(random);
          leads[index] += cursor.finalScore(0) - cursor.finalScore(1);
          cursor.reset();
        }
      } while (performance.now() < deadline);
      return cursor.unpack(actions[leads.indexOf(Math.max(...leads))]);
    },
  };
}
