import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
import { greedyPlayer } from "@x/fish-player-api/players";
import { expect, it } from "vitest";
import { joinTournament } from "../src/index.js";
import { answerHonestly, honestReply, rawClient, serve } from "./clients.js";

/** Only the silent and the slow wait this out. */
const TIME_LIMIT_MS = 5000;

function flood(socket, text) {
  const pour = () => socket.writable && socket.write(text.repeat(4096), () => setTimeout(pour));
  pour();
}

/** Keeps a reply going without ever finishing it. */
function dawdle(socket) {
  socket.write("[");
  const drip = setInterval(() => socket.write(" "), 100);
  socket.on("close", () => clearInterval(drip));
}

/** Each way to misbehave, and the reason for which it must be ejected. */
const FAULTS = {
  Silent: [() => {}, "timed-out"],
  Slow: [dawdle, "timed-out"],
  Garbage: [(socket) => socket.write(Buffer.from([0xc3, 0x28, 0, 0xff])), "malformed"],
  Wrong: [(socket) => socket.write('{"move":"yes"}'), "malformed"],
  Flood: [(socket) => flood(socket, "[0]"), "malformed"],
  Huge: [(socket) => socket.write('"') && flood(socket, "a"), "malformed"],
  Blank: [(socket) => flood(socket, " "), "malformed"],
  Nested: [(socket) => socket.write("[".repeat(100_000)), "malformed"],
  Leaver: [(socket) => socket.end(), "disconnected"],
  Reset: [(socket) => socket.resetAndDestroy(), "disconnected"],
};

const HONEST_STYLES = [
  (port) => joinTournament({ player: greedyPlayer(), name: "Honest", port }),
  (port) => rawClient(port, '"Honest"', answerHonestly),
  (port) =>
    rawClient(port, '\r\n "Honest"\r\n', (socket, call, args) => {
      socket.write(`${JSON.stringify(honestReply(call, args), null, 2)}\r\n`);
    }),
  (port) =>
    rawClient(port, '"Honest"', async (socket, call, args) => {
      for (const char of JSON.stringify(honestReply(call, args))) {
        socket.write(char);
        await setImmediate();
      }
    }),
];

/** Runs some work, and counts the timers that it leaves, whether or not they hold the process. */
async function timersLeftBy(work) {
  const context = new AsyncLocalStorage();
  const timers = new Set();
  const hook = createHook({
    init: (id, type) => type === "Timeout" && context.getStore() && timers.add(id),
    destroy: (id) => timers.delete(id),
  }).enable();
  await context.run(true, work);
  await new Promise((resolve) => setTimeout(resolve, 2));
  await setImmediate();
  hook.disable();
  return timers.size;
}

it("plays 100 clients to the end, ejects just the 20 that misbehave, and leaves nothing open", async () => {
  const rogues = ["setup", "take-turn"].flatMap((when) =>
    Object.entries(FAULTS).map(([name, [misbehave, reason]]) => ({
      name,
      when,
      misbehave,
      reason,
    })),
  );
  let outcome;
  const timers = await timersLeftBy(async () => {
    const { port, result } = await serve({
      maxClients: 100,
      minClients: 100,
      seed: 1,
      board: "standard",
      timeLimitMs: TIME_LIMIT_MS,
    });
    const clients = rogues.flatMap(({ name, when, misbehave }) => [
      rawClient(port, JSON.stringify(name), (socket, call, args) =>
        (call === when ? misbehave : answerHonestly)(socket, call, args),
      ),
      ...HONEST_STYLES.map((start) => start(port)),
    ]);
    [outcome] = await Promise.all([result, ...clients]);
  });

  const { names, winners, failures } = outcome;
  expect(names).toHaveLength(100);
  expect(new Set(winners.map((player) => names[player]))).toEqual(new Set(["Honest"]));
  expect(failures.map(({ player, call, reason }) => [names[player], call, reason]).sort()).toEqual(
    rogues.map(({ name, when, reason }) => [name, when.replace("-t", "T"), reason]).sort(),
  );
  expect(timers).toBe(0);
  expect(process.getActiveResourcesInfo().filter((kind) => kind.startsWith("TCP"))).toEqual([]);
});
