import { createTree, freeTiles, tryAction } from "@x/fish-tree";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { greedyPlayer, minimaxPlayer, randomPlayer, searchPlayer } from "../src/players/index.js";
import { replayLog } from "../src/referee/index.js";
import { checkPlayer, formatReport } from "../src/testing/index.js";
import { callNames, never, plain, spy, throwing } from "./doubles.js";

const check = (factory, options = {}) => checkPlayer(factory, { timeLimitMs: 30_000, ...options });
const failedIn = ({ findings }) => findings.map(({ scenario }) => scenario);

/** Plays well, but gives up wherever its assumption about the state is wrong. */
const assuming = (holds) => () => {
  const seen = [];
  const guard = (choose) => (state, turn) => {
    if (!holds(state, seen, turn)) throw new Error("assumption");
    seen.push(state);
    return choose(state);
  };
  return { setup: guard(plain().setup), takeTurn: guard(plain().takeTurn) };
};

test.each([
  ["random", randomPlayer],
  ["greedy", () => greedyPlayer()],
  ["minimax", async () => minimaxPlayer({ depth: 1 })],
  ["search", ({ seed }) => searchPlayer({ seed, thinkMs: 1 })],
])("the %s player passes", async (_name, factory) => {
  expect(await check(factory)).toMatchObject({
    passed: true,
    findings: [],
    scenarios: { length: 13 },
  });
});

test("whatever the seed, a sound player passes and meets what each scenario promises", async () => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const logs = [];
    const keeping = () => ({ ...randomPlayer({ seed }), gameOver: ({ log }) => logs.push(log) });
    const { passed, scenarios } = await check(keeping, { seed });
    const story = (name) =>
      logs[scenarios.indexOf(name)].plies.map(({ color, type }) => `${color} ${type}`).join();
    expect(passed).toBe(true);
    expect(logs.slice(0, 3).map(({ players }) => players.length)).toEqual([2, 3, 4]);
    expect(story("stuck")).toContain("red skip");
    expect(story("freed")).toMatch(/red skip.*white eject.*red move/);
    expect(story("opponent-ejected-placing")).toMatch(/red eject.*white place/);
    expect(story("lone-survivor")).toMatch(/red eject.*white move/);
  });
  await fc.assert(property, { numRuns: 30 });
});

test.each([
  ["it is red", ({ players }) => players[0].color === "red", "three-seats"],
  ["there are under four players", ({ players }) => players.length < 4, "four-seats"],
  ["it has an opponent", ({ players }) => players.length > 1, "lone-survivor"],
  ["there is a second column", ({ board }) => board[0].length > 1, "one-column"],
  ["there is a second row", ({ board }) => board.length > 1, "no-spare-tile"],
  ["a cell fits in a byte", ({ board }) => board.flat().length <= 256, "far-corner"],
  ["a game starts with [0, 0]", ({ board }, seen) => seen.length > 0 || board[0][0] > 0, "holes"],
  [
    "opponents stay",
    ({ players }, [first]) => !first || first.players.length === players.length,
    "opponent-ejected-placing",
  ],
  [
    "it plays on one board",
    ({ board }, [first]) => !first || first.board.length === board.length,
    "tournament",
  ],
])("a player that assumes that %s is caught", async (_assumption, holds, scenario) => {
  expect(failedIn(await check(assuming(holds)))).toContain(scenario);
});

test("a finding's state shows the fault, and its seed and scenario repeat it", async () => {
  const jumper = ({ seed }) => ({
    ...randomPlayer({ seed }),
    takeTurn: (state) => [state.players[0].places[0], freeTiles(state).at(-1)],
  });
  const { passed, findings } = await check(jumper, { seed: 7 });
  expect(passed).toBe(false);
  expect(findings.length).toBeGreaterThan(5);
  for (const finding of findings) {
    const { scenario, seed, state, log, rule } = finding;
    const move = jumper({ seed }).takeTurn(state);
    expect(tryAction(createTree(state), move).reason).toBe(rule);
    expect(replayLog(log).stateAt(log.plies.length)).toEqual(state);
    expect((await check(jumper, { scenario, seed })).findings).toEqual([
      { ...finding, elapsedMs: expect.any(Number) },
    ]);
  }
  expect(JSON.parse(JSON.stringify(findings))).toEqual(findings);
});

test.each(["start", "playingAs", "playingWith", "setup", "takeTurn", "gameOver", "end", "close"])(
  "a throw in %s is found, and the player is still closed, once",
  async (call) => {
    const player = spy(plain({ [call]: throwing(new Error("no")) }));
    const { findings } = await check(() => player, { scenario: "tournament" });
    expect(findings).toMatchObject([{ call, reason: "threw", message: "Error: no" }]);
    expect(callNames(player).indexOf("close")).toBe(player.calls.length - 1);
  },
);

test("a player that never answers is found", async () => {
  const options = { scenario: "holes", timeLimitMs: 10 };
  const { findings } = await check(() => plain({ playingAs: never }), options);
  expect(findings).toMatchObject([{ call: "playingAs", reason: "timed-out" }]);
});

test.each([
  [throwing(new Error("no")), "threw"],
  [() => ({ setup() {} }), "malformed"],
  [() => undefined, "malformed"],
])("a factory that makes no player ends the check: case %#", async (factory, reason) => {
  expect(await check(factory)).toMatchObject({
    findings: [{ call: "factory", reason, log: null }],
    scenarios: ["two-seats"],
  });
});

test("a player that stays silent through its start-up time ends the check", async () => {
  const silent = () => plain({ playingAs: never });
  expect(await check(silent, { timeLimitMs: 1, startupMs: 1 })).toMatchObject({
    findings: [{ call: "playingAs", reason: "timed-out" }],
    scenarios: ["two-seats"],
  });
});

test.each([
  [plain(), {}, /^factory: expected a function/],
  [plain, { scenario: "hole" }, /^scenario: expected one of two-seats, /],
  [plain, { seed: -1 }, /^seed: expected a whole number/],
])("bad arguments are refused: case %#", async (factory, options, message) => {
  await expect(check(factory, options)).rejects.toThrow(message);
});

describe("the report as text", () => {
  test("gives each kind of finding once, with its board", async () => {
    const text = formatReport(await check(() => plain({ takeTurn: () => "\x1b[2J" })));
    expect(text).toMatch(/^FAIL {2}two-seats +first of two/);
    expect(text).toContain("ok    no-spare-tile");
    expect(text.match(/^Scenario .*/gm)).toEqual(["Scenario two-seats, seed 1"]);
    expect(text).toContain('answer  "\\u001b[2J"');
    expect(text).toContain("also in three-seats, four-seats");
    expect(text).toContain("\\__/");
    expect(text).toMatch(/Passed 1 of 13\.$/);
  });
});
