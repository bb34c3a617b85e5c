// Awkward positions under awkward rules, and the slow, obvious search that the generator is held to.
import fc from "fast-check";
import { deriveRules, Game, PIECE_TYPES, RULE_SETS } from "../src/index.js";
import { Random } from "../src/play/random.js";
import { sortedCells } from "./games.js";

const STEPS = ["left", "right", "rotateCw", "rotateCcw", "rotate180", "softDrop"];

export const keyOf = ({ type, cells, spin, hold }) =>
  `${hold ? "hold " : ""}${type} ${sortedCells(cells).join(" ")} ${spin}`;

export function movesOf(cursor) {
  const moves = new Int32Array(cursor.maxMoves);
  return [...moves.subarray(0, cursor.listMoves(moves, 0))];
}

/** Locks the piece of a game that is spent on it, and returns the lock event. */
export function lockOf(game) {
  let lock;
  game.on("lock", (event) => (lock ??= event));
  if (!game.act("hardDrop")) {
    while (game.act("softDrop"));
    while (!lock) game.tick();
  }
  return lock;
}

/** Tries every action from every position, with nothing but a game's public methods. */
export function plainSearch(game, hold = false) {
  const found = new Set();
  const seen = new Set();
  const queue = [];
  const arrive = (next) => {
    if (!next.clone().act("softDrop")) {
      const { piece, spin } = lockOf(next.clone());
      found.add(keyOf({ ...piece, spin, hold }));
    }
    const { rotation, x, y } = next.active();
    if (seen.size < seen.add(`${rotation} ${x} ${y}`).size) queue.push(next);
  };
  arrive(game.clone());
  for (const from of queue) {
    for (const step of STEPS) {
      const next = from.clone();
      if (next.act(step)) arrive(next);
    }
  }
  return [...found];
}

const offset = (most) => fc.integer({ min: -most, max: most });
const byType = (arbitrary) =>
  fc.record(Object.fromEntries(PIECE_TYPES.map((it) => [it, arbitrary])));
const TURNS = Object.keys(RULE_SETS.guideline.kicks.T);
const anyKicks = (most) =>
  byType(
    fc.dictionary(fc.constantFrom(...TURNS), fc.array(fc.tuple(offset(most), offset(most))), {
      minKeys: 6,
    }),
  );
const box = Array.from({ length: 16 }, (_, at) => [(at & 3) - 1, (at >> 2) - 1]);
const anyShapes = byType(
  fc
    .tuple(
      fc.array(fc.subarray(box, { minLength: 4, maxLength: 4 }), { minLength: 4, maxLength: 4 }),
      fc.integer({ min: 1, max: 4 }),
    )
    .map(([states, distinct]) => states.map((_, at) => states[at % distinct])),
);

// A lock that tops out reports no spin, which would hide the spins of a tall stack.
const guideline = (changes) => deriveRules("guideline", { lockOut: "none", ...changes });

export const RULE_FAMILIES = {
  guideline: fc.constant(guideline({})),
  classic: fc.constant(RULE_SETS.classic),
  nes: fc.constant(RULE_SETS.nes),
  "tetrio-1": fc.constant(RULE_SETS["tetrio-1"]),
  "tetrio-2": fc.constant(RULE_SETS["tetrio-2"]),
  "half turns": fc.constant(guideline({ halfTurns: true })),
  "other sizes": fc
    .record({
      width: fc.constantFrom(4, 5, 7, 13, 17, 30),
      height: fc.constantFrom(4, 10, 20, 40),
      hiddenRows: fc.constantFrom(2, 3, 24),
      allSpins: fc.boolean(),
      blockOut: fc.constantFrom("spawn", "lock"),
    })
    .map(guideline),
  "other kicks": fc
    .record({
      halfTurns: fc.boolean(),
      allSpins: fc.boolean(),
      kicks: fc.oneof(anyKicks(2), anyKicks(8)),
    })
    .map(guideline),
  "other shapes": fc
    .record({
      width: fc.constantFrom(4, 8),
      hiddenRows: fc.constantFrom(3, 9),
      allSpins: fc.boolean(),
      shapes: anyShapes,
    })
    .map((changes) => guideline({ height: 12, ...changes })),
};

/** A game on a ragged board of any height, some steps into its first piece. */
export function anyPosition(anyRules) {
  const parts = fc.record({
    rules: anyRules,
    piece: fc.constantFrom(..."IOJLSZTTT"),
    held: fc.constantFrom(...PIECE_TYPES),
    tallness: fc.constantFrom(0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9, 1, 1.1, 4),
    density: fc.constantFrom(10, 25, 40, 55),
    seed: fc.integer(),
    steps: fc.oneof(
      fc.constant([]),
      fc.array(fc.constantFrom(...STEPS, "softDrop", "softDrop"), { maxLength: 60, size: "max" }),
    ),
  });
  return parts
    .map(({ rules, piece, held, tallness, density, seed, steps }) => {
      const random = Random.seeded(seed);
      const percent = () => (random.next() >>> 0) % 100;
      const { width, height, hiddenRows } = rules;
      const rows = Math.min(Math.ceil(height * tallness), height + hiddenRows);
      const board = Array.from({ length: rows }, () => {
        const gap = percent() % width;
        const cell = (_, x) => (x !== gap && percent() < density ? "G" : ".");
        return Array.from({ length: width }, cell).join("");
      });
      const game = new Game({ rules, board, seed, pieces: piece, ...(rules.hold && { held }) });
      for (const step of steps) game.act(step);
      return game;
    })
    .filter((game) => game.status() === "playing");
}
