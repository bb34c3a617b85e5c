import { Worker } from "node:worker_threads";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { never, plain, sleep, smallBoard as board } from "./doubles.js";

// The event loop is real, but blocking is simulated: it moves the clock by twice the limit, which
// is itself far more than a loaded machine needs.
const timeLimitMs = 600_000;
let blockedMs = 0;
const block = (ms = 2 * timeLimitMs) => void (blockedMs += ms);

async function freshReferee() {
  vi.resetModules();
  return (await import("../src/referee/index.js")).runGame;
}

beforeEach(() => {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + blockedMs);
});

afterEach(() => vi.restoreAllMocks());

const placingAfter = (delay) =>
  plain({ setup: (state) => delay().then(() => plain().setup(state)) });

async function ejected(players, options = {}, runGame = undefined) {
  runGame ??= await freshReferee();
  const { ejections } = await runGame({ players, board, timeLimitMs, ...options });
  return ejections.map(({ color, reason }) => `${color} ${reason}`);
}

const LATER = {
  microtask: queueMicrotask,
  tick: process.nextTick,
  timer: (work) => setTimeout(work, 1),
  immediate: setImmediate,
  "promise chain": (work) => void sleep(1).then(work),
};

describe.each(Object.entries(LATER))("blocking in a %s", (_kind, later) => {
  test("ejects the player whose call it is", async () => {
    const blocker = placingAfter(() => new Promise((done) => later(() => done(block()))));
    expect(await ejected([blocker, plain()])).toEqual(["red timed-out"]);
  });

  test("ejects it even if it then waits again", async () => {
    const blocker = placingAfter(() => (later(() => block()), sleep(30)));
    expect(await ejected([blocker, plain()])).toEqual(["red timed-out"]);
  });

  test("on the opponent's time costs the opponent nothing", async () => {
    const ponderer = plain({ setup: (state) => (later(() => block()), plain().setup(state)) });
    expect(await ejected([ponderer, placingAfter(() => sleep(2))])).toEqual([]);
  });
});

test("blocking adds up across a call's pieces", async () => {
  const piecemeal = placingAfter(async () => {
    for (let piece = 0; piece < 3; piece++) await sleep(1).then(() => block(0.4 * timeLimitMs));
  });
  expect(await ejected([piecemeal, plain()])).toEqual(["red timed-out"]);
});

test("an ejected player that goes on blocking costs the survivor nothing", async () => {
  let isOver = false;
  const zombie = placingAfter(async () => {
    while (!isOver) await sleep(1).then(() => block());
  });
  const ejections = await ejected([zombie, placingAfter(() => sleep(5))]);
  isOver = true;
  expect(ejections).toEqual(["red timed-out"]);
});

test("the host's own blocking, and an observer's, cost nobody anything", async () => {
  const chore = setInterval(() => block(), 1);
  const waiter = placingAfter(() => sleep(3));
  const observers = [() => sleep(1).then(() => block())];
  const ejections = await ejected([waiter, waiter], { observers });
  clearInterval(chore);
  expect(ejections).toEqual([]);
});

test("a silent player runs out of time in a thread that is never idle", async () => {
  let chore = setImmediate(function again() {
    block(1000);
    chore = setImmediate(again);
  });
  const ejections = await ejected([plain({ setup: never }), plain()], {
    timeLimitMs: [20, timeLimitMs],
  });
  clearImmediate(chore);
  expect(ejections).toEqual(["red timed-out"]);
});

test("a player is not charged while the referee's process stands still", async () => {
  const shared = new Int32Array(new SharedArrayBuffer(4));
  const now = performance.now.getMockImplementation();
  performance.now.mockImplementation(() => now() + Atomics.load(shared, 0) * 2 * timeLimitMs);
  // Another thread moves the clock, so that no code of this one is running at the time.
  const worker = new Worker(
    `const { parentPort, workerData } = require("node:worker_threads");
     parentPort.once("message", () => setTimeout(() => {
       Atomics.store(workerData, 0, 1);
       parentPort.postMessage("done");
     }, 50));`,
    { eval: true, workerData: shared },
  );
  const remote = plain({
    playingAs: () => new Promise((done) => worker.once("message", done).postMessage("go")),
  });
  expect(await ejected([remote, plain()])).toEqual([]);
});

describe("without async hooks, as in a browser", () => {
  beforeEach(() => void vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined));
  const blocker = placingAfter(() => sleep(1).then(() => block()));

  test("a stall is charged to the only open call", async () => {
    expect(await ejected([blocker, plain()])).toEqual(["red timed-out"]);
  });

  test("a stall is charged to none of several", async () => {
    const runGame = await freshReferee();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const waiting = ejected([placingAfter(() => released), plain()], {}, runGame);
    await ejected([blocker, plain()], {}, runGame).then(release);
    expect(await waiting).toEqual([]);
  });
});

test("synchronous players finish under a test runner's fake timers", async () => {
  const runGame = await freshReferee();
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "setImmediate"] });
  const thinker = plain({ setup: (state) => (block(100), plain().setup(state)) });
  const ejections = await ejected([thinker, plain()], {}, runGame).finally(vi.useRealTimers);
  expect(ejections).toEqual([]);
});
