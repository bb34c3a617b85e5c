import { createTree, standardBoard, tryAction } from "@x/fish-tree";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { analyze } from "../src/players/index.js";
import { bruteForce, compareOutcomes, endgames, outcomeOf, scatter, stateOf } from "./positions.js";

afterEach(() => vi.restoreAllMocks());

const opening = scatter({ rows: 15, columns: 4, seats: 2, each: 4, seed: 1 });

/** The tree at the end of a line, every action of which must be legal. */
function follow(state, line) {
  return line.reduce((tree, action) => {
    const result = tryAction(tree, action);
    if (!result.legal) expect.fail(result.message);
    return result.tree;
  }, createTree(state));
}

test("exact values are those of brute force, best first, and each line ends in its value", () => {
  fc.assert(
    fc.property(endgames(7), (state) => {
      const truth = bruteForce(state);
      const rated = analyze(state);
      const outcomes = rated.map(({ move }) => truth.get(String(move)));
      expect(outcomes).toEqual([...truth.values()].sort(compareOutcomes).reverse());
      rated.forEach(({ move, value, exact, line }, index) => {
        expect([value, exact, line[0]]).toEqual([outcomes[index][0], true, move]);
        const end = follow(state, line);
        expect([end.isOver, outcomeOf(end.state, "red")]).toEqual([true, outcomes[index]]);
      });
    }),
    { numRuns: 150 },
  );
});

test("whatever the budget, every move is rated, and what is marked exact is right", () => {
  fc.assert(
    fc.property(endgames(8), fc.integer({ min: 1, max: 600 }), (state, nodes) => {
      const truth = bruteForce(state);
      const rated = analyze(state, { nodes });
      expect(rated.map(({ move }) => String(move)).sort()).toEqual([...truth.keys()].sort());
      for (const { move, value, exact, line } of rated) {
        const { isOver } = follow(state, line);
        if (exact) expect([value, isOver]).toEqual([truth.get(String(move))[0], true]);
      }
    }),
    { numRuns: 40 },
  );
});

test("a budget of nodes reads no clock, and gives the same estimates every time", () => {
  const now = vi.spyOn(performance, "now");
  const rated = analyze(opening, { nodes: 5000 });
  expect(analyze(opening, { nodes: 5000 })).toEqual(rated);
  expect(now).not.toHaveBeenCalled();
  expect(rated.map(({ value }) => value)).toEqual(
    rated.map(({ value }) => value).sort((a, b) => b - a),
  );
  expect(rated.filter(({ exact, line }) => exact || line.length < 2)).toEqual([]);
  for (const { line } of rated) follow(opening, line);
});

test("a budget of time ends when the clock says so", () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now++);
  expect(analyze(opening, { thinkMs: 50 })).toHaveLength(createTree(opening).moves.length);
  expect(now).toBe(51);
});

test("a value counts the fish that the players already have, however many", () => {
  const state = stateOf([[1], [2], [5], [1], [3], [1]], [[0, 0]], [[5, 0]]);
  const valueWith = (...scores) =>
    analyze({
      ...state,
      players: state.players.map((one, seat) => ({ ...one, score: scores[seat] })),
    })[0].value;
  expect([valueWith(0, 0), valueWith(2 ** 40, 1), valueWith(0, 2 ** 40)]).toEqual([
    4,
    2 ** 40 + 3,
    4 - 2 ** 40,
  ]);
});

test.each([
  [17, { value: 2 - 17 * 60, exact: true }],
  [18, { exact: false }],
])("of %i corridors of 60 tiles, a wrong sum is never marked exact", (corridors, expected) => {
  const board = Array.from({ length: 120 }, (_, row) =>
    Array.from({ length: corridors + 1 }, (_, column) =>
      row % 2 === 1 || (column === 0 && row > 2) ? 0 : 1,
    ),
  );
  const rivals = Array.from({ length: corridors }, (_, column) => [0, column + 1]);
  const state = { ...stateOf(board, [[0, 0]], rivals), rules: "retail" };
  expect(analyze(state, { nodes: 5000 })[0]).toMatchObject(expected);
});

test("a player that is stuck, has no penguins or is absent has no moves", () => {
  for (const state of [
    stateOf(
      [
        [1, 1],
        [0, 1],
      ],
      [[0, 0]],
      [[0, 1]],
    ),
    stateOf(standardBoard(), [], []),
    stateOf([[1]]),
  ]) {
    expect(analyze(state)).toEqual([]);
  }
});

test.each([
  [opening, { nodes: 0 }, "nodes: expected a whole number"],
  [opening, { thinkMs: Infinity }, "thinkMs: expected a finite number above 0"],
  [opening, { depth: 3 }, "depth: unknown option"],
  [{ board: [] }, {}, "players: expected"],
])("bad input is refused (%#)", (state, options, message) => {
  expect(() => analyze(state, options)).toThrow(message);
});
