import { COLORS, createTree, freeTiles, randomBoard, seededRandom } from "@x/fish-tree";
import fc from "fast-check";

export const UNTIMED = { remainingMs: () => Infinity, movesSince: null };

/** A state from a board and each player's places. */
export const stateOf = (board, ...places) => ({
  players: places.map((own, seat) => ({ color: COLORS[seat], score: 0, places: own })),
  board,
});

/** Penguins on random tiles of a random board. `above` rows of holes come first. */
export function scatter({ rows, columns, holes = 0, above = 0, seats, each, seed }) {
  const board = [
    ...Array.from({ length: above }, () => Array(columns).fill(0)),
    ...randomBoard({ rows, columns, holes, seed }),
  ];
  const tiles = freeTiles({ players: [], board });
  const random = seededRandom(seed);
  const take = () => tiles.splice(random(tiles.length), 1)[0];
  const places = Array.from({ length: seats }, () => Array.from({ length: each }, take));
  return stateOf(board, ...places);
}

/** States of 1 to 4 players, with at most `free` free tiles, in which the first has a choice. */
export const midGames = (free) =>
  fc
    .record({
      columns: fc.integer({ min: 1, max: 3 }),
      holes: fc.nat(6),
      // The search keeps 16 rows to a word, so some boards lie across two.
      above: fc.constantFrom(0, 5, 13),
      seats: fc.constantFrom(2, 2, 3, 4, 1),
      each: fc.integer({ min: 1, max: 2 }),
      seed: fc.nat(),
    })
    .map((options) => {
      const { columns, holes, seats, each } = options;
      const rows = Math.floor((free + holes + seats * each) / columns);
      return scatter({ ...options, rows });
    })
    .filter((state) => createTree(state).moves.length > 1);
