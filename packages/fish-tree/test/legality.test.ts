import fc from "fast-check";
import { expect, test } from "vitest";
import { createTree, SKIP, tryAction } from "../src/index.js";
import { stateOf, states } from "./states.js";

const board = [
  [1, 1],
  [1, 1],
  [0, 1],
  [1, 1],
  [1, 1],
];
const tree = createTree(
  stateOf(
    board,
    [
      [0, 0],
      [3, 1],
    ],
    [[1, 0]],
  ),
);

// prettier-ignore
test.each([
  ["malformed", "up", 'move: expected [from, to], got "up"'],
  ["malformed", [[0, 0], [1, "0"]], 'move[1][1]: expected a whole number, got "0"'],
  ["must-move", SKIP, "skip: red has a move, and must make one"],
  ["no-penguin", [[4, 1], [2, 1]], "[4, 1] to [2, 1]: there is no penguin on [4, 1]"],
  ["opponents-penguin", [[1, 0], [3, 0]], "[1, 0] to [3, 0]: the penguin is white, and red is to move"],
  ["same-tile", [[0, 0], [0, 0]], "[0, 0] to [0, 0]: a move must leave its tile"],
  ["off-board", [[0, 0], [-2, 0]], "[0, 0] to [-2, 0]: [-2, 0] is off the board"],
  ["hole", [[0, 0], [2, 0]], "[0, 0] to [2, 0]: [2, 0] is a hole"],
  ["occupied", [[0, 0], [1, 0]], "[0, 0] to [1, 0]: [1, 0] holds a white penguin"],
  ["not-straight", [[0, 0], [0, 1]], "[0, 0] to [0, 1]: the tiles are not in a straight line"],
  ["blocked-by-hole", [[0, 0], [4, 0]], "[0, 0] to [4, 0]: on the way, [2, 0] is a hole"],
  ["blocked-by-penguin", [[0, 0], [2, 1]], "[0, 0] to [2, 1]: on the way, [1, 0] holds a white penguin"],
])("%s: %j", (reason, action, message) => {
  expect(tryAction(tree, action)).toEqual({ legal: false, reason, message });
});

test("nothing is legal once the game is over", () => {
  expect(tryAction(createTree(stateOf([[1]], [[0, 0]])), SKIP).reason).toBe("game-over");
  expect(tryAction(createTree(stateOf([[1]])), SKIP).reason).toBe("game-over");
});

test("exactly the listed moves are legal", () => {
  fc.assert(
    fc.property(states(7, 3), (state) => {
      const tree = createTree(state);
      const cells = Array.from({ length: 45 }, (_, n) => [Math.floor(n / 5) - 1, (n % 5) - 1]);
      const legal = cells
        .flatMap((from) => cells.map((to) => [from, to]))
        .filter((move) => tryAction(tree, move).legal);
      expect(legal).toEqual(tree.moves);
    }),
    { numRuns: 40 },
  );
});

test("any value at all gets an answer, not an exception", () => {
  fc.assert(
    fc.property(fc.anything({ withBigInt: true, withNullPrototype: true }), (action) => {
      expect(tryAction(tree, action).legal).toBe(false);
    }),
  );
});
