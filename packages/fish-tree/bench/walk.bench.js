// The cursor, the tree and the tests' plain reference, on the same work in alternating rounds of CPU
// time. A walk counts the action sequences of a length, listing the last ply without playing it. A
// random game picks among all of the mover's actions until the end.
import assert from "node:assert/strict";
import { createTree, seededRandom, tryAction } from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import { actionsOf, after } from "../test/reference.js";
import { opening } from "./opening.js";

const BOARDS = [
  { rows: 5, columns: 5, depth: 5 },
  { rows: 15, columns: 4, depth: 4 },
  { rows: 40, columns: 15, depth: 3 },
];
const ROUNDS = 5;
const ROUND_SECONDS = 0.2;

function cursorEngine(state, depth) {
  const cursor = new Cursor(state);
  const actions = new Int32Array(cursor.maxActions * depth);
  function walk(left, offset) {
    const count = cursor.listActions(actions, offset);
    if (left === 1) return count;
    let leaves = 0;
    for (let index = offset; index < offset + count; index++) {
      cursor.play(actions[index]);
      leaves += walk(left - 1, offset + count);
      cursor.undo();
    }
    return leaves;
  }
  return {
    walk: () => walk(depth, 0),
    play(random) {
      cursor.playout(random);
      cursor.reset();
    },
  };
}

function treeEngine(state, depth) {
  const root = createTree(state);
  function walk(tree, left) {
    if (left === 1) return tree.actions.length;
    let leaves = 0;
    for (const [, child] of tree.children()) leaves += walk(child, left - 1);
    return leaves;
  }
  return {
    walk: () => walk(root, depth),
    play(random) {
      for (let tree = root; tree.actions.length > 0;) {
        tree = tryAction(tree, tree.actions[random(tree.actions.length)]).tree;
      }
    },
  };
}

function referenceEngine(start, depth) {
  function walk(state, left) {
    const actions = actionsOf(state);
    if (left === 1) return actions.length;
    return actions.reduce((leaves, action) => leaves + walk(after(state, action), left - 1), 0);
  }
  return {
    walk: () => walk(start, depth),
    play(random) {
      for (let state = start, actions; (actions = actionsOf(state)).length > 0;) {
        state = after(state, actions[random(actions.length)]);
      }
    },
  };
}

/** Calls a second of CPU time. The batches double, so that reading the time costs little. */
function rate(task) {
  const before = process.cpuUsage();
  for (let calls = 0, batch = 1; ; batch *= 2) {
    for (let call = 0; call < batch; call++) task();
    calls += batch;
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    if (seconds >= ROUND_SECONDS) return calls / seconds;
  }
}

/** Each engine's median rate at a task, where one call does `work` units. */
function race(engines, task, work) {
  const entries = Object.entries(engines);
  const rounds = Array.from({ length: ROUNDS }, () =>
    entries.map(([, engine]) => rate(() => task(engine))),
  );
  const median = (index) => rounds.map((rates) => rates[index]).sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(
    entries.map(([name], index) => [name, Number((work * median(index)).toPrecision(3))]),
  );
}

const walks = {};
const games = {};
for (const { rows, columns, depth } of BOARDS) {
  const state = opening({ rows, columns });
  const engines = {
    cursor: cursorEngine(state, depth),
    tree: treeEngine(state, depth),
    reference: referenceEngine(state, depth),
  };
  const leaves = engines.reference.walk();
  assert.deepEqual([engines.cursor.walk(), engines.tree.walk()], [leaves, leaves]);
  const random = seededRandom(1);
  const label = `${rows * columns} tiles`;
  walks[label] = { depth, leaves, ...race(engines, (engine) => engine.walk(), leaves / 1e6) };
  games[label] = race(engines, (engine) => engine.play(random), 1);
}
console.log("Walking, in millions of leaves a second");
console.table(walks);
console.log("Random games a second");
console.table(games);
