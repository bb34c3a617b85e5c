// Ways to set up, drive and look at a game, shared by the engine's tests.
import fc from "fast-check";
import { expect } from "vitest";
import { ACTIONS, deriveRules, TetrisError } from "../src/index.js";

export const RULE_NAMES = ["classic", "guideline", "nes"];

export function ticks(game, count, keys?) {
  for (let n = 0; n < count; n++) game.tick(keys);
}

/** Takes steps written as "left*3 rotateCw", each of which must be accepted. */
export function play(game, steps) {
  for (const step of steps.split(" ").filter(Boolean)) {
    const [action, times = 1] = step.split("*");
    for (let n = 0; n < Number(times); n++) expect(game.act(action), step).toBe(true);
  }
  return game;
}

/** Repeats a step until it is refused. */
export function slide(game, action) {
  while (game.act(action));
  return game;
}

/** Ticks until `isDone`, and returns how many ticks that took. */
export function ticksUntil(game, isDone, keysAt = () => ({})) {
  for (let count = 1; count <= 20_000; count++) {
    game.tick(keysAt(count));
    if (isDone()) return count;
  }
  throw new Error("It never happened");
}

export function ticksToLock(game, keysAt?) {
  const { placed } = game;
  return ticksUntil(game, () => game.placed > placed, keysAt);
}

/** Collects events as `[name, event]`. */
export function listen(game, names = ["lock", "clear", "level", "hold", "wipe", "end"]) {
  const events = [];
  for (const name of names) game.on(name, (event) => events.push([name, event]));
  return events;
}

export const sortedCells = (cells) => cells.map(String).sort();
export const stack = (game) => game.rows().filter((row) => /[^.]/.test(row));
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The code and message of the `TetrisError` that `run` must throw. */
export function refusal(run) {
  try {
    run();
  } catch (error) {
    if (!(error instanceof TetrisError)) throw error;
    return `${error.code} | ${error.message}`;
  }
  throw new Error("It was accepted");
}

/** Whether `run` succeeds. It may fail only with a `TetrisError` that is safe to print. */
export function isAccepted(run) {
  try {
    run();
    return true;
  } catch (error) {
    if (!(error instanceof TetrisError)) throw error;
    expect(error.message).toMatch(/^[ -~]{1,600}$/);
    return false;
  }
}

const ODD_RULES = [
  deriveRules("tetrio-2", {
    width: 5,
    height: 8,
    levels: { lastStart: 29 },
    gravityRamp: { after: 9, perSecond: 0.1 },
  }),
  deriveRules("tetrio-1", { levels: { lastStart: 29 }, attack: null, clutch: null }),
  deriveRules("guideline", { width: 4, height: 8, halfTurns: true, gravity: [3, 0.5] }),
  deriveRules("classic", { width: 23, height: 6, hiddenRows: 3, randomizer: "uniform" }),
  deriveRules("guideline", { width: 5, previews: 0, delays: { entry: [3], clear: [7] } }),
  deriveRules("nes", { width: 6, height: 8, hardDrop: true, hold: true }),
];

export const anyOptions = fc
  .record(
    {
      rules: fc.constantFrom(...RULE_NAMES, ...ODD_RULES),
      seed: fc.maxSafeInteger(),
      startLevel: fc.integer({ min: 1, max: 29 }),
      pieces: fc.stringMatching(/^[IOTJLSZ]{0,9}$/),
      endAfterPieces: fc.constantFrom(false, false, true),
      handling: fc.record({
        autoShiftDelay: fc.nat(12),
        autoShiftRepeat: fc.nat(3),
        softDropFactor: fc.constantFrom(1, 20, Infinity),
      }),
      goal: fc.constantFrom({ lines: 1 }, { seconds: 5 }, { garbage: 1 }),
      endless: fc.boolean(),
    },
    { requiredKeys: ["rules", "seed"] },
  )
  .filter(({ pieces, endAfterPieces }) => !endAfterPieces || pieces);

export const anyKeys = fc
  .subarray([...ACTIONS], { maxLength: 3 })
  .map((down) => Object.fromEntries(down.map((action) => [action, true])));

export const anyInputs = fc.array(
  fc.oneof(
    { weight: 10, arbitrary: fc.record({ action: fc.constantFrom(...ACTIONS) }) },
    { weight: 10, arbitrary: fc.record({ keys: anyKeys, count: fc.integer({ min: 1, max: 40 }) }) },
    { weight: 1, arbitrary: fc.record({ garbage: fc.nat(5), hole: fc.nat(3) }) },
  ),
  { maxLength: 80, size: "max" },
);

export function feed(game, inputs) {
  for (const input of inputs) {
    if (input.action) game.act(input.action);
    else if (input.keys) ticks(game, input.count, input.keys);
    else game.addGarbage(input.garbage, input.hole);
  }
  return game;
}

const pathsOf = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((p) => [key, ...p])])
    : [];

/** Copies of a JSON value with one part replaced or removed. */
export function damaged(value) {
  const junk = fc.oneof(
    fc.integer({ min: -2, max: 70 }),
    fc.jsonValue({ maxDepth: 1, stringUnit: "binary" }),
    fc.constantFrom(undefined, 1e300, 0.5, "T", "", []),
  );
  return fc
    .tuple(fc.constantFrom(...pathsOf(value)), junk)
    .map(([path, replacement]) => {
      const copy = viaJson(value);
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = replacement;
      return viaJson(copy);
    })
    .filter((copy) => JSON.stringify(copy) !== JSON.stringify(value));
}

/** What the piece does sideways in each of `count` ticks, as "<", "." or ">". */
export function movesDuring(game, count, keys) {
  return Array.from({ length: count }, () => {
    const { x } = game.active();
    game.tick(keys);
    return "<.>"[Math.sign(game.active().x - x) + 1];
  }).join("");
}
