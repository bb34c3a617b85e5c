import { FishError } from "@x/fish-tree";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replayLog, runGame } from "../src/referee/index.js";
import { callNames, plain, smallBoard as board, spy, throwing } from "./doubles.js";

/** The report on red, when red has these methods. */
async function ejectionOf(methods) {
  const result = await runGame({ players: [plain(methods), plain()], board, timeLimitMs: 30_000 });
  expect(result.winners).toEqual(["white"]);
  expect(Object.keys(result.scores)).toEqual(["white"]);
  expect(replayLog(JSON.parse(JSON.stringify(result.log))).result).toEqual(result);
  return result.ejections[0];
}

const cycle = [];
cycle.push(cycle, cycle);
const revoked = Proxy.revocable({}, {});
revoked.revoke();

describe("the report", () => {
  test("of an illegal answer gives the call, the answer, the rule and the time", async () => {
    expect(await ejectionOf({ setup: () => [0, 0] })).toEqual({
      color: "red",
      call: "setup",
      reason: "illegal",
      rule: "occupied",
      message: "[0, 0] holds a red penguin",
      answer: "[0, 0]",
      elapsedMs: expect.any(Number),
    });
  });

  test("of a pass says that the player must move", async () => {
    expect(await ejectionOf({ takeTurn: () => false })).toMatchObject({ rule: "must-move" });
  });

  test.each([
    [undefined, "undefined"],
    ["north", '"north"'],
    [[1, 0], "[1, 0]"],
    [[[1n, NaN], () => {}], "[[1n, NaN], a function]"],
    [{ from: [1, 0], to: Symbol("x") }, "{from: [1, 0], to: Symbol(x)}"],
    [Int8Array.of(1, 2), "Int8Array [1, 2]"],
    [cycle, `${"[".repeat(119)}…`],
    [Array(2 ** 31), expect.stringMatching(/^\[undefined, .{100,}…$/)],
    [Object.defineProperty([0, 0], 0, { get: throwing(1) }), "a value that can't be read"],
  ])("of a misshapen answer spells it out: case %#", async (value, answer) => {
    const ejection = await ejectionOf({ takeTurn: () => value });
    expect(ejection).toMatchObject({ call: "takeTurn", reason: "malformed", answer });
  });

  test.each(
    [
      [new TypeError("oops"), "threw", "TypeError: oops"],
      ["oops", "threw", 'a value that is no Error: "oops"'],
      [undefined, "threw", "a value that is no Error: undefined"],
      [revoked.proxy, "threw", "a value that is no Error: a value that can't be read"],
      [new Error("x".repeat(1e6)), "threw", `Error: ${"x".repeat(499)}…`],
      [new FishError("invalid-state", "own bug"), "threw", "FishError: own bug"],
      [new FishError("player-crashed", "exited"), "crashed", "exited"],
      [new FishError("player-disconnected", "hung up"), "disconnected", "hung up"],
      [new FishError("malformed-message", "not JSON"), "malformed", "not JSON"],
    ].map(([thrown, ...report]) => [throwing(thrown), ...report]),
  )("of a throw or a rejection gives its cause: case %#", async (fail, reason, message) => {
    expect(await ejectionOf({ setup: fail })).toMatchObject({ reason, message });
    expect(await ejectionOf({ setup: async () => fail() })).toMatchObject({ reason, message });
  });
});

test("any value, answered or thrown, costs only that player the game", async () => {
  const anything = fc.anything({ withBigInt: true, withTypedArray: true, withNullPrototype: true });
  await fc.assert(
    fc.asyncProperty(anything, fc.boolean(), async (value, throws) => {
      const ejection = await ejectionOf({ setup: throws ? throwing(value) : () => value });
      expect(ejection.call).toBe("setup");
    }),
  );
});

describe("an ejected player", () => {
  test.each(["playingAs", "playingWith", "setup", "takeTurn"])(
    "gets no call after %s",
    async (call) => {
      const failing = spy(plain({ [call]: throwing(new Error("no")) }));
      const { ejections } = await runGame({ players: [failing, plain()], board });
      expect(ejections).toMatchObject([{ color: "red", call }]);
      expect(callNames(failing).indexOf(call)).toBe(failing.calls.length - 1);
    },
  );

  test("is not named as an opponent", async () => {
    const last = spy();
    await runGame({ players: [plain({ playingAs: throwing(0) }), plain(), last], board });
    expect(last.calls[1]).toEqual(["playingWith", ["white"]]);
  });

  test("costs the others no turn and no penguin during placement", async () => {
    const players = [plain(), plain({ setup: () => [1, 3] }), plain()];
    const { log } = await runGame({ players, board });
    expect(log.plies.slice(0, 9).map(({ color, type }) => `${color} ${type}`)).toEqual([
      ...["red place", "white place", "brown place"],
      ...["red place", "white eject", "brown place"],
      ...["red place", "brown place", "red move"],
    ]);
  });

  test("leaves its tiles, which can free a stuck player", async () => {
    const placing = (row) => (state) => [row, state.players[0].places.length];
    const players = [plain({ setup: placing(0) }), plain({ setup: placing(1), takeTurn: () => 0 })];
    const { log, scores } = await runGame({
      players,
      board: [[1, 1, 1, 1], [5, 5, 5, 5], [], [1]],
    });
    expect(log.plies.slice(8, 11).map(({ type }) => type)).toEqual(["skip", "eject", "move"]);
    expect(replayLog(log).stateAt(10).board).toEqual(log.board);
    expect(scores.red).toBeGreaterThan(0);
  });
});

test("nobody wins when the lone survivor is ejected too", async () => {
  const players = [plain({ setup: () => null }), plain({ takeTurn: () => null })];
  expect(await runGame({ players, board })).toMatchObject({
    winners: [],
    ejections: [{ color: "red" }, { color: "white", call: "takeTurn" }],
  });
});

test("a failure in gameOver changes nothing", async () => {
  const sore = plain({ gameOver: throwing(new Error("no")) });
  expect(await runGame({ players: [sore, sore], board })).toEqual(
    await runGame({ players: [plain(), plain()], board }),
  );
});
