import { replayLog } from "@x/fish-player-api/referee";
import { uniformBoard } from "@x/fish-tree";
import { expect, it } from "vitest";
import { worstMoves } from "../src/workshop/index.js";

const players = [{ color: "red" }, { color: "white" }];

it("finds the move that gave fish away, and what would have kept them", () => {
  // Only the penguin on row 9 can move. It scores one of the two tiles below it, whichever is first.
  const board = [1, 1, 1, 1, 1, 1, 1, 0, 0, 1, 5, 2].map((fish) => [fish]);
  const placements = [0, 1, 2, 3, 4, 5, 9, 6].map((row, ply) => ({
    type: "place",
    color: players[ply % 2].color,
    position: [row, 0],
  }));
  const moveTo = (row) => [9, row].map((at) => [at, 0]);
  const plies = [...placements, { type: "move", color: "red", move: moveTo(11) }];
  expect(worstMoves(replayLog({ version: 1, board, players, plies }))).toEqual([
    { ply: 9, color: "red", move: moveTo(11), better: moveTo(10), loss: 3, exact: true },
  ]);
});

it("refuses a board that is too large to analyse", () => {
  const board = uniformBoard({ rows: 33, columns: 32 });
  expect(() => worstMoves(replayLog({ version: 1, board, players, plies: [] }))).toThrow(
    "1056 cells is over the limit of 1024",
  );
});
