import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { main } from "../src/fish/fish-game.js";
import { runMain } from "./run-main.js";

const folder = mkdtempSync(join(tmpdir(), "fish-game-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content = undefined) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const PATIENT = ["--time-limit", "30000"];
const run = (argv, stdin = "") => runMain(main, argv, { stdin });
const play = (...argv) => run(["play", ...argv, "--seed", "1", ...PATIENT]);
const captions = (text) => text.match(/^Ply .*/gm);

describe("play", () => {
  test("draws each ply and the result, and replay draws the same from the log", async () => {
    const played = await play("greedy", "random", "--board", "4x3", "--log", file("a.json"));
    expect(played).toMatchObject({ code: 0, stderr: "" });
    const { plies } = JSON.parse(readFileSync(file("a.json"), "utf8"));
    expect(captions(played.stdout)).toHaveLength(plies.length + 1);
    expect(`${(await run(["replay", file("a.json")])).stdout}The seed was 1.\n`).toBe(
      played.stdout,
    );
  });

  test("a retail game replays from its log, which a later game may replace", async () => {
    const argv = [
      "greedy",
      "random",
      "--rules",
      "retail",
      "--layout",
      "box",
      "--log",
      file("r.json"),
    ];
    await play(...argv);
    const { stdout } = await play(...argv);
    expect(stdout).toMatch(/\/ \\ \/ \\[^]*red \(greedy\) +\d+ fish on \d+ tiles/);
    const replayed = await run(["replay", file("r.json"), "--layout", "box"]);
    expect(`${replayed.stdout}The seed was 1.\n`).toBe(stdout);
  });

  test("--json prints the result alone, and a seed repeats it", async () => {
    const [first, second] = [0, 1].map(() => play("random", "random", "random", "--json"));
    expect(await first).toEqual(await second);
    expect(Object.keys(JSON.parse((await first).stdout).scores)).toEqual(["red", "white", "brown"]);
  });

  test("--quiet draws nothing", async () => {
    expect((await play("greedy", "greedy", "--quiet")).stdout).toMatch(/^red \(greedy\) +\d+ fish/);
  });

  test("reads a board as Windows saves it", async () => {
    const bytes = Buffer.from("\ufeff[[1,2,3,4],\r\n[5,4,3,2],\r\n[1]]\r\n", "utf16le");
    const { stdout } = await play("greedy", "greedy", "--json", "--board", file("b.json", bytes));
    expect(JSON.parse(stdout).log.board[2]).toEqual([1, 0, 0, 0]);
  });

  test("asks a person on stderr when the result is JSON", async () => {
    const argv = ["play", "human", "greedy", "--board", "1x8:1", "--json"];
    const { stdout, stderr } = await run(argv, "0 7\n0 7\n0 6\n0 5\n0 4\n");
    expect(JSON.parse(stdout)).toMatchObject({ winners: ["red", "white"], ejections: [] });
    expect(stderr).toContain("[0, 7] holds a red penguin");
  });

  test.each(["0 0\n", "0 0\nquit\n0 1\n"])("keeps the log if a person leaves: %j", async (keys) => {
    const argv = ["play", "human", "greedy", "--log", file("left.json")];
    expect(await run(argv, keys)).toMatchObject({
      code: 1,
      stderr: "fish-game: the game was left unfinished\n",
    });
    const { stdout } = await run(["replay", file("left.json"), "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ ply: 2, result: null });
  });

  test.each([
    [["greedy"], 2, "give 2 to 4 players"],
    [["greedy", "gready"], 1, "gready: no such player"],
    [["greedy", "greedy", "--board", "2x2"], 1, "need 8 tiles"],
    [["greedy", "greedy", "--board", file("bad.json", "[[9]]")], 1, "bad.json: board[0][0]"],
    [["human", "greedy", "--board", "-"], 2, "standard input"],
  ])("refuses bad arguments: case %#", async (argv, code, message) => {
    const stderr = expect.stringContaining(message);
    expect(await play(...argv)).toEqual({ code, stdout: "", stderr });
  });
});

describe("replay", () => {
  const result = async () => (await play("greedy", "random", "--json")).stdout;

  test("shows one ply of a piped result, as text, JSON or SVG", async () => {
    const at = async (...flags) =>
      (await run(["replay", "-", "--ply", "9", ...flags], await result())).stdout;
    expect(captions(await at())).toEqual([expect.stringMatching(/^Ply 9: red moves from/)]);
    expect(JSON.parse(await at("--json")).state.players[0].color).toBe("white");
    expect(await at("--svg")).toMatch(/^<svg[^]*data-last-move="to"[^]*<\/svg>\n$/);
  });

  test("marks the worst moves, and lists them worst first", async () => {
    const { stdout: game } = await play("random", "random", "--board", "8x2", "--json");
    const { worstMoves } = JSON.parse(
      (await run(["replay", "-", "--worst", "2", "--json"], game)).stdout,
    );
    expect(worstMoves).toMatchObject([{ exact: true }, { exact: true }]);
    expect(worstMoves[0].loss).toBeGreaterThanOrEqual(worstMoves[1].loss);
    const { stdout } = await run(["replay", "-", "--worst", "2"], game);
    const marked = [...stdout.matchAll(/^Ply (\d+):.*\n\?\? This loses \d+ fish; better was/gm)];
    expect(marked.map(([, ply]) => Number(ply))).toEqual(
      worstMoves.map(({ ply }) => ply).sort((a, b) => a - b),
    );
    expect(stdout).toContain(`The worst moves:\n  Ply ${worstMoves[0].ply}: `);
  });

  test.each([
    ['{"version":3}', "version: 3 is newer"],
    ['{"version":1,', "line 1"],
    ["", "empty"],
    ["[[1,2]]", "version: missing"],
  ])("refuses %j before it draws anything", async (text, message) => {
    const stderr = expect.stringContaining(`standard input: ${message}`);
    expect(await run(["replay", "-"], text)).toEqual({ code: 1, stdout: "", stderr });
  });
});

describe("init and check", () => {
  test("the starter bot passes", async () => {
    expect((await run(["init", file("bot.ts")])).stdout).toContain("Wrote ");
    const { code, stdout } = await run(["check", file("bot.ts"), "--json", ...PATIENT]);
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { passed: true, findings: [] }]);
  });

  test("a faulty bot fails, with the line of its bug and a way to repeat it", async () => {
    const bot = file(
      "my bug.mjs",
      "export default () => ({\nsetup: (s) => s.x.y, takeTurn() {} });",
    );
    const { code, stdout } = await run(["check", bot, "--scenario", "holes", ...PATIENT]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/cause +TypeError: .*my bug\.mjs:2/);
    expect(stdout).toContain(`fish-game check '${bot}' --scenario holes --seed 1`);
  });

  test("a bot that ignores the retail rules fails under them", async () => {
    const bot = file(
      "course.mjs",
      "export default () => ({ setup: ({ board }) => [1, board[1].indexOf(3)], takeTurn() {} });",
    );
    const { stdout } = await run([
      "check",
      bot,
      "--rules",
      "retail",
      "--scenario",
      "two-seats",
      ...PATIENT,
    ]);
    expect(stdout).toMatch(/illegal \(too-many-fish\)[^]*--rules retail\n$/);
  });

  test("a bot that doesn't load still gets a JSON report", async () => {
    const { code, stdout, stderr } = await run(["check", file("typo.mjs", "export {"), "--json"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("could not load")]);
    expect(JSON.parse(stdout)).toMatchObject({ passed: false, findings: [{ call: "factory" }] });
  });
});
