import { COLORS, createTree, freeTiles, parseState, randomBoard, seededRandom } from "@x/fish-tree";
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

/** The same under either rule set, with scores and tile counts that are close enough to tie. */
export const endgames = (free) =>
  fc
    .tuple(midGames(free), fc.constantFrom("course", "retail"), fc.nat())
    .map(([state, rules, seed]) => {
      const random = seededRandom(seed);
      const players = state.players.map((one) => ({ ...one, score: random(4), tiles: random(3) }));
      return parseState({ ...state, players, rules });
    });

/**
 * The mover's final lead over its best rival, then in a tie whether it has more tiles, as `[1, 0]`
 * or `[0, -1]`. It shares nothing with the search or the cursor.
 */
export function outcomeOf(state, color) {
  const finals = state.players.map(({ color, score, tiles, places }) => {
    const last = state.rules ? places.map(([row, column]) => state.board[row][column]) : [];
    return {
      color,
      fish: last.reduce((a, b) => a + b, score),
      tiles: state.rules ? tiles + last.length : 0,
    };
  });
  const own = finals.find((final) => final.color === color);
  const rivals = finals.filter((final) => final !== own);
  if (rivals.length === 0) return [own.fish, 0];
  const leads = rivals.map(({ fish, tiles }) => [
    own.fish - fish,
    own.fish === fish ? Math.sign(own.tiles - tiles) : 0,
  ]);
  return leads.sort(compareOutcomes)[0];
}

export const compareOutcomes = (a, b) => a[0] - b[0] || a[1] - b[1];

/** For each move, its outcome by brute force when all the rivals play against the mover. */
export function bruteForce(state) {
  const { color } = state.players[0];
  const known = new Map();
  const solve = (tree) => {
    const key = JSON.stringify(tree.state);
    if (!known.has(key)) {
      const outcomes = [...tree.children()].map(([, child]) => solve(child)).sort(compareOutcomes);
      known.set(
        key,
        outcomes.at(tree.state.players[0].color === color ? -1 : 0) ?? outcomeOf(tree.state, color),
      );
    }
    return known.get(key);
  };
  return new Map(
    [...createTree(state).children()].map(([move, child]) => [String(move), solve(child)]),
  );
}
