import { describe, expect, it, onTestFinished, vi } from "vitest";
import { formatTournament, serveTournament } from "../src/index.js";
import { AMPLE_MS, eventually, write, writeBot } from "./bots.js";
import { answerHonestly, rawClient, serve } from "./clients.js";

const PATIENT = { waitMs: AMPLE_MS, nameMs: AMPLE_MS, timeLimitMs: AMPLE_MS };
const honest = (port, name = "Ann") => rawClient(port, JSON.stringify(name), answerHonestly);

async function serveWithNotices(options) {
  const notices = [];
  const server = await serve({ ...PATIENT, onNotice: (text) => notices.push(text), ...options });
  return { ...server, notices };
}

describe("sign-up", () => {
  it("turns away a bad name, and keeps the place for another", async () => {
    const { port, result, notices } = await serveWithNotices({ maxClients: 2 });
    await rawClient(port, '"bot 1"');
    await rawClient(port, "GET / HTTP/1.1\r\n");
    await rawClient(port, "1");
    const [{ names }] = await Promise.all([result, honest(port), honest(port)]);
    expect(names).toEqual(["Ann", "Ann"]);
    expect(notices).toEqual([
      'refused a client: name: expected a string of 1 to 12 letters, got "bot 1"',
      "refused a client: name: expected a string of 1 to 12 letters, got `GET / HTTP/1.1`, which is not JSON",
      "refused a client: name: expected a string of 1 to 12 letters, got 1",
      "Ann signed up (1 of 2)",
      "Ann signed up (2 of 2)",
    ]);
  });

  it("drops a client that sends no name in time, and every client when it is stopped", async () => {
    const stop = new AbortController();
    const { port, result, notices } = await serveWithNotices({ nameMs: 50, signal: stop.signal });
    await rawClient(port, '"Sl');
    expect(notices).toEqual([expect.stringMatching(/^refused a client: .*no name within 50 ms$/)]);
    const waiting = honest(port);
    await eventually(() => expect(notices).toHaveLength(2));
    stop.abort();
    await expect(result).rejects.toThrow("abort");
    await waiting;
  });

  it("can't be locked by connections that stay silent", async () => {
    const { port, result, notices } = await serveWithNotices({ maxClients: 2 });
    const silent = Array.from({ length: 300 }, () => rawClient(port, ""));
    await eventually(() => expect(notices).toHaveLength(300 - 256 - 2));
    const [{ failures }] = await Promise.all([result, honest(port), honest(port), ...silent]);
    expect(failures).toEqual([]);
  });

  it("takes no more than its most", async () => {
    const { port, result } = await serveWithNotices({ maxClients: 3 });
    const [{ names }] = await Promise.all([result, ...Array.from("abcdef", () => honest(port))]);
    expect(names).toHaveLength(3);
  });

  it("by default waits 30 s for five clients, then once more", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    let onNotice;
    const { port, result } = await serve({ timeLimitMs: Infinity, onNotice: () => onNotice() });
    const signUp = () => new Promise((resolve) => ((onNotice = resolve), honest(port)));
    for (let client = 0; client < 4; client++) await signUp();
    await vi.advanceTimersByTimeAsync(59_999);
    await signUp();
    await signUp();
    vi.advanceTimersByTime(1);
    vi.useRealTimers();
    expect((await result).names).toHaveLength(6);
  });

  it("gives up after its second wait", async () => {
    await expect(serveTournament({ port: 0, waitMs: 20 })).rejects.toMatchObject({
      code: "too-few-players",
      message: "sign-up: 0 of the 5 clients needed came in 0.04 s",
    });
  });

  it("names a port that is taken", async () => {
    const { port, result } = await serveWithNotices({ maxClients: 1 });
    await expect(serveTournament({ port })).rejects.toMatchObject({
      code: "connection-failed",
      message: `127.0.0.1:${port}: address already in use`,
    });
    await Promise.all([result, honest(port)]);
  });

  it.each([
    [{ board: "2x4" }, "3 players need 9 tiles"],
    [{ players: ["nobody"] }, "no such player"],
    [{ maxClients: 0 }, "players: with no clients allowed, name at least one"],
    [{ minClients: 3, maxClients: 2 }, "minClients: expected a whole number from 0 to 2"],
  ])("refuses %j before it listens", async (options, message) => {
    await expect(serve(options)).rejects.toThrow(message);
  });
});

describe("local players", () => {
  it("meet clients, and those that are broken stop nobody", async () => {
    const broken = [write("broken.js", "export ("), writeBot("setup() { process.exit(); }")];
    const { port, result } = await serveWithNotices({
      players: [...broken, "greedy"],
      maxClients: 1,
    });
    const [{ names, failures, winners }] = await Promise.all([result, honest(port)]);
    expect(names).toEqual([...broken, "greedy", "Ann"]);
    expect(failures).toMatchObject([
      { player: 0, call: "start", message: expect.stringContaining("(broken.js:1)") },
      { player: 1, call: "setup", reason: "crashed" },
    ]);
    expect(winners).not.toEqual([]);
  });

  it("are told apart, on one line, in the notice of a failure", async () => {
    const bot = writeBot("start() { throw new Error('two\\nlines'); }");
    const notices = [];
    const onNotice = (text) => notices.push(text);
    await serveTournament({ ...PATIENT, port: 0, maxClients: 0, players: [bot, bot], onNotice });
    expect(notices.sort()).toEqual([
      expect.stringContaining(" #1 is out: start, threw: Error: two lines"),
      expect.stringContaining(" #2 is out: start, threw: Error: two lines"),
    ]);
  });

  it("can play alone, and be reported as text", async () => {
    const players = ["greedy", "exec:exit 3", "greedy"];
    const result = await serveTournament({ ...PATIENT, port: 0, maxClients: 0, players, seed: 1 });
    expect(formatTournament(result)).toMatch(
      new RegExp(
        `^3 players, seed 1
Round 1
  greedy #1 \\d+\\*?, greedy #3 \\d+\\*?
Failures
  exec:exit 3: start, crashed: exited with code 3
Winners: greedy #`,
      ),
    );
  });
});
