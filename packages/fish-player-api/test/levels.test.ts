import { COLORS, standardBoard } from "@x/fish-tree";
import { afterEach, expect, test, vi } from "vitest";
import { levelPlayer, randomPlayer } from "../src/players/index.js";
import { runGame } from "../src/referee/index.js";
import { scatter, UNTIMED } from "./positions.js";

afterEach(() => vi.restoreAllMocks());

const state = scatter({ rows: 15, columns: 4, seats: 2, each: 4, seed: 1 });

test.each([1, 2, 3, 4])(
  "level %i reads no clock, and its seed and the state fix its answer",
  (level) => {
    const now = vi.spyOn(performance, "now");
    const veteran = levelPlayer({ level, seed: 1 });
    const first = veteran.takeTurn(state, UNTIMED);
    expect(veteran.takeTurn(state, { ...UNTIMED, remainingMs: () => 0 })).toEqual(first);
    expect(levelPlayer({ level, seed: 1 }).takeTurn(state)).toEqual(first);
    expect(now).not.toHaveBeenCalled();
  },
);

test("level 1 goes for fish, but overlooks moves, and long ones most", () => {
  const column = {
    players: [{ color: "red", score: 0, places: [[12, 0]] }],
    board: Array.from({ length: 25 }, (_, row) => [row % 2 ? 0 : 1]),
  };
  const chosen = (rich) => {
    const board = column.board.with(rich, [3]);
    const moves = Array.from({ length: 1000 }, (_, seed) =>
      levelPlayer({ level: 1, seed }).takeTurn({ ...column, board }, UNTIMED),
    );
    return moves.filter(([, [row]]) => row === rich).length / moves.length;
  };
  const [near, far] = [chosen(10), chosen(0)];
  // A random player would take each of the twelve moves as often.
  expect(near).toBeGreaterThan(1.25 / 12);
  expect(near).toBeLessThan(0.5);
  expect(far).toBeLessThan(near);
});

test.each([1, 2, 3, 4])("level %i outscores the one below", async (level) => {
  let lead = 0;
  for (let seed = 0; seed < 10; seed++) {
    const below = level === 1 ? randomPlayer({ seed }) : levelPlayer({ level: level - 1, seed });
    const seat = seed % 2;
    const players = [below].toSpliced(seat, 0, levelPlayer({ level, seed }));
    const { scores } = await runGame({
      players,
      board: standardBoard({ seed }),
      timeLimitMs: Infinity,
    });
    lead += scores[COLORS[seat]] - scores[COLORS[1 - seat]];
  }
  expect(lead).toBeGreaterThan(0);
});
