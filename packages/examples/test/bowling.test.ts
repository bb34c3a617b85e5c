import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { main } from "../src/bowling/main.js";
import { runMain } from "./run-main.js";
import { KEY, openTerminal, scratchFolder } from "./tetris/pty.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const sample = (name) => path(`../samples/bowling/${name}`);
const WORKBOOK = path("../../bowling/test/fixtures/season.xlsx");
const G167 = "X 7/ 9- X -8 8/ -6 X X X81";

const bowling = (argv, stdin) => runMain(main, argv, { stdin });
const json = async (argv, stdin) => JSON.parse((await bowling([...argv, "--json"], stdin)).stdout);
const totals = async (argv, stdin) => (await json(argv, stdin)).games.map(({ total }) => total);
const onTerminal = (...argv) =>
  openTerminal(process.execPath, [path("../dist/bowling.js"), ...argv]);

describe("input", () => {
  test("the sample games", async () => {
    const files = ["game1.txt", "game2.txt", "game3.txt"].map(sample);
    expect(await totals(files)).toEqual([79, 134, 203]);
  });

  test("what is piped in is a game, or the name of a file", async () => {
    expect(await totals([], G167)).toEqual([167]);
    expect(await totals(["-"], "[nil,[8,1],[10],[6,4]]")).toEqual([39]);
    expect(await totals([], `"${sample("game1.txt")}"\r\n`)).toEqual([79]);
  });

  test("a terminal is asked for the file", async () => {
    const terminal = onTerminal();
    await terminal.sees("File of games:");
    terminal.press(sample("game3.txt"), KEY.enter);
    await terminal.sees("Final score: 203");
    expect(await terminal.exit).toBe(0);
  });

  test("a workbook", async () => {
    expect(await totals([WORKBOOK, "--sheet", "Week 2"])).toEqual([167, 137]);
  });

  test.each([
    [["--rules", "world"], "X 7/ 9-", 56],
    [["--no-tap", "9"], "9 9 72", 55],
    [["--format", "balls"], "10,0,7,2", 26],
    [["--format", "padded"], "10,0,7,2", 28],
    [["--column", "bowler=Kegler", "--column", "total=Holz"], "Kegler;Holz\nRot;150", 150],
  ])("%j", async (flags, text, total) => {
    expect(await totals(flags, text)).toEqual([total]);
  });
});

describe("faults", () => {
  test("an impossible game is refused with its line, frame and reason", async () => {
    const { code, stdout, stderr } = await bowling([], "8 1\n7 5\n10\n");
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/line 2, column 3, frame 2: a ball of 5 with only 3 standing/);
  });

  test("bad rows and a missing file lose nothing else", async () => {
    const table = `name,marks\nRed,X 85\nBlue,${G167}\nGreen,7/ ?`;
    const { code, stdout, stderr } = await bowling(["missing.txt", "-"], table);
    expect([code, stdout]).toEqual([1, expect.stringContaining("Final score: 167")]);
    expect(stderr).toMatch(/missing\.txt.*\n.*line 2.*\n.*line 4.*\n.*2 rows not understood\n$/);
  });

  test("a wrong recorded total is a warning, and with --check a failure", async () => {
    const table = `name,marks,score\nRed,${G167},176`;
    const stderr = expect.stringContaining("the recorded total is 176, but the balls give 167");
    expect(await bowling([], table)).toMatchObject({ code: 0, stderr });
    expect(await bowling(["--check"], table)).toMatchObject({ code: 1, stderr });
    expect(await bowling(["--check", sample("league.csv")])).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^[^\n]*: read 24 games as marks-per-row\n$/),
    });
  });

  test.each(["--json --csv", "--rules lawn", "--no-tap 6", "--column Holz", "--json live"])(
    "%s is wrong usage",
    async (line) => {
      expect(await bowling(line.split(" "))).toMatchObject({ code: 2, stdout: "" });
    },
  );
});

describe("output", () => {
  test("a score sheet", async () => {
    const { stdout } = await bowling([sample("game2.txt")]);
    const figures = stdout.split("\n").map((line) => line.match(/\d+/g)?.join(" "));
    expect(figures).toContain("1 2 3 4 5 6 7 8 9 10");
    expect(figures).toContain("9 15 8 17 19 19 9 18 9 11");
    expect(figures).toContain("9 24 32 49 68 87 96 114 123 134");
    expect(stdout).toMatch(/7 +\/[^]*Final score: 134\n$/);
  });

  test("JSON has null for what the file doesn't give", async () => {
    expect((await json([], `marks,score\n${G167},\n,143`)).games).toMatchObject([
      { bowler: null, total: 167, complete: true, recordedTotal: null },
      { bowler: null, total: 143, complete: true, recordedTotal: 143, frames: null },
    ]);
  });

  test.each(["--json", "--csv"])("%s reads back as the same games", async (flag) => {
    const { stdout } = await bowling([sample("league.csv"), flag]);
    expect(await json([], stdout)).toEqual(await json([sample("league.csv")]));
  });

  test.each([[[]], [["league"]]])("a name stays text in every form of %j", async (command) => {
    const output = async (...flags) =>
      (await bowling([...command, ...flags], `name,marks\n=<b>\x07,${G167}`)).stdout;
    expect(await output()).not.toContain("\x07");
    expect(await output("--csv")).toContain("\n'=<b>");
    expect(await output("--html")).toMatch(/<h2>=&[^<]*<\/h2>\n<svg/);
  });
});

