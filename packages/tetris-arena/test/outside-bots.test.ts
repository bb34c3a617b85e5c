import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { afterAll, expect, test, vi } from "vitest";
import { runGames, runMatch, startBot } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "outside-bots-"));
afterAll(() => rmSync(folder, { recursive: true }));

const FIXTURE = fileURLToPath(new URL("fixtures/tbp-bot.js", import.meta.url));
const PATIENT = { games: 1, timeLimitMs: 50_000 };
const eventually = (check) => vi.waitFor(check, { timeout: 50_000 });

function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // A container may have nothing that reaps the dead.
    return (
      process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ")
    );
  } catch {
    return false;
  }
}

let started = 0;

/** A command for the fixture, and ways to wait on the two processes that it starts. */
function outsideBot(fault) {
  const file = join(folder, `pids-${started++}`);
  const pids = () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);
  return {
    tbp: `"${process.execPath}" "${FIXTURE}" ${fault} "${file}"`,
    running: () => eventually(() => expect(pids().filter(isRunning)).toHaveLength(2)),
    async gone() {
      expect(pids().length).toBeGreaterThanOrEqual(2);
      await eventually(() => expect(pids().filter(isRunning)).toEqual([]));
    },
  };
}

test("our bot plays the same games from outside as from inside", async () => {
  const { tbp, gone } = outsideBot("none");
  const options = { ...PATIENT, games: 2, maxPieces: 60 };
  expect(await runGames({ ...options, tbp })).toEqual(await runGames(options));
  await gone();
});

test.each([
  [
    "crash",
    "disconnected",
    /^it (exited with code 3|closed its output), saying "out of \\u001b\[31mideas"$/,
  ],
  ["babble", "invalid-message", /^line 8: expected JSON, got "thinking..."$/],
  ["flood", "invalid-message", /^line 8: over the limit of 1048576 bytes$/],
  ["cheat", "illegal-move", /the first is T north at \(4, 15\)/],
])("a bot that would %s forfeits, and is gone", async (fault, reason, message) => {
  const { tbp, gone } = outsideBot(fault);
  const { forfeits, results } = await runGames({ ...PATIENT, tbp });
  expect(forfeits).toBe(1);
  expect(results[0]).toMatchObject({ pieces: 5, ending: "forfeit" });
  expect(results[0].forfeit).toEqual({ reason, message: expect.stringMatching(message) });
  await gone();
});

test.each([
  ["sleep 120", 100, "timeout", 'no "info" within 100 ms'],
  ['yes ""', 100, "timeout", 'no "info" within 100 ms'],
  ["exec sleep 120 >&-", 50_000, "disconnected", "it closed its output"],
  ["./no-such-bot", 50_000, "disconnected", "no-such-bot"],
])("%s forfeits every game", async (tbp, timeLimitMs, reason, message) => {
  const { results } = await runGames({ games: 2, jobs: 2, tbp, timeLimitMs });
  const forfeit = { reason, message: expect.stringContaining(message) };
  expect(results.map((result) => result.forfeit)).toEqual([forfeit, forfeit]);
});

test("a bot that ignores quit keeps its result, and is gone", async () => {
  const { tbp, gone } = outsideBot("linger");
  expect(await runGames({ ...PATIENT, tbp, maxPieces: 3 })).toMatchObject({ capped: 1 });
  await gone();
});

test("a hung bot is gone once the run is stopped", async () => {
  const { tbp, running, gone } = outsideBot("hang");
  const controller = new AbortController();
  const run = runGames({ ...PATIENT, games: 3, jobs: 1, tbp, signal: controller.signal });
  await running();
  controller.abort();
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
  await gone();
});

test("a hung bot is gone even if the program that ran it is killed outright", async () => {
  const { tbp, running, gone } = outsideBot("hang");
  const library = new URL("../dist/index.js", import.meta.url).href;
  const program = `import("${library}").then((it) => it.runGames(JSON.parse(process.argv[1])))`;
  const parent = spawn(process.execPath, ["-e", program, JSON.stringify({ ...PATIENT, tbp })]);
  await running().finally(() => parent.kill("SIGKILL"));
  await gone();
});

test("in a match, a bot that needs asking again plays as ours does from inside", async () => {
  const { tbp, gone } = outsideBot("ponder");
  const options = { ...PATIENT, thinkMs: 0, maxPieces: 60 };
  const outside = await runMatch([`tbp:${tbp}`, "survive"], options);
  expect(outside.results).toEqual((await runMatch(["survive", "survive"], options)).results);
  await gone();
});

test("in a match, a bot that fails in mid-game loses by forfeit", async () => {
  const { tbp, gone } = outsideBot("crash");
  const { players, results } = await runMatch(["survive", `tbp:${tbp}`], PATIENT);
  expect(players[1]).toMatchObject({ losses: 1, forfeits: 1 });
  expect(results[0]).toMatchObject({
    winner: 0,
    pieces: [6, 5],
    forfeit: { reason: "disconnected" },
  });
  await gone();
});

test("a command that can't start is an error, and its opponent is gone", async () => {
  const { tbp, running, gone } = outsideBot("none");
  const flag = join(folder, "flag");
  const broken = `while [ ! -e "${flag}" ]; do sleep 0.1; done; ./no-such-bot`;
  const failure = runMatch([`tbp:${tbp}`, `tbp:${broken}`], PATIENT).catch((error) => error);
  await running();
  writeFileSync(flag, "");
  expect(await failure).toMatchObject({
    code: "bot-not-started",
    message: expect.stringMatching(/did not start: it .*no-such-bot/),
  });
  await gone();
  await expect(startBot("tbp:echo hello")).rejects.toThrow('"echo hello" did not start: line 1');
});

test("a started bot has its own name, takes any position, and is gone once closed", async () => {
  const { tbp, gone } = outsideBot("none");
  const bot = await startBot(`tbp:${tbp}`, { timeLimitMs: PATIENT.timeLimitMs });
  const games = [1, 2, 3].map((seed) => new Game({ seed }));
  const choices = await Promise.all(games.map((game) => bot.choose(game)));
  expect(choices.map(({ placement }) => placement)).toEqual(
    games.map((it) => new Bot().choose(it)),
  );
  expect(bot.name).toBe("@x/tetris-engine");
  await bot.close();
  await gone();
});
