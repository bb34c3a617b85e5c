import { describe, expect, test } from "vitest";
import { coreOf } from "../src/game.js";
import { deriveRules, Game, RULE_SETS } from "../src/index.js";
import { levelAfter } from "../src/rules/scoring.js";
import { listen, play, slide, ticks, ticksToLock, ticksUntil } from "./games.js";

const rowOf = (game) => game.active().y;

describe("spawning", () => {
  test.each([
    ["classic", 4, 18],
    ["guideline", 4, 19],
    ["nes", 5, 19],
  ])("%s starts a piece at (%i, %i)", (rules, x, y) => {
    expect(new Game({ rules }).active()).toMatchObject({ x, y, rotation: 0 });
  });

  test("a guideline piece stays on row 20 if it can't fall", () => {
    expect(rowOf(new Game({ pieces: "T", board: Array(20).fill("....G.....") }))).toBe(20);
  });

  test.each(["classic", "guideline"])("%s has no entry delay", (rules) => {
    const game = new Game({ rules, pieces: "IT", board: ["GGG....GGG"] });
    expect(play(game, "hardDrop").active().type).toBe("T");
  });
});

describe("gravity", () => {
  const framesPerRow = (level) => 60 * (0.8 - 0.007 * (level - 1)) ** (level - 1);

  test("the table is the Guideline's formula, up to level 20", () => {
    expect(RULE_SETS.guideline.gravity).toHaveLength(21);
    expect(RULE_SETS.classic.gravity).toEqual(RULE_SETS.guideline.gravity);
    RULE_SETS.classic.gravity.forEach((frames, level) => {
      expect(frames).toBeCloseTo(framesPerRow(level), 4);
    });
  });

  test.each([0, 1, 2, 5, 10, 13, 15, 19, 20, 99])(
    "level %i falls 15 rows on time",
    (startLevel) => {
      const game = new Game({ rules: "classic", pieces: "T", startLevel });
      const expected = Math.ceil(15 * framesPerRow(Math.min(startLevel, 20)));
      expect(ticksUntil(game, () => rowOf(game) <= 3)).toBe(expected);
    },
  );

  test("with an empty table a piece hangs, but can be soft-dropped", () => {
    const game = new Game({ rules: deriveRules("guideline", { gravity: [] }) });
    ticks(game, 1000);
    expect(rowOf(game)).toBe(19);
    ticks(game, 9, { softDrop: true });
    expect(rowOf(game)).toBe(16);
  });

  test("a classic piece locks when gravity next fails to move it", () => {
    const game = slide(new Game({ rules: "classic", startLevel: 1 }), "softDrop");
    expect(game.placed).toBe(0);
    expect(ticksToLock(game, (n) => ({ left: n % 4 === 0, right: n % 4 === 2 }))).toBe(60);
  });
});

describe("the lock delay", () => {
  const grounded = (options?) => slide(new Game({ pieces: "O", ...options }), "softDrop");
  const wiggle = (game, count) => {
    for (let n = 0; n < count; n++) play(game, n % 2 ? "right" : "left");
    return game;
  };

  test("is half a second at any level, and a held soft drop doesn't shorten it", () => {
    expect(ticksToLock(grounded())).toBe(30);
    expect(ticksToLock(grounded({ startLevel: 20 }))).toBe(30);
    expect(ticksToLock(grounded(), () => ({ softDrop: true }))).toBe(30);
  });

  test.each(["left", "rotateCw"])("starts again after %s", (action) => {
    const game = grounded();
    ticks(game, 29);
    expect(ticksToLock(play(game, action))).toBe(30);
  });

  test("does not start again after a refused step", () => {
    const game = slide(grounded(), "left");
    ticks(game, 29);
    game.act("left");
    expect(ticksToLock(game)).toBe(1);
  });

  test("ends on the next tick once all 15 resets are used", () => {
    expect(ticksToLock(wiggle(grounded(), 14))).toBe(30);
    expect(ticksToLock(wiggle(grounded(), 15))).toBe(1);
  });

  test("moves in the air use no resets", () => {
    const game = wiggle(new Game({ pieces: "O" }), 40);
    expect(ticksToLock(slide(game, "softDrop"))).toBe(30);
  });

  test("a new lowest row restores all 15", () => {
    const game = wiggle(grounded({ board: ["GGGGG....."] }), 14);
    play(game, "right*2 softDrop");
    expect(ticksToLock(wiggle(game, 14))).toBe(30);
  });

  test("acts never lock, however many resets they use", () => {
    expect(wiggle(grounded(), 100).placed).toBe(0);
  });
});

describe("levels", () => {
  const firstRise = (name, start) => {
    let lines = 0;
    while (levelAfter(RULE_SETS[name].levels, start, lines) === start) lines++;
    expect(levelAfter(RULE_SETS[name].levels, start, lines + 9)).toBe(start + 1);
    expect(levelAfter(RULE_SETS[name].levels, start, lines + 10)).toBe(start + 2);
    return lines;
  };

  test.each([
    ["classic", [0, 5, 99], [10, 10, 10]],
    ["guideline", [1, 5, 15], [10, 50, 150]],
    [
      "nes",
      [0, 5, 9, 12, 15, 16, 18, 19, 25, 29],
      [10, 60, 100, 100, 100, 110, 130, 140, 200, 200],
    ],
  ])("%s first rises from %j after %j lines, then every ten", (name, starts, lines) => {
    expect(starts.map((start) => firstRise(name, start))).toEqual(lines);
  });

  test("a game starts on its rule set's first level", () => {
    expect(Object.keys(RULE_SETS).map((rules) => new Game({ rules }).level)).toEqual([
      0, 1, 0, 1, 1,
    ]);
  });

  test("a rise is announced, and speeds the next piece up", () => {
    const game = new Game({ pieces: "IT", board: ["GGG....GGG"] });
    coreOf(game).lines = 9;
    const events = listen(game, ["level"]);
    play(game, "hardDrop");
    expect(events).toEqual([["level", { level: 2 }]]);
    expect(ticksUntil(game, () => rowOf(game) < 19)).toBe(48);
  });
});
