import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { runGame } from "../src/referee/index.js";
import { runTournament } from "../src/tournament/index.js";
import { never, plain, sleep, smallBoard as board, throwing } from "./doubles.js";

// Time is simulated, so that these tests hold on a machine of any speed or load.
let blockedMs = 0;
let skippedMs = 0;

/** Takes time without letting any timer fire. */
const block = (ms) => void (blockedMs += ms);

beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ["setTimeout", "setInterval", "clearInterval", "Date"] });
  vi.spyOn(performance, "now").mockImplementation(() => skippedMs + blockedMs + Date.now());
  // The referee's pauses then pass in simulated time too.
  vi.stubGlobal(
    "MessageChannel",
    class {
      port1 = { close() {} };
      port2 = { postMessage: () => setTimeout(() => this.port1.onmessage()) };
    },
  );
});

afterEach(() => {
  skippedMs += Date.now();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Runs the timers until none is left, which also shows that none leaks. */
async function finish(promise) {
  await vi.runAllTimersAsync();
  return promise;
}

const duel = (red, options, white = plain()) =>
  finish(runGame({ players: [red, white], board, ...options }));

/** Places after `delay` is done, which may give a promise. */
const placingAfter = (delay) =>
  plain({
    setup: (state, turn) => delay(turn)?.then(() => plain().setup(state)) ?? plain().setup(state),
  });

const blockingAfterAwait = (ms) => placingAfter(() => sleep(1).then(() => block(ms)));

describe("a player is ejected for time", () => {
  test("if it never answers, after one second by default", async () => {
    const { ejections } = await duel(plain({ takeTurn: never }));
    expect(ejections).toMatchObject([
      { call: "takeTurn", reason: "timed-out", message: "no answer within 1000 ms" },
    ]);
    expect(ejections[0].elapsedMs).toBeGreaterThan(1000);
    expect(ejections[0].elapsedMs).toBeLessThan(1020);
  });

  test.each([
    ["before returning", placingAfter(() => block(150))],
    ["before returning a promise", placingAfter(async () => block(150))],
    [
      "while its answer is read",
      plain({ setup: () => Object.defineProperty([0, 0], 0, { get: () => (block(150), 0) }) }),
    ],
    ["after an await", placingAfter(() => Promise.resolve().then(() => block(150)))],
  ])("if it blocks %s, though its answer is legal", async (_when, player) => {
    expect((await duel(player, { timeLimitMs: 100 })).ejections).toEqual([
      {
        color: "red",
        call: "setup",
        reason: "timed-out",
        message: "answered after 150 ms, over the limit of 100 ms",
        answer: "[0, 0]",
        elapsedMs: 150,
      },
    ]);
  });

  test("if it hangs in a notice", async () => {
    const { ejections } = await duel(plain({ playingWith: never }));
    expect(ejections).toMatchObject([{ call: "playingWith", reason: "timed-out" }]);
  });
});

describe("a player is not ejected", () => {
  const slow = placingAfter(() => sleep(900));

  test("for the sum of its calls", async () => {
    expect((await duel(slow)).ejections).toEqual([]);
  });

  test.each([[Infinity], [[Infinity, 1]]])("under a limit of %s", async (timeLimitMs) => {
    const dawdler = placingAfter(() => sleep(1e7));
    expect((await duel(dawdler, { timeLimitMs })).ejections).toEqual([]);
  });

  test("for starting up, which only its first call may", async () => {
    const starting = plain({ playingAs: () => sleep(3000), playingWith: () => sleep(3000) });
    const { ejections } = await duel(starting, { startupMs: [5000, 0] }, starting);
    expect(ejections).toMatchObject([
      { color: "white", call: "playingAs" },
      { color: "red", call: "playingWith" },
    ]);
  });

  test("in a call that it doesn't take, however the clock jumps", async () => {
    performance.now.mockImplementation(() => (blockedMs += 5000));
    const { ejections } = await duel(plain());
    expect(ejections.map(({ call }) => call)).toEqual(["setup", "setup"]);
  });

  test("for an opponent that hangs in gameOver", async () => {
    expect((await duel(plain({ gameOver: never }))).ejections).toEqual([]);
  });

  test.each([
    ["answer", () => {}],
    ["rejection", throwing(new Error("late"))],
    ["answer that blocks", () => block(5000)],
  ])("for an opponent's late %s", async (_what, act) => {
    const late = placingAfter(() => sleep(1500).then(act));
    const { ejections, log } = await duel(late, {}, slow);
    expect(ejections).toMatchObject([{ color: "red" }]);
    expect(log.plies.filter(({ color }) => color === "red")).toHaveLength(1);
  });
});

test("remainingMs runs out for a player that goes on reading it after its answer", async () => {
  let kept;
  await duel(placingAfter((turn) => void (kept = turn)));
  block(1000);
  expect(kept.remainingMs()).toBe(0);
});

test("remainingMs counts down through blocking and waiting, and stops at 0", async () => {
  const readings = [];
  const player = placingAfter(async (turn) => {
    for (const pass of [() => {}, () => block(100), () => sleep(200), () => block(2000)]) {
      const waiting = pass();
      if (waiting) await waiting;
      readings.push(Math.round(turn.remainingMs()));
    }
  });
  await duel(player);
  expect(readings).toEqual([1000, 900, expect.closeTo(700, -1.1), 0]);
});

describe("games that share a thread", () => {
  const patient = () => placingAfter(() => sleep(700));
  const knockOut = (...others) =>
    finish(
      runTournament({ players: [patient(), patient(), patient(), patient(), ...others], board }),
    );

  test("eject a player that blocks, and nobody who was waiting meanwhile", async () => {
    const { failures } = await knockOut(
      placingAfter(() => block(5000)),
      plain(),
    );
    expect(failures).toMatchObject([{ player: 4, reason: "timed-out", elapsedMs: 5000 }]);
  });

  test("don't add up other players' legal thinking", async () => {
    const thinkers = Array.from({ length: 16 }, () => placingAfter(() => block(900)));
    expect((await knockOut(...thinkers)).failures).toEqual([]);
  });

  test("charge blocking that follows an await to whoever did it", async () => {
    const { failures } = await knockOut(blockingAfterAwait(5000), blockingAfterAwait(900));
    expect(failures).toMatchObject([{ player: 4, reason: "timed-out" }]);
  });

  test("still eject the silent and the slow", async () => {
    const { failures } = await knockOut(
      plain({ setup: never }),
      placingAfter(() => sleep(1100)),
    );
    expect(failures.map(({ player }) => player)).toEqual([4, 5]);
  });

  test("don't pay for each other's observers", async () => {
    const waiting = runGame({ players: [patient(), patient()], board });
    const watched = sleep(1).then(() =>
      runGame({ players: [plain(), plain()], board, observers: [() => block(5000)] }),
    );
    const results = await finish(Promise.all([waiting, watched]));
    expect(results.flatMap(({ ejections }) => ejections)).toEqual([]);
  });

  test("let timers run between the calls of synchronous players", async () => {
    const order = [];
    void sleep(0).then(() => order.push("timer"));
    await duel(
      placingAfter(() => block(100)),
      { observers: [({ type }) => order.push(type)] },
    );
    expect(order.indexOf("timer")).toBeLessThan(order.indexOf("move"));
  });
});
