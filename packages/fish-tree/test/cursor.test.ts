import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createTree,
  DIRECTIONS,
  neighbor,
  seededRandom,
  tryAction,
  uniformBoard,
} from "../src/index.js";
import { Cursor } from "../src/search/index.js";
import { compareMoves } from "./reference.js";
import { refusal, scatter, stateOf, states } from "./states.js";

/** Lists into the least room allowed, and checks that nothing before it is touched. */
function list(cursor) {
  const out = new Int32Array(1 + cursor.maxActions).fill(-7);
  const count = cursor.listActions(out, 1);
  expect(out[0]).toBe(-7);
  expect(count).toBeLessThanOrEqual(cursor.maxActions);
  return [...out.subarray(1, 1 + count)];
}

// Far quicker than toEqual on large boards.
const expectSame = (actual, expected) =>
  expect(JSON.stringify(actual)).toBe(JSON.stringify(expected));

/** Walks a cursor and a tree together, now and then going back, and compares them at each step. */
function walkBoth(state, seed, steps) {
  const random = seededRandom(seed);
  const cursor = new Cursor(state);
  const path = [createTree(state)];
  for (let step = 0; step < steps; step++) {
    const tree = path.at(-1);
    const actions = list(cursor);
    expectSame(cursor.toState(), tree.state);
    expectSame(actions.map((action) => cursor.unpack(action)).sort(compareMoves), tree.actions);
    expect(state.players[cursor.turn()]?.color).toBe(tree.state.players[0]?.color);
    state.players.forEach(({ color }, seat) => {
      expect(cursor.score(seat)).toBe(tree.state.players.find((p) => p.color === color).score);
    });
    if (path.length > 1 && (tree.isOver || random(5) === 0)) {
      cursor.undo();
      path.pop();
    } else if (!tree.isOver) {
      const action = actions[random(actions.length)];
      path.push(tryAction(tree, cursor.unpack(action)).tree);
      cursor.play(action);
    }
  }
  cursor.reset();
  expectSame(cursor.toState(), state);
}

describe("a cursor agrees with the tree", () => {
  test.each([
    ["small", 16, 4, 80, 60],
    ["middling", 24, 12, 60, 40],
    ["large", 80, 70, 15, 15],
  ])("on %s boards", (_, rows, columns, steps, numRuns) => {
    const walk = (state, seed) => walkBoth(state, seed, steps);
    fc.assert(fc.property(states(rows, columns), fc.nat(), walk), { numRuns });
  });

  // On either side of each change of layout, and at the limits.
  // prettier-ignore
  test.each([
    [16, 4], [17, 4], [8, 9], [9, 5], [31, 16], [32, 16], [62, 1], [63, 1], [64, 64],
    [256, 1], [1, 256], [256, 256],
  ])("on a full board of %i by %i", (rows, columns) => {
    walkBoth(scatter({ rows, columns, penguins: [2, 2, 2, 2] }), 1, 8);
  });

  test("along the longest line that a board can have", () => {
    const board = uniformBoard({ rows: 256, columns: 128 });
    walkBoth(stateOf(board, [[0, 0]], [[0, 127]]), 1, 2);
    walkBoth(stateOf(board, [[255, 127]], [[255, 0]]), 1, 2);
  });

  test("with hundreds of penguins", () => {
    walkBoth(scatter({ rows: 40, columns: 20, penguins: [300, 1] }), 1, 10);
  });

  test.each([[[]], [[[]]]])("on the empty board %j", (board) => walkBoth(stateOf(board, []), 1, 1));
});

test("tiles and penguins read as they are in the state", () => {
  fc.assert(
    fc.property(
      fc.oneof(states(16, 4), states(70, 3), states(5, 36)),
      fc.nat(9),
      (start, plies) => {
        const cursor = new Cursor(start);
        for (let ply = 0; ply < plies; ply++)
          list(cursor)
            .slice(-1)
            .forEach((last) => cursor.play(last));
        const { players, board } = cursor.toState();
        const teams = start.players.map(
          ({ color }) => players.find((p) => p.color === color).places,
        );
        const owner = (at) =>
          teams.findIndex((places) => places.some((p) => String(p) === String(at)));
        const isFree = (at) => Number(board[at[0]]?.[at[1]] > 0 && owner(at) < 0);
        const cells = [...Array(cursor.rows * cursor.columns).keys()];
        const expected = cells.map((cell) => {
          const at = [Math.floor(cell / cursor.columns), cell % cursor.columns];
          const exits = DIRECTIONS.reduce(
            (sum, way, bit) => sum | (isFree(neighbor(at, way)) << bit),
            0,
          );
          return [at, board[at[0]][at[1]], owner(at), exits, isFree(at)];
        });
        const read = cells.map((cell) => {
          const [row, column] = cursor.position(cell);
          const bit = (cursor.freeMask(column, row >> 4) >> (row & 15)) & 1;
          return [[row, column], cursor.fish(cell), cursor.owner(cell), cursor.exits(cell), bit];
        });
        expectSame(read, expected);
        const penguinsOf = (_, seat) =>
          Array.from({ length: cursor.penguinCount(seat) }, (_, at) =>
            cursor.position(cursor.penguin(seat, at)),
          );
        expectSame(Array.from({ length: cursor.seats }, penguinsOf), teams);
      },
    ),
    { numRuns: 60 },
  );
});

