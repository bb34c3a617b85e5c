import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveRules, Game, RULE_SETS } from "../src/index.js";
import {
  anyInputs,
  damaged,
  feed,
  isAccepted,
  play,
  refusal,
  RULE_NAMES,
  viaJson,
} from "./games.js";

describe("options", () => {
  test("the default rules are guideline", () => {
    expect(new Game().rules).toBe(RULE_SETS.guideline);
  });

  test.each([
    ["classic", /^invalid-option \| options: expected an object/],
    [{ level: 3 }, /^invalid-option \| options: unknown key "level"; the keys are rules, seed/],
    [{ rules: "toString" }, /^invalid-rules \| rules: expected one of "classic"/],
    [{ seed: 1.5 }, /^invalid-option \| seed: expected an integer .* got 1.5/],
    [{ seed: "1" }, /seed: .* got "1"/],
    [{ startLevel: 0 }, /startLevel: expected an integer from 1 to 99/],
    [{ rules: "nes", startLevel: 30 }, /startLevel: expected an integer from 0 to 29/],
    [{ pieces: "TIx" }, /pieces\[2\]: .* got "x"/],
    [{ pieces: "T".repeat(1_000_001) }, /^limit-exceeded \| pieces/],
    [{ held: "G" }, /held: expected one of "I"/],
    [{ rules: "classic", held: "T" }, /held: these rules have no hold/],
    [{ board: ["..........", "GGGG"] }, /^invalid-board \| board\[1\]: expected 10 cells, got 4/],
    [{ board: ["...\u001b......"] }, /board\[0\]\[3\]: "\\u001b" is not/],
    [{ board: ["GGGGGGGGGG"] }, /board\[0\]: the row is full/],
    [{ board: Array(41).fill("G.........") }, /board: expected an array of 0 to 40/],
    [{ goal: { lines: 0 } }, /goal.lines/],
    [{ goal: { time: 9 } }, /goal: unknown key "time"/],
    [{ handling: { autoShiftDelay: -1 } }, /handling.autoShiftDelay/],
    [{ endless: "yes" }, /endless: expected true or false/],
  ])("are refused with the place and the cause: case %#", (options, expected) => {
    expect(refusal(() => new Game(options))).toMatch(expected);
  });

  test("an unknown action is refused", () => {
    expect(refusal(() => new Game().act("up"))).toMatch(/^invalid-action \| action: .* got "up"/);
  });

  test("changing them later does not change the game", () => {
    const options = { seed: 1, board: ["G........."], goal: { lines: 1 } };
    const game = new Game(options);
    const before = game.snapshot();
    options.board[0] = "..........";
    options.goal.lines = 2;
    game.reset(1);
    expect(game.snapshot()).toEqual(before);
  });

  test("any are either refused, or start a game that can be saved", () => {
    const options = {
      rules: "guideline",
      seed: 1,
      startLevel: 2,
      pieces: "TI",
      held: "O",
      board: ["GG........"],
      handling: { autoShiftDelay: 5, autoShiftRepeat: 1, softDropFactor: 9 },
      goal: { lines: 4, seconds: 9 },
      endless: true,
    };
    fc.assert(
      fc.property(fc.oneof(damaged(options), fc.anything()), (given) => {
        if (!isAccepted(() => new Game(given))) return;
        const snapshot = new Game(given).snapshot();
        expect(Game.restore(viaJson(snapshot)).snapshot()).toEqual(snapshot);
      }),
      { numRuns: 500 },
    );
  });
});

