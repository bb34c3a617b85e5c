import fc from "fast-check";
import { expect, test } from "vitest";
import {
  DIRECTIONS,
  neighbor,
  randomBoard,
  reachableTiles,
  standardBoard,
  uniformBoard,
} from "../src/index.js";
import { actionsOf, compareMoves, OFFSETS } from "./reference.js";
import { refusal, stateOf, states } from "./states.js";

const count = (board, fish) => board.flat().filter((cell) => cell === fish).length;

test.each([4, 5])("the neighbours of row %i are those of the rules' table", (row) => {
  const expected = OFFSETS[row % 2].map(([rows, columns]) => [row + rows, 3 + columns]);
  expect(DIRECTIONS.map((direction) => neighbor([row, 3], direction))).toEqual(expected);
});

test("neighbor refuses what is not a direction or a position", () => {
  expect(refusal(() => neighbor([0, 0], "E"))).toMatch(/invalid-option: direction: .* got "E"/);
  expect(refusal(() => neighbor("a1", "N"))).toMatch(/invalid-position: position: /);
});

test("reachableTiles are where a lone penguin could go", () => {
  fc.assert(
    fc.property(states(9, 5), fc.nat(9), fc.nat(5), ({ board }, row, column) => {
      const moves = board[row]?.[column] ? actionsOf(stateOf(board, [[row, column]])) : [];
      const expected = moves.sort(compareMoves).map(([, to]) => to);
      expect(reachableTiles(board, [row, column])).toEqual(expected);
    }),
  );
});

test("a standard board has 30 ones, 20 twos and 10 threes, placed by its seed", () => {
  const board = standardBoard({ seed: 1 });
  expect([1, 2, 3].map((fish) => count(board, fish))).toEqual([30, 20, 10]);
  expect(board.map((row) => row.join("")).join(" ")).toMatchInlineSnapshot(
    `"1111 3312 1221 1123 3231 1111 1111 3212 2113 2321 2122 1223 2231 1112 2112"`,
  );
  expect(standardBoard({ seed: 2 })).not.toEqual(board);
});

test("a random board has exactly the holes asked for, and every number of fish allowed", () => {
  const options = { rows: 20, columns: 10, holes: 37, maxFish: 4, seed: 5 };
  const board = randomBoard(options);
  expect(count(board, 0)).toBe(37);
  expect(new Set(board.flat())).toEqual(new Set([0, 1, 2, 3, 4]));
  expect(randomBoard(options)).toEqual(board);
  expect(randomBoard({ rows: 2, columns: 4, holes: 2, seed: 1 }).join(" ")).toMatchInlineSnapshot(
    `"2,5,2,0 5,4,4,0"`,
  );
});

test("a uniform board's rows are separate arrays", () => {
  const board = uniformBoard({ rows: 2, columns: 3, fish: 4 });
  expect(board).toEqual([
    [4, 4, 4],
    [4, 4, 4],
  ]);
  expect(board[0]).not.toBe(board[1]);
});

test.each([
  ["rows", () => uniformBoard({ rows: 0, columns: 1 })],
  ["columns", () => uniformBoard({ rows: 1, columns: 257 })],
  ["fish", () => uniformBoard({ rows: 1, columns: 1, fish: 6 })],
  ["holes", () => randomBoard({ rows: 1, columns: 1, holes: 2 })],
  ["seed", () => standardBoard({ seed: 0.5 })],
  ["options", () => standardBoard({ sead: 1 })],
  ["options", () => standardBoard(7)],
])("wrong %s are refused by name", (name, call) => {
  expect(refusal(call)).toMatch(`FishError invalid-option: ${name}: expected`);
});
