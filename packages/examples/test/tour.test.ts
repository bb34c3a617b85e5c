import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { main } from "../src/tour.js";
import { runMain } from "./run-main.js";

const start = fileURLToPath(new URL("../../../scripts/start.js", import.meta.url));
const run = (...args) => promisify(execFile)(process.execPath, [start, ...args]);

test("the tour shows each game, and how to run the commands", async () => {
  const { code, stdout, stderr } = await runMain(main, []);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout.match(/(?<=Final score: )\d+/g)).toEqual(["79", "134", "203"]);
  expect(stdout).toMatch(/the bot places 16 pieces, clears [1-6] lines/);
  expect(stdout).toMatch(/red moves from \[\d+, \d\] to \[\d+, \d\]/);
  expect(stdout).toContain("npm start -s -- tetris");
});

test("the start script runs the tour's first command, with nothing else on stdout", async () => {
  const sample = fileURLToPath(new URL("../samples/bowling/game3.txt", import.meta.url));
  const { stdout } = await run("bowling", sample, "--json");
  expect(JSON.parse(stdout).games[0].total).toBe(203);
});

test("the start script lists the commands when it doesn't know one", async () => {
  await expect(run("bolwing")).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining("bowling, tetris, fish-game"),
  });
});