describe("rule sets", () => {
  test.each(RULE_NAMES)("%s is frozen JSON that plays the same when copied", (name) => {
    const copy = viaJson(RULE_SETS[name]);
    expect(copy).toStrictEqual(RULE_SETS[name]);
    expect(() => RULE_SETS[name].shapes.T[0][0].fill(9)).toThrow(TypeError);
    fc.assert(
      fc.property(anyInputs, (inputs) => {
        const [named, copied] = [name, copy].map((rules) => new Game({ rules, seed: 1 }));
        expect(feed(copied, inputs).snapshot().state).toEqual(feed(named, inputs).snapshot().state);
      }),
      { numRuns: 10 },
    );
  });

  test("a group may be changed in part, and the rest is kept", () => {
    const rules = deriveRules("guideline", { previews: 2, scoring: { combo: 7 } });
    const { guideline } = RULE_SETS;
    expect(rules).toEqual({
      ...guideline,
      previews: 2,
      scoring: { ...guideline.scoring, combo: 7 },
    });
    expect(deriveRules(rules, { hold: false })).toEqual({ ...rules, hold: false });
  });

  test("size, kicks, gravity and scoring all take effect", () => {
    const rules = deriveRules("classic", {
      width: 4,
      height: 6,
      kicks: { I: { "0>R": [[-2, 3]] } },
      gravity: [1],
      scoring: { lines: [1, 11, 0, 0, 0] },
    });
    const game = new Game({ rules, pieces: "II" });
    expect([game.rows().length, game.active().x, game.active().y]).toEqual([6, 1, 4]);
    expect(play(game, "hardDrop").score).toBe(11);
    for (let frame = 0; frame < 4; frame++) game.tick();
    expect(play(game, "rotateCw hardDrop").rows().join("/")).toBe("..../..../I.../I.../I.../I...");
    expect(game.score).toBe(12);
  });

  test("a snapshot holds only how derived rules differ", () => {
    const { options } = new Game({ rules: deriveRules("nes", { width: 12 }) }).snapshot();
    expect(options.rules).toEqual({ base: "nes", changes: { width: 12 } });
  });

  const cells = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
  test.each([
    [{ width: 3 }, /^invalid-rules \| rules.width: expected an integer from 4 to 30/],
    [{ height: 50 }, /height and hiddenRows make 70 rows/],
    [{ hiddenRows: 0 }, /rules.spawn: I would appear partly outside/],
    [{ colour: "red" }, /unknown key "colour"/],
    [{ scoring: { lines: [0, 1] } }, /rules.scoring.lines: expected an array of 5/],
    [{ kicks: { T: { "0>1": [] } } }, /rules.kicks.T: unknown key "0>1"/],
    [{ gravity: [60, NaN] }, /rules.gravity\[1\]/],
    [{ levels: { lastStart: 0 } }, /lastStart is below first/],
    [{ shapes: { O: Array(4).fill(cells("0,0 0,0 1,0 1,1")) } }, /O\[0\]: a cell is listed twice/],
    [{ shapes: { O: Array(4).fill(cells("0,0 4,0 1,0 1,1")) } }, /4 by 4 box/],
    [JSON.parse('{ "__proto__": { "width": 5 } }'), /unknown key "__proto__"/],
    [undefined, /changes: expected an object/],
  ])("bad changes are refused with the place: case %#", (changes, expected) => {
    expect(refusal(() => deriveRules("guideline", changes))).toMatch(expected);
  });

  test("any are either refused, or can be played and saved", () => {
    const changes = (name) => {
      const { shapes, kicks, gravity, levels, ...rest } = RULE_SETS[name];
      const short = { gravity: gravity.slice(-2), levels: { ...levels, firstRise: [1] } };
      const pieces = { shapes: { T: shapes.T }, kicks: { T: { "0>R": kicks.T["0>R"] } } };
      return fc.tuple(fc.constant(name), damaged(viaJson({ ...rest, ...short, ...pieces })));
    };
    fc.assert(
      fc.property(fc.oneof(...RULE_NAMES.map(changes)), anyInputs, ([name, changed], inputs) => {
        if (!isAccepted(() => deriveRules(name, changed))) return;
        const game = new Game({ rules: deriveRules(name, changed), seed: 1 });
        const snapshot = feed(game, inputs).snapshot();
        expect(Game.restore(viaJson(snapshot)).snapshot()).toEqual(snapshot);
      }),
      { numRuns: 400 },
    );
  });
});

test.each([
  ["a Map", new Map([["lines", 40]])],
  ["a Promise", Promise.resolve({ lines: 40 })],
  ["a URLSearchParams", new URLSearchParams("lines=40")],
  ["an ArrayBuffer", new ArrayBuffer(1)],
])("%s is not taken for an object with nothing set", (kind, value) => {
  for (const use of [
    () => new Game(value),
    () => new Game({ goal: value }),
    () => deriveRules("guideline", value),
    () => deriveRules("guideline", { scoring: value }),
  ]) {
    expect(refusal(use)).toContain(`expected an object, got ${kind}`);
  }
});
