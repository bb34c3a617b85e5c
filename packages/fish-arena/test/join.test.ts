import { once } from "node:events";
import { createServer } from "node:net";
import { greedyPlayer } from "@x/fish-player-api/players";
import { describe, expect, it, onTestFinished } from "vitest";
import { joinTournament } from "../src/index.js";
import { AMPLE_MS } from "./bots.js";
import getPort from "get-port";
import { HOST } from "./clients.js";

const START = '["start",[true]]';

async function listen(onClient, port = 0) {
  const server = createServer((socket) => onClient(socket.on("error", () => {}).resume()));
  await once(server.listen(port, HOST), "listening");
  onTestFinished(() => once(server.close(), "close"));
  return server.address().port;
}

const join = (port, options = {}) =>
  joinTournament({ player: greedyPlayer(), name: "Ann", port, ...options });

describe("a client", () => {
  it.each([
    ["sends garbage", (socket) => socket.write("<html>"), "malformed-message", "got `<html>`"],
    ["nests deeply", (socket) => socket.write("[".repeat(1e5)), "malformed-message", "16 levels"],
    ["floods", (socket) => socket.write(`"${"a".repeat(2e6)}`), "malformed-message", "1048576"],
    ["sends a bad state", (socket) => socket.write('["setup",[7]]'), "malformed-message", "state"],
    ["hangs up", (socket) => socket.end(START), "connection-failed", "hung up"],
  ])("survives a server that %s", async (_, misbehave, code, message) => {
    await expect(join(await listen(misbehave))).rejects.toMatchObject({
      code,
      message: expect.stringMatching(`^127.0.0.1:\\d+: .*${message}`),
    });
  });

  it("gives up on a silent server", async () => {
    await expect(join(await listen(() => {}), { idleMs: 50 })).rejects.toThrow(
      "nothing happened for 50 ms",
    );
  });

  it("notices its ejection while its player is still thinking", async () => {
    const player = { ...greedyPlayer(), start: () => new Promise(() => {}) };
    const port = await listen((socket) => socket.end(START));
    await expect(join(port, { player })).rejects.toThrow("it has ejected Ann");
  });

  it("hears an end from a server that doesn't wait for the reply", async () => {
    expect(await join(await listen((socket) => socket.end(`${START}["end",[true]]`)))).toBe(true);
  });

  it("blames its own player's fault on the player", async () => {
    const player = { ...greedyPlayer(), start: () => Promise.reject(new Error("oops")) };
    await expect(
      join(await listen((socket) => socket.write(START)), { player }),
    ).rejects.toMatchObject({
      code: "player-crashed",
      message: "Ann: oops",
    });
  });

  it("waits for a server that isn't listening yet, but not for ever", async () => {
    const port = await getPort({ host: "127.0.0.1" });
    const patient = join(port, { connectMs: AMPLE_MS });
    await expect(join(port, { connectMs: 150 })).rejects.toMatchObject({
      code: "connection-failed",
    });
    await listen((socket) => socket.write('["end",[false]]'), port);
    expect(await patient).toBe(false);
  });

  it("refuses a name that a server would", async () => {
    await expect(join(await listen(() => {}), { name: "bot1" })).rejects.toThrow("1 to 12 letters");
  });
});
