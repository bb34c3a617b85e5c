import { COLORS, createState, createTree, standardBoard, tryAction, tryPlace } from "@x/fish-tree";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { greedyPlayer, searchPlayer } from "../src/players/index.js";
import { runGame } from "../src/referee/index.js";
import { bruteForce, compareOutcomes, endgames, scatter, stateOf, UNTIMED } from "./positions.js";

const TICK_MS = 0.25;

/** Makes time pass only when it is read, so that a search does the same work on any machine. */
function countTime() {
  const clock = { now: 0 };
  vi.spyOn(performance, "now").mockImplementation(() => (clock.now += TICK_MS));
  return clock;
}

afterEach(() => vi.restoreAllMocks());

test("an endgame is played as brute force plays it", () => {
  countTime();
  fc.assert(
    fc.property(endgames(7), (state) => {
      const leads = bruteForce(state);
      const move = searchPlayer({ seed: 1, thinkMs: 500 }).takeTurn(state, UNTIMED);
      expect(leads.get(String(move))).toEqual([...leads.values()].sort(compareOutcomes).at(-1));
    }),
    { numRuns: 80 },
  );
});

test("it places in a state that no game leads to", () => {
  countTime();
  const state = stateOf(
    [[1, 2, 3, 1, 1]],
    [
      [0, 0],
      [0, 1],
    ],
    [],
  );
  for (const odd of [state, { ...state, players: [] }]) {
    expect(searchPlayer({ thinkMs: 5 }).setup(odd, UNTIMED)).toEqual([0, 2]);
  }
});

test.each([undefined, null, {}, { remainingMs: 5 }, { remainingMs: () => "5" }])(
  "a turn of %j is refused",
  (turn) => {
    const state = scatter({ rows: 6, columns: 2, seats: 2, each: 2, seed: 1 });
    for (const call of ["setup", "takeTurn"]) {
      const refusal = expect.objectContaining({ name: "FishError", code: "invalid-option" });
      expect(() => searchPlayer()[call](state, turn)).toThrow(refusal);
    }
  },
);

test("it answers as soon as it has solved the game", () => {
  const clock = countTime();
  const state = scatter({ rows: 6, columns: 2, seats: 2, each: 2, seed: 1 });
  searchPlayer({ seed: 1, thinkMs: 60_000 }).takeTurn(state, UNTIMED);
  expect(clock.now).toBeLessThan(1000);
});

const SHAPES = [
  { rows: 15, columns: 4, seats: 2, each: 4 },
  { rows: 15, columns: 4, seats: 1, each: 4 },
  { rows: 64, columns: 64, seats: 4, each: 2, holes: 400 },
  { rows: 64, columns: 64, seats: 1, each: 2 },
  { rows: 256, columns: 1, seats: 3, each: 3 },
  { rows: 2, columns: 256, seats: 2, each: 4 },
  { rows: 256, columns: 256, seats: 2, each: 4 },
];

test.each(SHAPES)("on %j it answers legally by the earlier of its two deadlines", (shape) => {
  const clock = countTime();
  const state = scatter({ ...shape, seed: 1 });
  const empty = createState(state.board, Math.max(2, shape.seats));
  for (const [thinkMs, limit, allowed] of [
    [30, Infinity, 30 + 2 * TICK_MS],
    [1000, 125, 30 + 2 * TICK_MS],
    [1000, 1, 1],
  ]) {
    const player = searchPlayer({ seed: 1, thinkMs });
    const turn = { remainingMs: () => limit - clock.now, movesSince: null };
    clock.now = 0;
    expect(tryAction(createTree(state), player.takeTurn(state, turn)).legal).toBe(true);
    expect(clock.now).toBeLessThanOrEqual(allowed);
    clock.now = 0;
    expect(tryPlace(empty, player.setup(empty, turn)).legal).toBe(true);
    expect(clock.now).toBeLessThanOrEqual(allowed);
  }
});

test.each([
  [50, 35],
  [200, 140],
  [1000, 340],
])("under a limit of %i ms it can be held up for %i ms", (limit, stallMs) => {
  const clock = countTime();
  const turn = { remainingMs: () => limit - clock.now, movesSince: null };
  const state = scatter({ ...SHAPES[0], seed: 1 });
  searchPlayer({ seed: 1, thinkMs: limit }).takeTurn(state, turn);
  expect(clock.now).toBeGreaterThan(limit / 5);
  expect(clock.now + stallMs).toBeLessThan(limit);
});

test.each([2, 3, 4])("from the last of %i seats it outscores each greedy player", async (seats) => {
  countTime();
  const totals = Array(seats).fill(0);
  for (let seed = 0; seed < 3; seed++) {
    const rivals = Array.from({ length: seats - 1 }, greedyPlayer);
    const players = [...rivals, searchPlayer({ seed, thinkMs: 5 })];
    const board = standardBoard({ seed });
    const { scores } = await runGame({ players, board, timeLimitMs: Infinity });
    players.forEach((_, seat) => (totals[seat] += scores[COLORS[seat]]));
  }
  expect(totals.pop()).toBeGreaterThan(Math.max(...totals));
});
