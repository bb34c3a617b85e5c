import fc from "fast-check";
import { expect, test } from "vitest";
import { createTree, mapSuccessors, seededRandom, SKIP, tryAction } from "../src/index.js";
import { actionsOf, after, compareMoves } from "./reference.js";
import { refusal, scatter, stateOf, states } from "./states.js";

test("every node of a random game agrees with the plain rules", () => {
  fc.assert(
    fc.property(states(10, 5), fc.nat(), (state, seed) => {
      const random = seededRandom(seed);
      for (let tree = createTree(state); ;) {
        const actions = actionsOf(state).sort(compareMoves);
        expect(tree.state).toEqual(state);
        expect(tree.isOver).toBe(actions.length === 0);
        expect(tree.actions).toEqual(actions);
        expect(tree.moves).toEqual(actions.filter(Boolean));
        if (tree.isOver) return;
        const index = random(actions.length);
        const [action, child] = [...tree.children()][index];
        expect(action).toEqual(actions[index]);
        [state, tree] = [after(state, action), child];
      }
    }),
  );
});

test("mapSuccessors, children and tryAction reach the same states", () => {
  fc.assert(
    fc.property(states(6, 4), (state) => {
      const tree = createTree(state);
      const expected = tree.actions.map((action) => [action, after(state, action)]);
      expect(mapSuccessors(tree, (next, action) => [action, next])).toEqual(expected);
      expect([...tree.children()].map(([action, child]) => [action, child.state])).toEqual(
        expected,
      );
      expect(tree.actions.map((action) => [action, tryAction(tree, action).state])).toEqual(
        expected,
      );
    }),
  );
});

test("the mover scores the tile that it leaves, which becomes a hole", () => {
  const { state } = tryAction(createTree(stateOf([[3], [5]], [[0, 0]])), [
    [0, 0],
    [1, 0],
  ]);
  expect(state).toEqual({
    players: [{ color: "red", score: 3, places: [[1, 0]] }],
    board: [[0], [5]],
  });
});

test("a stuck player has the one skip while another can move", () => {
  const tree = createTree(
    stateOf(
      [
        [1, 1],
        [0, 1],
      ],
      [[0, 0]],
      [[0, 1]],
    ),
  );
  expect([tree.isOver, tree.moves, tree.actions]).toEqual([false, [], [SKIP]]);
  expect(mapSuccessors(tree, ({ players }) => players[0].color)).toEqual(["white"]);
});

test("children can be walked twice, and are never kept", () => {
  const children = createTree(scatter({ rows: 5, columns: 5, penguins: [2, 2] })).children();
  const [first, second] = [[...children], [...children]];
  expect(first.length).toBeGreaterThan(0);
  expect(second.map(([, { state }]) => state)).toEqual(first.map(([, { state }]) => state));
  expect(second[0][1]).not.toBe(first[0][1]);
});

test("a tree is not changed through the state that it was made from", () => {
  const state = stateOf([[1], [2]], [[0, 0]]);
  const tree = createTree(state);
  state.board[1][0] = 0;
  state.players[0].places[0][0] = 1;
  expect(tree.moves).toEqual([
    [
      [0, 0],
      [1, 0],
    ],
  ]);
});

test("a state passed in place of its tree is refused", () => {
  const message = "FishError invalid-option: tree: expected a tree from createTree, got an object";
  expect(refusal(() => tryAction(stateOf([[1]]), SKIP))).toBe(message);
  expect(refusal(() => mapSuccessors(stateOf([[1]]), String))).toBe(message);
});
