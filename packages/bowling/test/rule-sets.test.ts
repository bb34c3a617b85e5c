import { expect, test } from "vitest";
import { newGame, nextBall, parseMarks, roll, score, scorecard, tryRoll } from "../src/index.js";
import { misses } from "./arbitraries.js";

const after = (options, ...balls) => balls.reduce(roll, newGame(options));
const scores = (game) => scorecard(game).frames.map((frame) => frame.score);

test.each([
  ["ten-pin", 300],
  ["world", 300],
  ["candlepin", 300],
  ["duckpin", 300],
  ["five-pin", 450],
])("the most in %s is %i", (rules, most) => {
  expect(scorecard(newGame({ rules })).maxPossible).toBe(most);
});

test("World Bowling settles a frame at once, and has no extra balls", () => {
  expect(scores(after({ rules: "world" }, 10, 7, 3)).slice(0, 3)).toEqual([30, 17, null]);
  expect(score([...misses(18), 10], { rules: "world" })).toBe(30);
  expect(tryRoll(after({ rules: "world" }, ...misses(18), 5, 5), 5).reason).toBe("game-over");
});

test.each(["candlepin", "duckpin"])("in %s, ten in three balls earns no bonus", (rules) => {
  const game = after({ rules }, 5, 3, 2, 5, 5, 10, 1, 2, 3);
  expect(scores(game).slice(0, 4)).toEqual([10, 20, 13, 6]);
  expect(scorecard(game).frames[0].marks).toEqual(["5", "3", "2"]);
  expect(parseMarks("53X 5/ X 123", { rules })).toEqual(game);
  expect(nextBall(after({ rules }, ...misses(27), 1, 2))).toMatchObject({ frame: 10, ball: 3 });
});

test("a five-pin ball is a sum of standing pins", () => {
  const legal = (...balls) => nextBall(after({ rules: "five-pin" }, ...balls)).legal;
  expect(legal()).toEqual([0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15]);
  expect(legal(13)).toEqual([0, 2]);
  expect(legal(4)).toEqual([0, 3, 5, 6, 8, 11]);
  // Five is the head pin or a three and a two, until the next ball shows which.
  expect(legal(5, 4)).toEqual([0, 3, 6]);
  expect(tryRoll(newGame({ rules: "five-pin" }), 14).reason).toBe("impossible-value");
});

test("a five-pin foul keeps its pins, and takes 15 off the game", () => {
  const game = after({ rules: "five-pin" }, { pins: 15, foul: true }, 5, 5, 0);
  expect(scorecard(game)).toMatchObject({ total: 20, penalty: 15 });
  expect(scores(game).slice(0, 2)).toEqual([25, 10]);
});

test("five-pin's letters are first balls", () => {
  const { balls } = parseMarks("H-- S-- C-- A-- L/ R/", { rules: "five-pin" });
  expect(balls).toEqual([5, 0, 0, 8, 0, 0, 10, 0, 0, 11, 0, 0, 13, 2, 13, 2]);
});

test("no-tap makes a strike of a first ball only, and it counts ten as a bonus", () => {
  expect(score(Array(12).fill(9), { noTap: 9 })).toBe(300);
  expect(scores(after({ noTap: 9 }, 0, 9, 8, 2, 9, 1, 1)).slice(0, 3)).toEqual([9, 20, 12]);
});
