import { uniformBoard } from "@x/fish-tree";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { minimaxPlayer } from "../src/players/index.js";
import { allocate } from "../src/tournament/allocate.js";
import { runTournament } from "../src/tournament/index.js";
import { callNames, never, plain, smallBoard as board, spy, throwing } from "./doubles.js";

const many = (length, make = plain) => Array.from({ length }, () => make());
const seating = ({ rounds }) => rounds.map((games) => games.map(({ players }) => players));

// Nobody can move along one row, so every game is a tie.
const tieBoard = [Array(9).fill(1)];
// The first tile is the only one with a way out, so red always wins.
const redWinsBoard = [Array(9).fill(1), [], [1]];

describe("seating", () => {
  test.each([
    [2, [2]],
    [4, [4]],
    [5, [3, 2]],
    [6, [4, 2]],
    [7, [4, 3]],
    [9, [4, 3, 2]],
  ])("%i players sit as %j", (count, sizes) => {
    expect(allocate(many(count)).map(({ length }) => length)).toEqual(sizes);
  });

  test("everyone plays once, in order, at a game of two to four", () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 500 }), (count) => {
        const entrants = [...Array(count).keys()];
        const games = allocate(entrants);
        expect(games.flat()).toEqual(entrants);
        expect(games.every(({ length }) => length >= 2 && length <= 4)).toBe(true);
      }),
    );
  });
});

describe("a tournament ends", () => {
  test("after a final game, to which winners advance in sign-up order", async () => {
    const result = await runTournament({ players: many(9), board: redWinsBoard });
    expect(seating(result)).toEqual([
      [
        [0, 1, 2, 3],
        [4, 5, 6],
        [7, 8],
      ],
      [[0, 4, 7]],
    ]);
    expect(result.winners).toEqual([0]);
  });

  test("after a final game that is tied", async () => {
    const result = await runTournament({ players: many(4), board: tieBoard });
    expect(result).toMatchObject({ winners: [0, 1, 2, 3], rounds: { length: 1 } });
  });

  test("when two rounds running have the same winners", async () => {
    const result = await runTournament({ players: many(6), board: tieBoard });
    expect(result).toMatchObject({ winners: [0, 1, 2, 3, 4, 5], rounds: { length: 2 } });
  });

  test("when one player remains", async () => {
    const players = [...many(4), ...many(2, () => plain({ setup: () => null }))];
    const result = await runTournament({ players, board: redWinsBoard });
    expect(result).toMatchObject({ winners: [0], rounds: { length: 1 } });
  });

  test.each([[[]], [[0]]])("at once with the entrants %j", async (winners) => {
    const result = await runTournament({ players: many(winners.length), board });
    expect(result).toEqual({ winners, failures: [], rounds: [] });
  });

  test("when it is abandoned", async () => {
    const warned = vi.spyOn(process, "emitWarning");
    const players = many(60, () => plain({ setup: never }));
    const options = { board, timeLimitMs: Infinity, signal: AbortSignal.timeout(50) };
    await expect(runTournament({ players, ...options })).rejects.toHaveProperty(
      "name",
      "TimeoutError",
    );
    expect(warned).not.toHaveBeenCalled();
  });
});

test.each([
  [5, 1],
  [6, 1],
  [7, 1],
  [8, 2],
  [9, 2],
  [10, 1],
])("%i of the course's players leave %i winners", async (count, winners) => {
  const result = await runTournament({
    players: many(count, () => minimaxPlayer({ depth: 2 })),
    board: uniformBoard({ rows: 5, columns: 5, fish: 2 }),
    timeLimitMs: Infinity,
  });
  expect(result).toMatchObject({ winners: { length: winners }, failures: [] });
});

test("start comes first and end last, for winners and losers alike", async () => {
  const players = many(6, spy);
  await runTournament({ players, board: redWinsBoard });
  expect(players.map(({ calls }) => [calls[0], calls.at(-1)])).toEqual(
    players.map((_, index) => [["start"], ["end", index === 0]]),
  );
});

test("a player that fails is out, is reported at once, and gets no more calls", async () => {
  const failingIn = (call) => spy(plain({ [call]: throwing(new Error("no")) }));
  const players = [failingIn("end"), failingIn("start"), failingIn("setup"), spy()];
  const reported = [];
  const onFailure = ({ player }) => reported.push(player);
  const result = await runTournament({ players, board: tieBoard, onFailure });

  expect(seating(result)).toEqual([[[0, 2, 3]]]);
  expect(result.winners).toEqual([3]);
  expect(result.failures.map(({ call }) => call)).toEqual(["end", "start", "setup"]);
  expect(reported).toEqual([1, 2, 0]);
  expect(players.map((player) => callNames(player).at(-1))).toEqual([
    "end",
    "start",
    "setup",
    "end",
  ]);
});

test("a round's games run at once", async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const players = [plain({ playingAs: () => released }), ...many(7)];
  const ended = [];
  const onGame = ({ round, game }) => {
    ended.push([round, game]);
    release();
    throw new Error("a listener's fault stops nothing");
  };
  await runTournament({ players, board: redWinsBoard, timeLimitMs: Infinity, onGame });
  expect(ended).toEqual([
    [0, 1],
    [0, 0],
    [1, 0],
  ]);
});

describe("boards", () => {
  test("can differ from game to game", async () => {
    const boardFor = ({ round }) => (round === 0 ? redWinsBoard : tieBoard);
    expect((await runTournament({ players: many(8), board: boardFor })).winners).toEqual([0, 4]);
  });

  test("are refused before any call if a later round might not fit", async () => {
    const players = many(12, spy);
    await expect(runTournament({ players, board: [Array(8).fill(1)] })).rejects.toMatchObject({
      code: "board-too-small",
    });
    expect(players[0].calls).toEqual([]);
  });
});

test("observers follow every game, whose log has the players' names", async () => {
  const names = [..."abcdef"];
  const seen = {};
  const observers = [
    () => null.x,
    (event, state, { round, game }) => (seen[`${round} ${game}`] ??= []).push({ event, state }),
  ];
  const { rounds } = await runTournament({ players: many(6), board, names, observers });
  expect(Object.keys(seen)).toHaveLength(rounds.flat().length);
  for (const { round, game, players, result } of rounds.flat()) {
    const { log } = result;
    expect(log.players.map(({ name }) => name)).toEqual(players.map((player) => names[player]));
    expect(seen[`${round} ${game}`].map(({ event }) => event)).toEqual([
      { type: "start", players: log.players },
      ...log.plies,
      { type: "over", result },
    ]);
  }
});
