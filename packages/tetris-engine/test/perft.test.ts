import { expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { perft, place, placements } from "../src/search/index.js";
import { refusal } from "./games.js";

// The counts are from running the cobra move generator.
test.each([
  ["IOLJ", false, 188_374],
  ["TIOL", false, 201_082],
  ["IIII", false, 92_025],
  ["TTT", false, 42_348],
  ["TTT", true, 43_166],
])("%s with spins %s has %i leaves", (queue, spins, leaves) => {
  expect(perft({ queue, spins })).toBe(leaves);
  expect(perft({ queue, spins, simd: false })).toBe(leaves);
});

const rules = deriveRules("guideline", {
  spawn: { dy: -1, fall: false },
  hold: false,
  lockOut: "none",
});

function countByPlaying(game, depth) {
  if (depth === 1) return placements(game).length;
  return placements(game).reduce((leaves, placement) => {
    const next = game.clone();
    place(next, placement);
    return leaves + countByPlaying(next, depth - 1);
  }, 0);
}

test.each([
  ["lines clear", ["GG....GGGG", "GGG..GGGGG", "GGGG.GGGGG"]],
  ["the stack reaches the spawn", Array(18).fill("GGG.GGGG..")],
  [
    "the stack is as tall as the field",
    [...Array(22).fill("G........G"), ...Array(18).fill("GG.GGGGGGG")],
  ],
])("it counts what playing each placement counts where %s", (_, board) => {
  const game = new Game({ rules, board, pieces: "TSI" });
  const leaves = countByPlaying(game, 3);
  expect(perft({ queue: "TSI", board, spins: true })).toBe(leaves);
  expect(perft({ queue: "TSI", board, spins: true, simd: false })).toBe(leaves);
});

test("a blocked spawn has no placements, and an empty queue has one leaf", () => {
  expect(perft({ queue: "O", board: Array(20).fill("....G.....") })).toBe(0);
  expect(perft({ queue: "" })).toBe(1);
});

test.each([
  [{ queue: "IX" }, /^invalid-option \| queue\[1\]/],
  [{ queue: "I", depth: 1 }, /^invalid-option \| options: unknown key "depth"/],
  [{ queue: "I", board: ["G"] }, /^invalid-board \| board\[0\]/],
  [{ queue: "I".repeat(65) }, /^limit-exceeded \| queue/],
])("%j is refused", (options, message) => {
  expect(refusal(() => perft(options))).toMatch(message);
});
