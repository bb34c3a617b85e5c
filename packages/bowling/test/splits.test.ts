import { expect, test } from "vitest";
import { ballLeaving, isSplit, newGame, nextBall, roll, scorecard, tryRoll } from "../src/index.js";

const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const leaves = Array.from({ length: 1024 }, (_, mask) => PINS.filter((_, i) => (mask >> i) & 1));

test("459 leaves are splits, and none has the head pin", () => {
  const splits = leaves.filter(isSplit);
  expect(splits).toHaveLength(459);
  expect(splits.some((pins) => pins.includes(1) || pins.length < 2)).toBe(false);
});

test.each([
  [[7, 10], true],
  [[5, 6], true],
  [[3, 10], true],
  [[2, 8], false],
  [[3, 9], false],
  [[2, 4, 5], false],
  [[1, 2, 10], false],
])("%j: %s", (standing, expected) => {
  expect(isSplit(standing)).toBe(expected);
});

test("listed pins carry on to the next ball, and only a first ball leaves a split", () => {
  const first = roll(newGame(), ballLeaving(newGame(), [4, 7, 10]));
  expect(nextBall(first)).toMatchObject({ pinsLeft: 3, standing: [4, 7, 10] });
  const { balls } = scorecard(roll(first, ballLeaving(first, [7, 10]))).frames[0];
  expect(balls.map(({ points, split }) => [points, split])).toEqual([
    [7, true],
    [1, false],
  ]);
  expect(nextBall(roll(newGame(), 7)).standing).toBeNull();
});

test.each([
  [[], { pins: 8, standing: [7] }, "impossible-leave"],
  [[], { pins: 8, standing: [7, 7] }, "invalid-ball"],
  [[], { pins: 9, standing: [11] }, "invalid-ball"],
  [[], { pins: 9, split: true }, "impossible-split"],
  [[], { pins: 8, standing: [2, 8], split: true }, "impossible-split"],
  [[3], { pins: 5, split: true }, "impossible-split"],
  [[{ pins: 8, standing: [7, 10] }], { pins: 1, standing: [5] }, "impossible-leave"],
])("after %j, %j is refused as %s", (balls, ball, reason) => {
  expect(tryRoll(balls.reduce(roll, newGame()), ball).reason).toBe(reason);
});
