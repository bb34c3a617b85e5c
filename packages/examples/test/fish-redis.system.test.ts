import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runMatch, runWorker } from "@x/fish-arena";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import getPort from "get-port";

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
const redisCli = (...words) =>
  String(execFileSync("redis-cli", ["-p", String(port), ...words])).trim();
const keys = () => redisCli("keys", "*");

function start(command, args, env = {}, cwd = folder) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].on("data", (text) => (output[name] += text));
  const done = once(child, "close").then(([code]) => ({ code, ...output }));
  const kill = () => (child.kill("SIGKILL"), done);
  onTestFinished(kill);
  const says = (text) => eventually(() => expect(output.stdout + output.stderr).toContain(text));
  return { child, done, kill, says };
}

const fishGame = (line, env?, cwd?) =>
  start(process.execPath, [FISH_GAME, ...line.split(" ")], env, cwd);

async function startWorker(players, env?, cwd?) {
  const worker = fishGame(`worker --redis ${url} --jobs 1 ${players}`, env, cwd);
  await worker.says("waiting for matches");
  return worker;
}

async function startRedis() {
  redis = start("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""]);
  await redis.says("Ready to accept connections");
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "fish-redis-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "bot.mjs"), BOT);
  port = await getPort({ host: "127.0.0.1" });
  url = `redis://127.0.0.1:${port}`;
  await startRedis();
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

it.each([
  ["a snapshot that lacks its later jobs", true],
  ["nothing", false],
])("finishes a match though Redis restarts from %s", async (_, saves) => {
  await startWorker("greedy random");
  const line = "match greedy random --games 1600 --board 3x4 --seed 1 --time-limit 600000";
  const match = fishGame(`${line} --redis ${url} --output results.jsonl`);
  const played = (count) =>
    eventually(() => expect(read("results.jsonl").split("\n").length).toBeGreaterThan(count));
  await played(1);
  if (saves) redisCli("save");
  await played(read("results.jsonl").split("\n").length + 200);
  await redis.kill();
  await startRedis();
  const { code, stderr } = await match.done;
  expect(code, stderr).toBe(0);
  expectEachGameOnce("results.jsonl", 1600);
});

it("finishes a match though its connection breaks with half a batch of games queued", async () => {
  let connections = 0;
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    for (const socket of [client, server]) socket.on("error", () => undefined);
    client.pipe(server).pipe(client);
    if (connections++ > 0) return;
    // Redis answers each queued game with its name.
    server.unpipe(client).resume();
    server.on("data", (replies) => {
      const cut = replies.indexOf("game-100\r\n");
      if (cut < 0) client.write(replies);
      else client.end(replies.subarray(0, cut));
    });
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await Promise.all([once(proxy, "listening"), startWorker("greedy random")]);
  const line = "match greedy random --games 200 --board 3x4 --time-limit 600000 -o results.jsonl";
  const match = await fishGame(`${line} --redis redis://127.0.0.1:${proxy.address().port}`).done;
  expect(match.code, match.stderr).toBe(0);
  expect(connections).toBe(2);
  expectEachGameOnce("results.jsonl", 200);
});

it.each(["client", "info", "evalsha", "bzpopmin"])(
  "finishes, or fails with the cause, if its Redis user is denied %s",
  async (command) => {
    redisCli("acl", "setuser", "class", "on", ">50%", "~*", "&*", "+@all", `-${command}`);
    url = url.replace("//", "//class:50%25@");
    await startWorker("greedy random");
    const { code, stderr } = await fishGame(`match greedy random --games 300 --redis ${url}`).done;
    if (code !== 0)
      expect(stderr).toMatch(new RegExp(`^fish-game: .*NOPERM.*'${command}.*\\n$`, "m"));
    expect(stderr).not.toContain("    at ");
  },
);

it("plays one version of a bot that only the workers have, and resumes with no other", async () => {
  const homes = ["old", "new", "match"].map((name) => join(folder, name));
  for (const home of homes) mkdirSync(home);
  const samples = ["greedyPlayer", "minimaxPlayer"];
  const workers = await Promise.all(
    samples.map((sample, at) => {
      const text = `import * as all from "@x/fish-player-api/players";
        export default () => ({ ...all.greedyPlayer(), takeTurn() { throw new Error("${sample}"); } });`;
      writeFileSync(join(homes[at], "bot.mjs"), text);
      return startWorker("bot.mjs greedy", {}, homes[at]);
    }),
  );
  const line = `${MATCH} --redis ${url} --output results.jsonl`;
  expect((await fishGame(line, {}, homes[2]).done).code).toBe(0);
  const played = samples.filter((sample) => read("match/results.jsonl").includes(sample));
  expect(played).toHaveLength(1);

  await workers[samples.indexOf(played[0])].kill();
  await fishGame(`${line} --games 62`, {}, homes[2]).says("waiting for a worker");
  await workers[1 - samples.indexOf(played[0])].says("bot.mjs is a different file here");
  expectEachGameOnce("match/results.jsonl", 60);
});
