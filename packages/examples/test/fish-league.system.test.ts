// A class of twelve, half of it broken, from the command line to the report in a browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { replayLog } from "@x/fish-player-api/referee";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import getPort from "get-port";

const FISH_GAME = fileURLToPath(new URL("../dist/fish-game.js", import.meta.url));
const guide = readFileSync(new URL("../../../docs/fish-arena.md", import.meta.url), "utf8");
const PYTHON_BOT = /^```python file=bot\.py\n([^]*?)^```/m.exec(guide)[1];
const ODD_NAME = '<img src=x onerror="alert(1)">';

const bot = (sample, methods = "") => `import * as players from "@x/fish-player-api/players";
  export default ({ seed }) => ({ ...players.${sample}, ${methods} });`;

const CLASS = {
  "amber.js": bot("greedyPlayer()", 'playingAs: (color) => console.log("<b>I am</b> " + color)'),
  "blue.mjs": bot("randomPlayer({ seed })"),
  "coral/bot.ts": `import { Depth } from "./depth";\n${bot("minimaxPlayer({ depth: Depth.Deep })")}`,
  "coral/depth.ts": "export enum Depth { Deep = 2 }",
  "denim.ts": bot(
    "greedyPlayer()",
    'playingAs(color: string) { if (color === "white") throw new Error("not white"); }',
  ),
  "ebony.py": PYTHON_BOT,
  "fawn/bot.json": JSON.stringify({ name: ODD_NAME, command: "python3 play.py" }),
  "fawn/play.py": PYTHON_BOT.replaceAll("max(", "min("),

  "gold.ts": "export default (seed: = 1) => {};",
  "hazel.js": bot("greedyPlayer()", "takeTurn() {}"),
  "indigo.js": bot("greedyPlayer()", "setup: () => [99, 99]"),
  "jade.ts": bot("greedyPlayer()", "takeTurn(): never { process.exit(4); }"),
  "khaki.py": "import no_such_module",
  "lilac.py": `print("thinking", flush=True)\n${PYTHON_BOT}`,
};

const CAUSES = {
  gold: /^could not load: .*\(gold.ts:1\)$/,
  hazel: /^takeTurn, malformed/,
  indigo: /^setup, illegal: \[99, 99\] is off the board/,
  jade: /^takeTurn, crashed: exited with code 4/,
  khaki: /exited with code 1: ModuleNotFoundError: No module named 'no_such_module'/,
  lilac: /expected "void", got `thinking`/,
};

const cwd = mkdtempSync(join(tmpdir(), "fish-league-"));
const read = (path) => readFileSync(join(cwd, path), "utf8");
const eventually = (check) => vi.waitFor(check, { timeout: 150_000, interval: 20 });

