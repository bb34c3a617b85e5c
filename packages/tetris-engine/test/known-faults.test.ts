// Faults that other Tetris engines have had. Full T-spins taken for minis are in scoring.test.ts.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import {
  anyInputs,
  anyOptions,
  feed,
  listen,
  movesDuring,
  play,
  RULE_NAMES,
  slide,
  stack,
  ticks,
  ticksToLock,
} from "./games.js";

describe("auto-repeat", () => {
  function charged() {
    const game = new Game({ rules: deriveRules("guideline", { width: 30 }), pieces: "T" });
    ticks(game, 10, { left: true });
    return game;
  }

  test.each(["rotateCw", "rotateCcw", "softDrop"])("goes on when %s is tapped", (action) => {
    const game = charged();
    const during = movesDuring(game, 3, { left: true, [action]: true });
    expect(during + movesDuring(game, 4, { left: true })).toBe("<.<.<.<");
  });

  test("comes back at once after a tap the other way", () => {
    const game = charged();
    const during = movesDuring(game, 3, { left: true, right: true });
    expect(during + movesDuring(game, 5, { left: true })).toBe(">..<.<.<");
  });
});

test.each(["classic", "guideline"])("%s gravity does not undo an upward kick unseen", (rules) => {
  const springy = deriveRules(rules, { kicks: { T: { "0>R": [[0, 2]] } } });
  const lifted = slide(new Game({ rules: springy, pieces: "T", startLevel: 20 }), "softDrop");
  lifted.tick({ rotateCw: true });
  expect(lifted.active().y).toBe(2);
  lifted.tick();
  expect(lifted.active().y).toBe(1);
});

describe.each(RULE_NAMES)("turning against a wall in %s", (rules) => {
  test.each([..."ITJLSZ"])("does not slow the fall of %s, or put its lock off for ever", (type) => {
    for (const side of ["left", "right"]) {
      for (const turns of [["rotateCw"], ["rotateCcw"], ["rotateCw", "rotateCcw"]]) {
        const game = new Game({ rules, pieces: type, startLevel: 5 });
        const keysAt = (n) => ({ [side]: true, [turns[(n >> 1) % turns.length]]: n % 2 === 0 });
        const limit = ticksToLock(game.clone());
        expect(ticksToLock(game, keysAt)).toBeLessThan(limit + 200);
      }
    }
  });
});

test.each([{ left: true }, { left: true, hardDrop: true }, { left: true, softDrop: true }])(
  "a piece locks once when %j uses its last reset",
  (keys) => {
    const game = slide(new Game({ pieces: "OT" }), "softDrop");
    const events = listen(game, ["lock"]);
    for (let n = 0; n < 14; n++) play(game, n % 2 ? "right" : "left");
    ticks(game, 29);
    ticks(game, 5, keys);
    expect([events.length, game.placed, game.active().type]).toEqual([1, 1, "T"]);
    expect(stack(game)).toEqual(["...OO.....", "...OO....."]);
  },
);

test("the same seed and inputs give the same game, whatever other games do", () => {
  fc.assert(
    fc.property(anyOptions, anyInputs, (options, inputs) => {
      const [first, second] = [new Game(options), new Game(options)];
      feed(first, inputs);
      feed(new Game({ rules: options.rules }), inputs);
      expect(feed(second, inputs).snapshot()).toEqual(first.snapshot());
    }),
    { numRuns: 50 },
  );
});

test("a finished goal is a win, even if the next piece would have had no room", () => {
  const board = [...Array(22).fill("....G....."), ".GGGGGGGGG"].with(1, "..........");
  const rules = deriveRules("guideline", { spawn: { dy: 1, fall: false } });
  const steps = "left*3 rotateCcw left hardDrop";
  expect(play(new Game({ rules, board, pieces: "II" }), steps).status()).toBe("lost");
  const game = new Game({ rules, board, pieces: "II", goal: { lines: 1 } });
  const events = listen(game, ["end"]);
  expect(play(game, steps).status()).toBe("won");
  expect(events).toEqual([["end", { status: "won", reason: "goal" }]]);
});
