import { expect, test } from "vitest";
import { Game } from "../src/index.js";
import { play, refusal, sortedCells, stack, viaJson } from "./games.js";

const VIEWS = ["active", "ghost", "next", "rows"];

test.each([
  ["nothing", (game) => game.tick(), []],
  ["a soft drop", (game) => game.act("softDrop"), ["active"]],
  ["a shift", (game) => game.act("left"), ["active", "ghost"]],
  ["a hold", (game) => game.act("hold"), ["active", "ghost", "next"]],
  ["garbage", (game) => game.addGarbage(1, 0), ["ghost", "rows"]],
  ["a lock", (game) => game.act("hardDrop"), VIEWS],
])("%s replaces only the views that it changes, and alters none", (_, change, expected) => {
  const game = new Game({ seed: 1 });
  const before = VIEWS.map((view) => game[view]());
  const copies = viaJson(before);
  change(game);
  expect(VIEWS.filter((view, index) => game[view]() !== before[index])).toEqual(expected);
  expect(before).toEqual(copies);
});

test("the ghost is where a hard drop lands", () => {
  const game = new Game({ pieces: "S", board: ["...G......", "...G......"] });
  expect(sortedCells(game.ghost().cells)).toEqual(["3,2", "4,2", "4,3", "5,3"]);
  expect(stack(play(game, "hardDrop")).slice(0, 2)).toEqual(["....SS....", "...SS....."]);
});

test("rows are the visible ones, spelled as the board was", () => {
  const board = Array(22).fill("Z.........").with(21, "IOTJLSZG..");
  expect(new Game({ board }).rows()).toEqual(board.slice(2));
});

test("writeField numbers the cells from the bottom left, and writes nowhere else", () => {
  const game = new Game({ board: ["T.........", "IOTJLSZG.."] });
  const out = new Float32Array(205).fill(-1);
  game.writeField(out, 3);
  expect([...out.subarray(2, 15)]).toEqual([-1, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 3, 0]);
  expect([...out.subarray(202)]).toEqual([0, -1, -1]);
  expect(refusal(() => game.writeField(out, 6))).toMatch(/out.length: .* at least 206, got 205/);
  expect(refusal(() => game.writeField("field"))).toMatch(/out: expected a typed array/);
});
