import { describe, expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { listen, movesDuring, play, slide, ticks, ticksToLock, ticksUntil } from "./games.js";

const nes = (options?) => new Game({ rules: "nes", seed: 1, pieces: "OO", ...options });
const untilFall = (game, keys = {}) => {
  const { y } = game.active();
  return ticksUntil(
    game,
    () => game.active().y < y,
    () => keys,
  );
};
const untilSpawn = (game, keys = {}) =>
  ticksUntil(
    game,
    () => game.active(),
    () => keys,
  );
const DOWN = { softDrop: true };

test("there is no hold, hard drop or ghost, and one preview", () => {
  const game = nes();
  expect([game.act("hold"), game.act("hardDrop"), game.ghost()]).toEqual([false, false, null]);
  game.tick({ hold: true, hardDrop: true });
  expect([game.placed, game.held(), game.next()]).toEqual([0, null, ["O"]]);
});

test("gravity by level", () => {
  const frames = Array.from({ length: 30 }, (_, startLevel) => {
    const game = nes({ startLevel });
    untilFall(game);
    return untilFall(game);
  });
  expect(frames.join(" ")).toBe(
    "48 43 38 33 28 23 18 13 8 6 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 1",
  );
});

test("only the first piece waits 96 frames, and Down ends the wait", () => {
  const game = nes({ startLevel: 9 });
  expect(untilFall(game)).toBe(96 + 1);
  ticksToLock(game);
  untilSpawn(game);
  expect(untilFall(game)).toBe(6);
  const eager = nes({ startLevel: 9 });
  eager.tick(DOWN);
  expect(untilFall(eager)).toBe(5);
});

describe("a soft drop", () => {
  test("falls a row every two frames, and stops shifting", () => {
    const game = nes();
    expect([1, 2, 3].map(() => untilFall(game, DOWN))).toEqual([3, 2, 2]);
    expect(movesDuring(game, 20, { ...DOWN, left: true })).toBe(".".repeat(20));
  });

  test("needs a fresh press for each piece", () => {
    const game = nes();
    ticksToLock(game, () => DOWN);
    untilSpawn(game, DOWN);
    expect(untilFall(game, DOWN)).toBe(48);
    game.tick();
    expect(untilFall(game, DOWN)).toBe(3);
  });

  test("pays for its last unbroken run, when the piece locks", () => {
    const game = nes();
    for (let row = 0; row < 5; row++) untilFall(game, DOWN);
    game.tick();
    expect(game.score).toBe(0);
    ticksToLock(game, () => DOWN);
    expect(game.score).toBe(18 - 5);
  });
});

describe("auto-shift", () => {
  test("waits 16 frames, then repeats every 6", () => {
    expect(movesDuring(nes(), 29, { left: true })).toBe("<...............<.....<.....<");
  });

  test("is charged fully by a blocked shift", () => {
    const game = slide(nes(), "left");
    game.tick({ left: true });
    play(game, "right*3");
    expect(movesDuring(game, 7, { left: true })).toBe("<.....<");
  });

  test("is frozen between pieces", () => {
    const game = slide(nes(), "softDrop");
    ticks(game, 38);
    expect(ticksToLock(game, () => ({ left: true }))).toBe(10);
    untilSpawn(game, { left: true });
    expect(movesDuring(game, 7, { left: true })).toBe("......<");
  });

  test("comes before the turn in a frame", () => {
    const game = slide(play(nes({ pieces: "T" }), "rotateCw"), "right");
    game.tick({ left: true, rotateCw: true });
    expect(game.active()).toMatchObject({ x: 8, rotation: 2 });
  });
});

describe("the entry delay", () => {
  test.each([
    [0, 10],
    [1, 12],
    [4, 12],
    [5, 14],
    [9, 16],
    [12, 16],
    [13, 18],
    [16, 18],
  ])("on a stack of %i rows is %i frames", (rows, frames) => {
    const game = slide(nes({ board: Array(rows).fill("....G.....") }), "softDrop");
    ticksToLock(game);
    expect([game.active(), game.status(), game.act("left")]).toEqual([null, "playing", false]);
    expect(untilSpawn(game)).toBe(frames);
  });

  test("is 17 to 20 frames longer after a clear", () => {
    const waits = [0, 1, 2, 3].map((late) => {
      const game = nes({ board: ["GGGG..GGGG"] });
      ticks(game, late);
      ticksToLock(slide(game, "softDrop"));
      return untilSpawn(game) - 10;
    });
    expect(waits.sort()).toEqual([17, 18, 19, 20]);
  });
});

describe("a piece that spawns on the stack", () => {
  const board = Array(19).fill("....G.....");

  test("ends the game only when it locks there", () => {
    const game = nes({ board });
    const events = listen(game, ["end"]);
    expect(game.status()).toBe("playing");
    ticksToLock(game);
    expect(events).toEqual([["end", { status: "lost", reason: "block-out" }]]);
    expect(game.rows().slice(0, 3)).toEqual(["....OO....", "....OO....", "....G....."]);
  });

  test("can be steered out", () => {
    const game = play(nes({ board }), "right");
    ticksToLock(game);
    expect(game.status()).toBe("playing");
  });
});

test("a time goal counts at 60.0988 frames a second", () => {
  const rules = deriveRules("nes", { gravity: [] });
  const game = new Game({ rules, goal: { seconds: 120 } });
  expect(ticksUntil(game, () => game.status() === "won")).toBe(7212);
});
