import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { replayLog } from "@x/fish-player-api/referee";
import { afterAll, describe, expect, test, vi } from "vitest";
import { gameViewer, hostGame } from "../src/workshop/index.js";

const folder = mkdtempSync(join(tmpdir(), "host-game-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content = undefined) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const host = (options) =>
  hostGame({ players: ["greedy", "random"], board: "4x3", timeLimitMs: Infinity, ...options });

test.each([
  ["exits", "() => ({ setup: () => process.exit(3), takeTurn() {} })", "crashed", 30_000],
  ["has a factory that throws", "() => { throw new Error('no'); }", "crashed", 30_000],
  ["loops", "() => ({ setup() { for (;;); }, takeTurn() {} })", "timed-out", 1000],
])("a bot that %s is ejected, and the game goes on", async (name, code, reason, timeLimitMs) => {
  const players = [file(`${name}.mjs`, `export default ${code}`), "greedy"];
  expect(await host({ players, timeLimitMs })).toMatchObject({
    winners: ["white"],
    ejections: [{ color: "red", reason }],
  });
});

test.each([
  [{ players: ["human", "greedy"] }, "human: missing"],
  [{ players: Array(5).fill("greedy") }, "players: expected 2 to 4, got 5"],
  [{ log: "game.json" }, "log: unknown option"],
])("bad options are refused: %j", async (options, message) => {
  await expect(host(options)).rejects.toThrow(message);
});

describe("the log file", () => {
  test("is a whole log after every ply, and replaces an earlier one", async () => {
    const logFile = file("game.json");
    await host({ logFile, board: "standard" });
    const lengths = [];
    const read = () => replayLog(JSON.parse(readFileSync(logFile, "utf8"))).log;
    const observers = [({ type }) => type !== "over" && lengths.push(read().plies.length)];
    const { log } = await host({ logFile, observers });
    expect(read()).toEqual(log);
    expect(lengths).toEqual([...Array(log.plies.length + 1).keys()]);
  });

  test.each(["my notes", '{"version":2,"board":[]}'])("never replaces %j", async (content) => {
    const logFile = file("other.json", content);
    await expect(host({ logFile })).rejects.toThrow("name another file");
    expect(readFileSync(logFile, "utf8")).toBe(content);
  });

  test("is left alone if the game is refused", async () => {
    const logFile = file("kept.json", '{"version":1,"board":[]}');
    await expect(host({ logFile, board: "1x1" })).rejects.toThrow("need 8 tiles");
    expect(readFileSync(logFile, "utf8")).toBe('{"version":1,"board":[]}');
  });

  test.skipIf(process.platform === "win32")("keeps an earlier log on a full disk", async () => {
    const logFile = file("full.json");
    await host({ logFile });
    const earlier = readFileSync(logFile, "utf8");
    const script = `
      import { hostGame } from ${JSON.stringify(new URL("../dist/workshop.js", import.meta.url))};
      process.on("SIGXFSZ", () => {});
      await hostGame({ players: ["greedy", "random"], logFile: process.argv[1] });`;
    // A limit of two blocks on a file's size stands in for the disk.
    const node = [process.execPath, "--input-type=module", "-e", script, logFile];
    const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", ...node]);
    expect(String(stderr)).toContain("could not write the log: file too large");
    expect(readFileSync(logFile, "utf8")).toBe(earlier);
  });

  test("stops the game at once if it can't be written", async () => {
    const observer = vi.fn();
    await expect(host({ logFile: file("no/such.json"), observers: [observer] })).rejects.toThrow(
      "could not write the log: no such file or directory",
    );
    expect(observer).toHaveBeenCalledOnce();
  });
});

test("a viewer with a delay lags behind the game, and draws every ply in order", async () => {
  const pictures = [];
  const viewer = gameViewer({ write: (text) => pictures.push(text), delayMs: 2 });
  const { log } = await host({ observers: [viewer.observer] });
  await viewer.caughtUp();
  const live = pictures.splice(0);
  await viewer.replay(replayLog(log));
  expect(live).toHaveLength(log.plies.length + 1);
  expect(live).toEqual(pictures);
});
