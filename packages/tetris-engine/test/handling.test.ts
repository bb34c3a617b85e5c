import { describe, expect, test } from "vitest";
import { deriveRules, FixedStep, Game } from "../src/index.js";
import { movesDuring, refusal, ticks } from "./games.js";

const wide = (handling?) =>
  new Game({ rules: deriveRules("guideline", { width: 30 }), pieces: "OO", handling });

describe("held keys", () => {
  test("a shift comes at once, again after the delay, and then at the repeat rate", () => {
    expect(movesDuring(wide(), 15, { left: true })).toBe("<.........<.<.<");
    const quick = wide({ autoShiftDelay: 4, autoShiftRepeat: 3 });
    expect(movesDuring(quick, 11, { right: true })).toBe(">...>..>..>");
  });

  test("a repeat of 0 slides to the wall", () => {
    const game = wide({ autoShiftDelay: 2, autoShiftRepeat: 0 });
    ticks(game, 3, { left: true });
    expect(game.active().x).toBe(0);
  });

  test("letting go starts the delay again", () => {
    const game = wide();
    ticks(game, 12, { left: true });
    game.tick({ left: false });
    expect(movesDuring(game, 11, { left: true })).toBe("<.........<");
  });

  test("the newer of two directions wins", () => {
    const game = wide();
    ticks(game, 12, { right: true });
    expect(movesDuring(game, 13, { right: true, left: true })).toBe("<.........<.<");
  });

  test("the charge carries over to the next piece", () => {
    const game = wide();
    ticks(game, 10, { left: true });
    game.tick({ left: true, hardDrop: true });
    expect(movesDuring(game, 4, { left: true })).toBe(".<.<");
  });

  test.each(["rotateCw", "rotateCcw", "hardDrop", "hold"])("%s acts once a press", (action) => {
    const held = new Game({ seed: 1, pieces: "TL" });
    ticks(held, 20, { [action]: true });
    const tapped = new Game({ seed: 1, pieces: "TL" });
    tapped.act(action);
    const view = (game) => [game.active(), game.placed, game.held()];
    expect(view(held)).toEqual(view(tapped));
  });

  test.each([
    [undefined, 10],
    [6, 3],
    [Infinity, 19],
  ])("a soft drop of factor %s falls %i rows in half a second", (softDropFactor, rows) => {
    const game = wide({ softDropFactor });
    ticks(game, 30, { softDrop: true });
    expect([19 - game.active().y, game.score]).toEqual([rows, rows]);
  });

  test.each([
    [{ Left: true }, /keys: unknown key "Left"/],
    [{ left: 1 }, /keys.left: expected true or false, got 1/],
    [new Set(["left"]), /keys: expected an object such as .* got a Set/],
    [["left"], /got an array/],
    [null, /got null/],
  ])("keys of %j are refused", (keys, expected) => {
    expect(refusal(() => wide().tick(keys))).toMatch(expected);
  });
});

describe("FixedStep", () => {
  test.each([
    [60, 1000 / 60, 216_000],
    [60, 1000 / 144, 216_000],
    [60, 100, 216_000],
    [60.0988, 16, 216_355],
  ])("at %d a second, an hour in steps of %d ms doesn't drift", (rate, stepMs, expected) => {
    const step = new FixedStep(rate);
    let total = 0;
    for (let n = Math.round(3_600_000 / stepMs); n > 0; n--) total += step.advance(stepMs);
    expect(total).toBe(expected);
  });

  test("makes up at most a quarter of a second, and ignores a clock that runs back", () => {
    const step = new FixedStep(60);
    expect([60_000, 0, -500, 17].map((ms) => step.advance(ms))).toEqual([15, 0, 0, 1]);
  });

  test("says how long to sleep", () => {
    const step = new FixedStep(50);
    step.advance(27);
    expect(step.untilNextMs()).toBe(13);
    expect(step.advance(step.untilNextMs())).toBe(1);
  });

  test("refuses what isn't a number", () => {
    expect(refusal(() => new FixedStep(0))).toMatch(/^invalid-option \| framesPerSecond/);
    expect(refusal(() => new FixedStep(60).advance(NaN))).toMatch(/^invalid-option \| elapsedMs/);
  });
});
