import { readFileSync } from "node:fs";
import { randomBoard, uniformBoard } from "@x/fish-tree";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomPlayer } from "../src/players/index.js";
import { formatPly, formatResult, replayLog, runGame } from "../src/referee/index.js";
import { plain, smallBoard, throwing } from "./doubles.js";

const saved = () =>
  JSON.parse(readFileSync(new URL("fixtures/log-v1.json", import.meta.url), "utf8"));

test("a log of version 1, with every kind of ply, still opens", () => {
  const { log, result } = replayLog(saved());
  expect(log).toEqual(saved());
  expect(new Set(log.plies.map(({ type }) => type)).size).toBe(4);
  expect(formatResult(result).split("\n")).toEqual([
    "red (greedy)               24 fish",
    "white (sample-cheat.mjs)  ejected",
    "    call    takeTurn, after 2.8 ms",
    "    answer  [[6, 2], [0, 0]]",
    "    reason  illegal (occupied)",
    "    cause   [6, 2] to [0, 0]: [0, 0] holds a white penguin",
    "brown (random)             15 fish",
    "The winner is red (greedy).",
  ]);
});

test("a replay gives the states that an observer saw, in any order, and the result", async () => {
  const property = fc.asyncProperty(fc.nat(), fc.integer({ min: 2, max: 4 }), async (seed, n) => {
    const states = [];
    const players = Array.from({ length: n }, (_, seat) => randomPlayer({ seed: seed + seat }));
    if (seed % 2) players[seed % n].takeTurn = () => null;
    const result = await runGame({
      players,
      board: randomBoard({ rows: 20, columns: 8, holes: 9, seed }),
      observers: [({ type }, state) => type !== "over" && states.push(state)],
    });
    const replay = replayLog(JSON.parse(JSON.stringify(result.log)));
    expect(replay.result).toEqual(result);
    for (let ply = states.length - 1; ply >= 0; ply -= 7) {
      expect(replay.stateAt(ply)).toEqual(states[ply]);
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

test("a result stands for its log, and its claims are not believed", async () => {
  const result = await runGame({ players: [plain(), plain()], board: smallBoard });
  expect(replayLog({ ...result, winners: ["black"] }).result).toEqual(result);
});

test("a log that stops early has states but no result", () => {
  const replay = replayLog({ ...saved(), plies: saved().plies.slice(0, 2) });
  expect(replay.result).toBeNull();
  expect(replay.stateAt(2).players[0].color).toBe("brown");
  for (const ply of [-1, 3, 0.5, "1"]) {
    expect(() => replay.stateAt(ply)).toThrow("ply: expected a whole number from 0 to 2");
  }
});

test("a newer version is refused as such, whatever else it holds", () => {
  expect(() => replayLog({ version: 3 })).toThrow(
    expect.objectContaining({ code: "unsupported-version" }),
  );
});

const notice = { type: "eject", call: "playingAs", reason: "threw", message: "", elapsedMs: 0 };

test.each([
  [(log) => delete log.version, "version: missing"],
  [(log) => (log.board[1][0] = 9), "board[1][0]: expected 0 to 5 fish"],
  [(log) => (log.board = [[1]]), "board: 3 players need 9 tiles"],
  [(log) => log.players.reverse(), "players: expected 2 to 4 seats, in the order"],
  [(log) => (log.plies[0].type = "jump"), "plies[0].type: expected a ply of type"],
  [(log) => (log.plies[0].position = [1]), "plies[0].position: expected [row, column]"],
  [(log) => (log.plies[0].color = "black"), "plies[0]: black is not in the game"],
  [(log) => log.plies.shift(), "plies[0]: it is red's turn, not white's"],
  [(log) => (log.plies[1].position = log.plies[0].position), "holds a red penguin"],
  [(log) => (log.plies[3] = { type: "skip", color: "red" }), "red has to place, not skip"],
  [(log) => (log.plies[9] = { type: "skip", color: "red" }), "red has to move, not skip"],
  [(log) => log.plies[9].move.reverse(), "there is no penguin on"],
  [(log) => (log.plies[9] = { ...notice, color: "red" }), "not called after the first placement"],
  [(log) => log.plies.push(log.plies.at(-1)), "the game is already over"],
])("a damaged log is refused with the place: case %#", (damage, message) => {
  const log = saved();
  damage(log);
  expect(() => replayLog(log)).toThrow(message);
});

test("any value in any place of a log gives a replay or a FishError", () => {
  const slots = (value) =>
    Object.entries(value).flatMap(([key, child]) => [
      [value, key],
      ...(typeof child === "object" ? slots(child) : []),
    ]);
  const property = fc.property(fc.nat(), fc.jsonValue({ maxDepth: 2 }), (index, value) => {
    const root = { log: saved() };
    const all = slots(root);
    const [parent, key] = all[index % all.length];
    parent[key] = value;
    let outcome;
    try {
      outcome = replayLog(root.log).stateAt(0).players.length;
    } catch (error) {
      outcome = error.name;
    }
    expect([3, "FishError"]).toContain(outcome);
  });
  fc.assert(property, { numRuns: 500 });
});

test("a player's text can't drive a terminal or fake a line", async () => {
  const players = [plain({ setup: throwing(new Error("\x1b[2J\nred wins")) }), plain()];
  const board = uniformBoard({ rows: 1, columns: 8 });
  const result = await runGame({ players, board, names: ["a\x07", "b\u202e"] });
  expect(formatPly(result.log.plies[0])).toBe(
    "red is ejected in setup (threw): Error: \\u001b[2J\\nred wins",
  );
  expect(formatResult(result)).toMatch(/^[ -~\n]*The winner is white \(b\\u202e\)\.$/);
});