describe("league", () => {
  const series = "Bowler,Game 1,Game 2,Game 3\nRed,157,143,142";

  test("takes the league's terms, before its name or after", async () => {
    const { bowlers } = await json(["--rules", "duckpin", "league", "--basis", "200"], series);
    expect(bowlers).toMatchObject([{ bowler: "Red", average: 147, handicap: 47, highSeries: 442 }]);
    expect((await bowling(["league", "--percent", "80"], series)).stdout).toMatch(
      /Red +3 +147 +58 +157 +442/,
    );
  });

  test("says what it leaves out or can't tell apart", async () => {
    const { stderr } = await bowling(["league"], `${G167}\nX 7/ 9- X`);
    expect(stderr).toMatch(/unfinished games left out of the figures: 1\n.*no names found/);
  });
});

describe("live", () => {
  test("saves a file that it carries on from, and that bowling reads", async () => {
    const file = join(scratchFolder(), "tonight.json");
    await bowling(["live", "Red", "Blue", "--save", file], "X\n7 2\nundo\n");
    const { code, stderr } = await bowling(["live", "--save", file], "5\n/\n9 -\n");
    expect([code, stderr]).toEqual([1, expect.stringMatching(/line 1: .*only 3 standing/)]);
    expect((await json([file])).games).toMatchObject([
      { bowler: "Red", total: 28 },
      { bowler: "Blue", total: 10 },
    ]);
  });

  test("a run stops rather than overwrite another's balls", async () => {
    const file = join(scratchFolder(), "tonight.json");
    const [stdin, stdout, stderr] = [1, 2, 3].map(() => new PassThrough());
    const first = main(["live", "Red", "Blue", "--save", file], { stdin, stdout, stderr, env: {} });
    stdin.write("X\n");
    await vi.waitFor(() => expect(readFileSync(file, "utf8")).toContain("[10]"), 20_000);
    expect((await bowling(["live", "--save", file], "7 2\n")).code).toBe(0);
    stdin.end("3\n4\n");
    expect(await first).toBe(1);
    expect(String(stderr.read())).toMatch(/changed by another run, so line 2 is not saved/);
    expect(await totals([file])).toEqual([10, 9]);
  });

  test("what a killed run left is gone after the next", async () => {
    const folder = scratchFolder();
    const file = join(folder, "tonight.json");
    writeFileSync(`${file}.saving`, '{"version":1,"bow');
    mkdirSync(`${file}.lock`);
    utimesSync(`${file}.lock`, 1, 1);
    expect((await bowling(["live", "Red", "--save", file], "X\n")).code).toBe(0);
    expect(readdirSync(folder)).toEqual(["tonight.json"]);
  });

  test.each([
    ["notes", "Lane fees are due"],
    ["a newer lane", '{"version":2}'],
    [
      "other bowlers",
      '{"version":1,"bowlers":[{"name":"Blue","game":{"version":1,"rules":"ten-pin","balls":[]}}]}',
    ],
  ])("leaves a file of %s untouched", async (_, text) => {
    const file = join(scratchFolder(), "tonight.json");
    writeFileSync(file, text);
    expect((await bowling(["live", "Red", "--save", file], "X\n")).code).toBe(1);
    expect(readFileSync(file, "utf8")).toBe(text);
  });

  test("prompts whoever is up on a terminal, and undoes across bowlers", async () => {
    const terminal = onTerminal("live", "Red", "Blue");
    for (const [prompt, entry] of [
      [/Red, frame 1, ball 1, 10 standing:\s*$/, "7"],
      [/Red, frame 1, ball 2, 3 standing:\s*$/, "5"],
      [/only 3 standing\s+Red, frame 1, ball 2, 3 standing:\s*$/, "/"],
      [/Blue, frame 1, ball 1, 10 standing:\s*$/, "u"],
      [/Red, frame 1, ball 2, 3 standing:\s*$/, "q"],
    ]) {
      await terminal.sees(prompt);
      terminal.press(entry, KEY.enter);
    }
    expect(await terminal.exit).toBe(0);
  });
});
