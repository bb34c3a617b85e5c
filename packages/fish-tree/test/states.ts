import fc from "fast-check";
import { COLORS, randomBoard, seededRandom, type State } from "../src/index.js";

/** A random board with `penguins[seat]` penguins for each seat, as far as its tiles go. */
export function scatter({ rows, columns, holeShare = 0, penguins, seed = 1 }): State {
  const holes = Math.floor(rows * columns * holeShare);
  const board = randomBoard({ rows, columns, holes, seed });
  const random = seededRandom(seed + 1);
  const tiles = board.flatMap((cells, row) =>
    cells.flatMap((fish, column) => (fish > 0 ? [[row, column]] : [])),
  );
  const take = () => tiles.splice(random(tiles.length), 1)[0];
  const players = penguins.map((count, seat) => ({
    color: COLORS[seat],
    score: random(4),
    places: Array.from({ length: Math.min(count, tiles.length) }, take),
  }));
  return { players, board };
}

/** States of 0 to 4 players with 0 to 5 penguins each, on boards up to a size. */
export const states = (maxRows, maxColumns) =>
  fc
    .record({
      rows: fc.integer({ min: 1, max: maxRows }),
      columns: fc.integer({ min: 1, max: maxColumns }),
      holeShare: fc.constantFrom(0, 0.1, 0.4),
      penguins: fc.array(fc.nat(5), { maxLength: 4 }),
      seed: fc.nat(),
    })
    .map(scatter);

/** A state from a board and each player's places. */
export const stateOf = (board, ...places): State => ({
  players: places.map((own, seat) => ({ color: COLORS[seat], score: 0, places: own })),
  board,
});

/** The code and message of the error that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    return `${error.name} ${error.code}: ${error.message}`;
  }
  return "nothing was thrown";
}