function start(command, line) {
  const child = spawn(command[0], [...command.slice(1), ...line.split(" ")], { cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].on("data", (text) => (output[name] += text));
  const done = once(child, "close").then(([code]) => ({ code, ...output }));
  const says = (text) => eventually(() => expect(output.stdout + output.stderr).toContain(text));
  return { done, says, kill: () => (child.kill("SIGKILL"), done) };
}

const fishGame = (line) => start([process.execPath, FISH_GAME], line);
// No bot of the class meets the time limit, so a pause of the machine can't change the standings.
const LEAGUE = "league class --games 2 --seed 3 --board 5x4 --time-limit 600000 --json";

async function league(flags) {
  const { code, stdout, stderr } = await fishGame(`${LEAGUE} ${flags}`).done;
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The commands name the report's folder, or else play a game again. */
const standingsOf = ({ standings }) => standings.map((one) => ({ ...one, ejectionCommand: null }));

let first;

beforeAll(async () => {
  for (const [name, text] of Object.entries(CLASS)) {
    mkdirSync(dirname(join(cwd, "class", name)), { recursive: true });
    writeFileSync(join(cwd, "class", name), text);
  }
  first = await league("--jobs 2 --out report");
});
afterAll(() => rmSync(cwd, { recursive: true }));

it("ranks the six that play above the six that are broken, each with its cause", () => {
  const { games, standings } = first;
  expect(games).toBe(132);
  expect(standings.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual(
    Array(12).fill(22),
  );
  // The same Python bot does better by taking the richest tiles than by taking the poorest.
  const rankOf = (name) => standings.find((one) => one.name === name).rank;
  expect(rankOf("ebony")).toBeLessThan(rankOf(ODD_NAME));
  expect(standings.find(({ name }) => name === "denim")).toMatchObject({
    ejections: 5,
    broken: null,
  });
  expect(standings.slice(6)).toMatchObject(
    Object.entries(CAUSES).map(([name, cause]) => ({
      name,
      rank: 7,
      broken: expect.stringMatching(cause),
    })),
  );
});

it("ranks a bot that loops for ever last, and goes on without it", async () => {
  writeFileSync(join(cwd, "loop.js"), bot("greedyPlayer()", "takeTurn() { for (;;); }"));
  const { stdout } = await fishGame("league loop.js greedy --games 2 --time-limit 1500 --json")
    .done;
  expect(JSON.parse(stdout).standings).toMatchObject([
    { name: "greedy", wins: 2 },
    { name: "loop.js", broken: expect.stringContaining("timed-out") },
  ]);
});

it("has the same standings on one job", async () => {
  expect(standingsOf(await league("--jobs 1"))).toEqual(standingsOf(first));
});

it("has the same standings after a kill and a resume", async () => {
  const doomed = fishGame(`${LEAGUE} --jobs 2 --out killed`);
  onTestFinished(doomed.kill);
  await eventually(() => expect(read("killed/results.jsonl")).toContain('{"game"'));
  expect((await doomed.kill()).stdout).toBe("");
  expect(standingsOf(await league("--jobs 2 --out killed"))).toEqual(standingsOf(first));
  expect(read("killed/results.jsonl").match(/^{"game"/gm)).toHaveLength(30);
});

it("has the same standings, and the same games, on Redis", async () => {
  const port = await getPort({ host: "127.0.0.1" });
  const redis = start(["redis-server", "--save", ""], `--bind 127.0.0.1 --port ${port}`);
  onTestFinished(redis.kill);
  await redis.says("Ready to accept connections");
  const flag = `--redis redis://127.0.0.1:${port}`;
  const worker = fishGame(`worker class --jobs 2 ${flag}`);
  onTestFinished(worker.kill);
  await worker.says("waiting for matches");
  expect(standingsOf(await league(`${flag} --out redis`))).toEqual(standingsOf(first));
  expect(read("redis/index.html")).toBe(read("report/index.html"));
  expect(read("redis/players/0.html")).toBe(read("report/players/0.html"));
});

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
}

it.each([1280, 375])("has a report that opens from disk, %i pixels wide", async (width) => {
  // No name resolves, so neither a page nor the browser itself can reach another machine.
  const args = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true });
  const faults = [];
  for (const event of ["pageerror", "dialog", "requestfailed"])
    page.on(event, () => faults.push(event));
  async function follow(name) {
    await page.getByRole("link", { name }).first().click();
    await page.waitForLoadState();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
    return page.innerText("main");
  }

  await page.goto(pathToFileURL(join(cwd, "report", "index.html")).href);
  const names = await page.locator(".standings tbody th").allInnerTexts();
  expect(names).toEqual(first.standings.map(({ name }) => name));
  expect(names).toContain(ODD_NAME);
  expect(await page.locator(".plot circle").count()).toBe(6);
  expect(await page.locator(".cross td a").count()).toBe(30);
  expect(await follow("amber")).toMatch(/passed 13 of the 13[^]*<b>I am<\/b> red/);
  expect(await follow("khaki")).toContain("Traceback");
  await follow("Fish league");
  expect(await follow("denim")).toMatch(
    /✗ three-seats[^]*not white[^]*fish-game replay report\/games/,
  );
  await follow(/^Game \d+$/);
  expect(await page.innerText("#caption")).toContain("white is ejected");

  // The viewer agrees with the referee at every ply of a game.
  await page.goto(pathToFileURL(join(cwd, "report", "games", "game-0.html")).href);
  const replay = replayLog(JSON.parse(read("report/games/game-0.json")));
  for (let ply = 0; ply <= replay.log.plies.length; ply++) {
    const { board, players } = replay.stateAt(ply);
    const owner = (place) =>
      players.find(({ places }) => places.some((one) => String(one) === place));
    const shown = await page.$$eval(".fish-cell, .seat b", (all) =>
      all.map(({ dataset, textContent }) =>
        dataset.fish ? `${dataset.fish} ${dataset.penguin}` : textContent,
      ),
    );
    expect(shown).toEqual([
      ...["red", "white"].map((own) => String(players.find(({ color }) => color === own).score)),
      ...board.flatMap((row, r) => row.map((fish, c) => `${fish} ${owner(`${r},${c}`)?.color}`)),
    ]);
    await page.keyboard.press("ArrowRight");
  }
  expect(faults).toEqual([]);
});
