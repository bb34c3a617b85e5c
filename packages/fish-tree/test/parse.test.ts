import fc from "fast-check";
import { expect, test } from "vitest";
import {
  FishError,
  MAX_BOARD_SIDE,
  parseBoard,
  parseMove,
  parsePosition,
  parseState,
} from "../src/index.js";
import { refusal, states } from "./states.js";

const red = { color: "red", score: 0, places: [[0, 0]] };
const withPlayers = (...players) => ({ players, board: [[1, 0]] });

test("a valid state survives JSON unchanged", () => {
  fc.assert(
    fc.property(states(8, 8), (state) => {
      expect(parseState(JSON.parse(JSON.stringify(state)))).toEqual(state);
    }),
  );
});

test("short and empty rows are padded, and other properties are dropped", () => {
  const json = { players: [{ ...red, name: "a" }], board: [[1], [], [2, 3]], note: 1 };
  expect(parseState(json)).toStrictEqual({
    players: [red],
    board: [
      [1, 0],
      [0, 0],
      [2, 3],
    ],
  });
});

// prettier-ignore
test.each([
  [[], "invalid-state: state: expected { players, board }, got an array of length 0"],
  [{ board: [] }, "invalid-state: players: expected an array of up to 4 players, got nothing"],
  [{ players: [], board: [[1, 6]] }, "invalid-board: board[0][1]: expected 0 to 5 fish, got 6"],
  [{ players: [], board: [[1], 2] }, "invalid-board: board[1]: expected a row, got 2"],
  [withPlayers({ ...red, color: "blue" }), 'invalid-state: players[0].color: expected one of red, white, brown, black, got "blue"'],
  [withPlayers({ ...red, score: -1 }), "invalid-state: players[0].score: expected a whole number from 0, got -1"],
  [withPlayers({ ...red, places: [[0]] }), "invalid-position: players[0].places[0]: expected [row, column], got an array of length 1"],
  [withPlayers({ ...red, places: [[0, 1]] }), "invalid-state: players[0].places[0]: [0, 1] is a hole"],
  [withPlayers({ ...red, places: [[1, 0]] }), "invalid-state: players[0].places[0]: [1, 0] is off the board"],
  [withPlayers(red, { ...red, color: "white" }), "invalid-state: players[1].places[0]: [0, 0] is already taken by players[0].places[0]"],
  [withPlayers(red, { ...red, places: [] }), "invalid-state: players[1].color: two players are red"],
])("%j is refused with the path to its fault", (json, message) => {
  expect(refusal(() => parseState(json))).toBe(`FishError ${message}`);
});

test("a board may be as large as the limit and no larger", () => {
  const row = (length) => Array(length).fill(1);
  expect(parseBoard(Array(MAX_BOARD_SIDE).fill(row(MAX_BOARD_SIDE)))).toHaveLength(256);
  expect(refusal(() => parseBoard([row(257)]))).toMatch(/limit-exceeded: board\[0\]: 257 columns/);
  expect(refusal(() => parseBoard(Array(257).fill([])))).toMatch(/limit-exceeded: board: 257 rows/);
});

/** Replaces the value that `choices` lead to. */
function damage(value, [choice, ...choices], junk) {
  const keys = typeof value === "object" && choice !== undefined ? Object.keys(value) : [];
  if (keys.length === 0) return junk;
  const key = keys[choice % keys.length];
  return Object.assign(structuredClone(value), { [key]: damage(value[key], choices, junk) });
}

test("a damaged state is refused with a FishError, or parses to a fixed point", () => {
  fc.assert(
    fc.property(
      states(3, 3),
      fc.array(fc.nat(), { maxLength: 5 }),
      fc.anything(),
      (state, path, junk) => {
        for (const parse of [parseState, parseBoard, parseMove, parsePosition]) {
          let parsed;
          try {
            parsed = parse(damage(state, path, junk));
          } catch (error) {
            expect(error).toBeInstanceOf(FishError);
            continue;
          }
          expect(parse(JSON.parse(JSON.stringify(parsed)))).toEqual(parsed);
        }
      },
    ),
    { numRuns: 500 },
  );
});
