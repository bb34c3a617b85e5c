import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runMatch, runWorker } from "@x/fish-arena";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { freePort } from "../../../scripts/lib/free-port.js";

const FISH_GAME = fileURLToPath(new URL("../dist/fish-game.js", import.meta.url));

/** With HOLD set, it plays two games, then notes its process id and thinks until it is killed. */
const BOT = `
  import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
  import { randomPlayer } from "@x/fish-player-api/players";
  export default ({ seed }) => ({
    ...randomPlayer({ seed }),
    playingAs() {
      if (!process.env.HOLD) return;
      appendFileSync("games", "x");
      if (readFileSync("games").length <= 2) return;
      writeFileSync("held", String(process.pid));
      return new Promise(() => {});
    },
  });`;

let folder, port, url, redis;

const eventually = (check) => vi.waitFor(check, { timeout: 120_000 });
const read = (name) => readFileSync(join(folder, name), "utf8");
const keys = () =>
  execFileSync("redis-cli", ["-p", String(port), "keys", "*"])
    .toString()
    .trim();

function start(command, args, env = {}) {
  const child = spawn(command, args, { cwd: folder, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].on("data", (text) => (output[name] += text));
  const done = once(child, "close").then(([code]) => ({ code, ...output }));
  const kill = () => (child.kill("SIGKILL"), done);
  onTestFinished(kill);
  const says = (text) => eventually(() => expect(output.stdout + output.stderr).toContain(text));
  return { child, done, kill, says };
}

const fishGame = (line, env?) => start(process.execPath, [FISH_GAME, ...line.split(" ")], env);

async function startWorker(players, env?) {
  const worker = fishGame(`worker --redis ${url} --jobs 1 ${players}`, env);
  await worker.says("waiting for matches");
  return worker;
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "fish-redis-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "bot.mjs"), BOT);
  port = await freePort();
  url = `redis://127.0.0.1:${port}`;
  redis = start("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""]);
  await redis.says("Ready to accept connections");
});

const MATCH = "match ./bot.mjs greedy --games 60 --seed 5 --time-limit 600000 --json";

function expectEachGameOnce(file, length) {
  const games = [...read(file).matchAll(/"game":(\d+)/g)].map(([, game]) => Number(game));
  expect(games.sort((a, b) => a - b)).toEqual([...Array(length).keys()]);
}

it("gets the local result from two workers, though one is killed in mid-game", async () => {
  const doomed = await startWorker("bot.mjs greedy", { HOLD: "1" });
  const match = fishGame(`${MATCH} --redis ${url} --output redis.jsonl`);
  await eventually(() => read("held"));
  await startWorker("greedy random bot.mjs");
  // The header and 59 games: only the one that the first worker holds is left.
  await eventually(() => expect(read("redis.jsonl").trim().split("\n")).toHaveLength(60));
  await doomed.kill();

  const [remote, local] = await Promise.all([match.done, fishGame(`${MATCH} -o local.jsonl`).done]);
  expect(remote.code).toBe(0);
  expect(JSON.parse(remote.stdout)).toEqual(JSON.parse(local.stdout));
  expectEachGameOnce("redis.jsonl", 60);
  expect(read("redis.jsonl").split("\n").sort()).toEqual(read("local.jsonl").split("\n").sort());
  await eventually(() => expect(keys()).toBe(""));
});

it("resumes a match that was killed, and clears what that left in Redis", async () => {
  const holding = await startWorker("bot.mjs greedy", { HOLD: "1" });
  const line = `${MATCH} --redis ${url} --output results.jsonl`;
  const first = fishGame(line);
  await eventually(() => read("held") + read("results.jsonl").match(/"game"/)[0]);
  await Promise.all([first.kill(), holding.kill()]);
  await startWorker("bot.mjs greedy");
  expect((await fishGame(line).done).code).toBe(0);
  expectEachGameOnce("results.jsonl", 60);
  await eventually(() => expect(keys()).toBe(""));
});

it("has one worker serve two matches at once, and stop at its signal with no socket left", async () => {
  const stop = new AbortController();
  const players = ["greedy", "random"];
  const worker = runWorker({ redis: url, players, jobs: 1, signal: stop.signal });
  const matches = [1, 2].map((seed) => ({
    players,
    seed,
    games: 1200,
    board: "3x4",
    timeLimitMs: Infinity,
  }));
  const results = await Promise.all(matches.map((match) => runMatch({ ...match, redis: url })));
  stop.abort();
  await worker;
  expect(results).toEqual(await Promise.all(matches.map(runMatch)));
  await eventually(() => expect(process.getActiveResourcesInfo()).not.toContain("TCPSocketWrap"));
});

it("has a worker run no player but its own", async () => {
  const worker = await startWorker("bot.mjs greedy");
  const match = fishGame(`match greedy exec:>ran --redis ${url}`);
  await worker.says("exec:>ran is not one of this worker's players");
  await match.says("waiting for a worker with the players greedy, exec:>ran");
  expect(existsSync(join(folder, "ran"))).toBe(false);

  writeFileSync(join(folder, "bot.mjs"), `${BOT} // better`);
  fishGame(`${MATCH} --redis ${url}`);
  await worker.says("bot.mjs is a different file here");
});

it.each(["match greedy random", "worker greedy"])("has %s say that Redis is down", async (line) => {
  await redis.kill();
  expect(await fishGame(`${line} --redis ${url.replace("//", "//:secret@")}`).done).toEqual({
    code: 1,
    stdout: "",
    stderr: `fish-game: ${url}: Redis is not available (connection refused)\n`,
  });
});

it.each(["SIGKILL", "SIGSTOP"])(
  "has both sides give up on a Redis that gets %s",
  async (signal) => {
    const worker = await startWorker("bot.mjs greedy", { HOLD: "1" });
    const match = fishGame(`${MATCH} --redis ${url}`);
    await eventually(() => read("held"));
    redis.child.kill(signal);
    for (const { code, stderr } of await Promise.all([match.done, worker.done])) {
      expect(code).toBe(1);
      expect(stderr).toMatch(/Redis is not available \(.*\)\n$/);
    }
  },
);
