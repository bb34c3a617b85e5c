import { createState, createTree, freeTiles, randomBoard, tryAction } from "@x/fish-tree";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  greedyPlayer,
  levelPlayer,
  minimaxPlayer,
  randomPlayer,
  searchPlayer,
} from "../src/players/index.js";
import { runGame } from "../src/referee/index.js";
import { checkPlayer } from "../src/testing/index.js";
import { midGames, stateOf, UNTIMED } from "./positions.js";

describe.each([
  ["random", ({ seed }) => randomPlayer({ seed })],
  ["greedy", () => greedyPlayer()],
  ["minimax", () => minimaxPlayer({ depth: 2 })],
  ["search", ({ seed }) => searchPlayer({ seed, thinkMs: 2 })],
  ["level 1", ({ seed }) => levelPlayer({ seed, level: 1 })],
  ["level 4", ({ seed }) => levelPlayer({ seed, level: 4 })],
])("the %s player", (_, create) => {
  test.each(["course", "retail"])("passes the conformance kit under %s", async (rules) => {
    const report = await checkPlayer(create, { rules, timeLimitMs: Infinity });
    expect(report).toMatchObject({ passed: true, findings: [] });
  });

  test.each([
    [2, { rows: 1, columns: 12 }],
    [3, { rows: 70, columns: 1 }],
    [4, { rows: 3, columns: 40, holes: 30 }],
    [2, { rows: 34, columns: 3, holes: 20 }],
  ])("plays %i seats on %j to the end", async (seats, size) => {
    const players = Array.from({ length: seats }, (_, seed) => create({ seed }));
    const board = randomBoard({ ...size, seed: 1 });
    expect((await runGame({ players, board, timeLimitMs: Infinity })).ejections).toEqual([]);
  });

  test("says so when it is asked for what doesn't exist", () => {
    const full = stateOf([[1, 1]], [[0, 0]], [[0, 1]]);
    expect(() => create({ seed: 1 }).setup(full, UNTIMED)).toThrow("setup: no tile is free");
    expect(() => create({ seed: 1 }).takeTurn(full, UNTIMED)).toThrow("has no move");
  });
});

test("the random player repeats for a seed, and reaches every choice", () => {
  const state = stateOf([[1], [1], [1], [1], [1]], [[2, 0]]);
  const answers = (seed) => {
    const player = randomPlayer({ seed });
    return Array.from({ length: 60 }, () => JSON.stringify(player.takeTurn(state, UNTIMED)));
  };
  expect(answers(1)).toEqual(answers(1));
  expect(answers(1)).not.toEqual(answers(2));
  expect(new Set(answers(1)).size).toBe(createTree(state).moves.length);
});

test("the greedy player takes the first of the richest tiles", () => {
  const state = stateOf([[1], [4], [5], [4], [2]], [[2, 0]]);
  expect(greedyPlayer().setup(state, UNTIMED)).toEqual([1, 0]);
  expect(greedyPlayer().takeTurn(state, UNTIMED).flat()).toEqual([2, 0, 1, 0]);
});

test("the minimax player places on the first free tile", () => {
  const state = createState([[0, 1, 5]], 2);
  expect(minimaxPlayer({ depth: 1 }).setup(state, UNTIMED)).toEqual(freeTiles(state)[0]);
});

/** A colour's score after `turns` more of its turns, with no pruning. */
function plainMinimax(tree, color, turns) {
  const { players } = tree.state;
  if (turns === 0 || tree.isOver) return players.find((player) => player.color === color).score;
  const mine = players[0].color === color;
  const left = mine ? turns - 1 : turns;
  const values = [...tree.children()].map(([, child]) => plainMinimax(child, color, left));
  return mine ? Math.max(...values) : Math.min(...values);
}

test("the minimax player picks the first move that a plain search finds best", () => {
  fc.assert(
    fc.property(midGames(7), fc.integer({ min: 1, max: 3 }), (state, depth) => {
      const tree = createTree(state);
      const values = tree.moves.map((move) =>
        plainMinimax(tryAction(tree, move).tree, "red", depth - 1),
      );
      const expected = tree.moves[values.indexOf(Math.max(...values))];
      expect(minimaxPlayer({ depth }).takeTurn(state, UNTIMED)).toEqual(expected);
    }),
  );
});

test.each([
  [() => minimaxPlayer(2), "options: expected an object, got 2"],
  [() => minimaxPlayer({ depth: 0 }), "depth: expected a whole number from 1 to 64"],
  [() => levelPlayer({ level: 6 }), "level: expected a whole number from 1 to 5"],
  [() => randomPlayer({ seed: 0.5 }), "seed: expected a whole number"],
  [() => searchPlayer({ thinkMS: 5 }), "thinkMS: unknown option"],
  [() => searchPlayer({ thinkMs: Infinity }), "thinkMs: expected a finite number above 0"],
  [() => searchPlayer({ thinkMs: "5" }), "thinkMs: expected a finite number above 0"],
])("bad options are refused (%#)", (create, message) => {
  expect(create).toThrow(message);
});
