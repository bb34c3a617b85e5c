import { expect, test } from "vitest";
import { main } from "../src/tetris/tetris.js";
import { runMain } from "./run-main.js";

const FUMEN = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
const DRAWING = "XXXXX____X\nXXXXXX___X\nXXXXXXX__X\nXXXXXX___X\n";
const solve = (words, stdin = "") => runMain(main, ["solve", ...words.split(" ")], { stdin });

test("a fumen, and a drawing in any encoding with a byte-order mark, give one result", async () => {
  const { code, stdout } = await solve(`${FUMEN} --pattern *p4 --json`);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ solved: 514, total: 840 });
  for (const stdin of [`${FUMEN}\n`, DRAWING, Buffer.from(`\ufeff${DRAWING}`, "utf16le")]) {
    expect((await solve("- --pattern *p4 --json", stdin)).stdout).toBe(stdout);
  }
});

test("it draws solutions, and lists the queues that fail", async () => {
  const { stdout } = await solve("- --pattern [OT],O --lines 2", "XXXXXX____\nXXXXXX____");
  expect(stdout).toMatch(/^1 of 2 queues can be cleared \(50.00%\)/);
  expect(stdout).toMatch(/For OO: O, O\n {2}######OOOO\n {2}######OOOO\n {2}v115@/);
  expect(stdout).toContain("The queues that fail:\n  TO\n");
});

test("--no-hold plays the pieces in order", async () => {
  const rate = async (flag) =>
    (await solve(`- --pattern TI --lines 1${flag}`, "XXXXXX____")).stdout;
  expect([await rate(""), await rate(" --no-hold")].map((text) => text[0])).toEqual(["1", "0"]);
});

test.each([
  [`${FUMEN} --pattern *p9`, 1, 'pattern[0]: "*p9" takes 9 from a set of 7 pieces'],
  [
    `${FUMEN} --pattern *p7 --lines 5`,
    1,
    "22 empty cells, and each piece fills 4; try 4 for lines",
  ],
  ["no-such-board.txt --pattern *p7", 1, "no-such-board.txt: no such file"],
  [FUMEN, 2, "--pattern"],
])("solve %s is refused", async (words, exitCode, message) => {
  const { code, stdout, stderr } = await solve(words);
  expect([code, stdout]).toEqual([exitCode, ""]);
  expect(stderr).toContain(message);
});

test("rules that are named before the command are refused, and not ignored", async () => {
  const args = ["--rules", "tetrio-2", "solve", FUMEN, "--pattern", "TIOJ"];
  expect(await runMain(main, args)).toMatchObject({ code: 2, stdout: "" });
});