test("from and to give an action's cells", () => {
  const cursor = new Cursor(
    stateOf(
      [
        [0, 1],
        [0, 1],
        [1, 0],
      ],
      [[0, 1]],
      [[2, 0]],
    ),
  );
  const [move] = list(cursor);
  expect([cursor.from(move), cursor.to(move), cursor.columns]).toEqual([1, 3, 2]);
  const stuck = new Cursor(
    stateOf(
      [
        [0, 1],
        [0, 1],
        [1, 0],
      ],
      [[2, 0]],
      [[0, 1]],
    ),
  );
  expect(list(stuck).map((skip) => [stuck.from(skip), stuck.to(skip)])).toEqual([[-1, -1]]);
});

describe("a playout", () => {
  test("is the game that drawing from listActions would play, and one undo takes it back", () => {
    fc.assert(
      fc.property(fc.oneof(states(16, 4), states(20, 9)), fc.nat(), (state, seed) => {
        const stepped = new Cursor(state);
        const random = seededRandom(seed);
        for (let actions; (actions = list(stepped)).length > 0;) {
          stepped.play(actions[stepped.unpack(actions[0]) ? random(actions.length) : 0]);
        }
        const cursor = new Cursor(state);
        cursor.playout(seededRandom(seed));
        expectSame(cursor.toState(), stepped.toState());
        cursor.undo();
        expectSame(cursor.toState(), state);
      }),
    );
  });

  test("is one undo step, even after a play or at the end of the game", () => {
    const state = scatter({ rows: 6, columns: 4, penguins: [2, 2] });
    const cursor = new Cursor(state);
    const seen = [];
    for (const step of [
      () => cursor.play(list(cursor)[0]),
      ...Array(2).fill(() => cursor.playout(seededRandom(1))),
    ]) {
      seen.push(cursor.toState());
      step();
    }
    for (const earlier of seen.reverse()) {
      cursor.undo();
      expect(cursor.toState()).toEqual(earlier);
    }
  });

  test.each([(bound) => bound, () => -1, () => 0.5, () => NaN, undefined])(
    "leaves no trace if its random is %s",
    (random) => {
      const state = scatter({ rows: 6, columns: 4, penguins: [2, 2] });
      const cursor = new Cursor(state);
      let calls = 0;
      const lateFault = random && ((bound) => (calls++ < 3 ? 0 : random(bound)));
      expect(refusal(() => cursor.playout(lateFault))).toMatch("invalid-option: random");
      expect(cursor.toState()).toEqual(state);
    },
  );
});

test("hashes are equal exactly when positions are, however they were reached", () => {
  const cursor = new Cursor(scatter({ rows: 6, columns: 2, penguins: [2, 2] }));
  const hashes = new Map();
  let visits = 0;
  const visit = (depth) => {
    const { players, board } = cursor.toState();
    const key = JSON.stringify([
      players.map((p) => [p.color, p.score, p.places.toSorted()]),
      board,
    ]);
    if ((hashes.get(key) ?? cursor.hash()) !== cursor.hash()) expect.fail(`two hashes for ${key}`);
    hashes.set(key, cursor.hash());
    visits++;
    for (const action of depth > 0 ? list(cursor) : []) {
      cursor.play(action);
      visit(depth - 1);
      cursor.undo();
    }
  };
  visit(6);
  expect(hashes.size).toBeGreaterThan(1000);
  expect(hashes.size).toBeLessThan(visits);
  expect(new Set(hashes.values()).size).toBe(hashes.size);
  expect([...hashes.values()].every(Number.isSafeInteger)).toBe(true);
});

describe("misuse is refused", () => {
  test("play takes only what listActions lists", () => {
    fc.assert(
      fc.property(states(9, 5), (state) => {
        const cursor = new Cursor(state);
        const listed = list(cursor);
        const near = listed.flatMap((action) => [
          action - 1,
          action + 1,
          action + 256,
          action + 0.5,
        ]);
        for (const packed of [...near, -1, -2, 0, 2 ** 32, NaN, "0", undefined]) {
          if (listed.includes(packed)) continue;
          expect(refusal(() => cursor.play(packed))).toMatch("illegal-action: packed");
        }
        expectSame(cursor.toState(), state);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ["illegal-action: undo: nothing was played", (cursor) => cursor.undo()],
    ["invalid-option: seat", (cursor) => cursor.score(1)],
    ["invalid-option: seat", (cursor) => cursor.score("length")],
    [
      "invalid-option: out: needs room",
      (cursor) => cursor.listActions(new Int32Array(cursor.maxActions), 1),
    ],
    ["invalid-option: out: needs room", (cursor) => cursor.listActions(new Int32Array(99))],
    [
      "invalid-option: out: expected an Int32Array",
      (cursor) => cursor.listActions(new Uint8Array(99), 0),
    ],
    ["invalid-option: cell: expected a whole number below 2", (cursor) => cursor.fish(2)],
    ["invalid-option: cell", (cursor) => cursor.exits(-1)],
    ["invalid-option: index", (cursor) => cursor.penguin(0, 1)],
    ["invalid-option: band", (cursor) => cursor.freeMask(0, 1)],
    ["invalid-state", () => new Cursor({})],
  ])("%s", (message, misuse) => {
    expect(refusal(() => misuse(new Cursor(stateOf([[1], [1]], [[0, 0]]))))).toMatch(message);
  });
});
