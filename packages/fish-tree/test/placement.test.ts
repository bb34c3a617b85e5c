import { expect, test } from "vitest";
import {
  createState,
  freeTiles,
  leaders,
  penguinsPerPlayer,
  removePlayer,
  tryPlace,
} from "../src/index.js";
import { createTree } from "../src/index.js";
import { refusal, stateOf } from "./states.js";

const colorsOf = ({ players }) => players.map(({ color }) => color);

test("players are seated in colour order, with 6 - N penguins to place", () => {
  expect(colorsOf(createState([[1]], 4))).toEqual(["red", "white", "brown", "black"]);
  expect([2, 3, 4].map((count) => penguinsPerPlayer(count))).toEqual([4, 3, 2]);
  expect(refusal(() => createState([[1]], 5))).toMatch("invalid-option: playerCount");
});

test("placing passes the turn by one, though nobody could move", () => {
  const start = createState([[1, 2, 0, 3]], 3);
  const { state } = tryPlace(start, [0, 1]);
  expect(colorsOf(state)).toEqual(["white", "brown", "red"]);
  expect(state.players[2]).toEqual({ color: "red", score: 0, places: [[0, 1]] });
  expect(freeTiles(state)).toEqual([
    [0, 0],
    [0, 3],
  ]);
  expect(start).toEqual(createState([[1, 2, 0, 3]], 3));
});

test.each([
  ["occupied", [0, 0]],
  ["hole", [0, 1]],
  ["off-board", [0, 2]],
  ["malformed", [0]],
])("a placement that is %s is refused", (reason, position) => {
  expect(tryPlace(stateOf([[1, 0]], [], [[0, 0]]), position)).toMatchObject({
    legal: false,
    reason,
  });
});

test("a removed player's tiles stay, and may free a stuck player", () => {
  const state = stateOf([[1], [2]], [[1, 0]], [[0, 0]]);
  expect(createTree(state).isOver).toBe(true);
  expect(createTree(removePlayer(state, "red")).moves).toEqual([
    [
      [0, 0],
      [1, 0],
    ],
  ]);
  expect(refusal(() => removePlayer(state, "black"))).toMatch("invalid-option: color");
});

test("all top scorers lead, in seating order", () => {
  const players = Object.entries({ brown: 5, red: 5, white: 4 }).map(([color, score]) => ({
    color,
    score,
    places: [],
  }));
  expect(leaders({ players, board: [] })).toEqual(["red", "brown"]);
  expect(leaders({ players: [], board: [] })).toEqual([]);
});
