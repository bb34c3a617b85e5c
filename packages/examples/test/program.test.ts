import { expect, test } from "vitest";
import { printJson, readInput } from "../src/io.js";
import { defineCommand, integer } from "../src/program.js";
import { runMain } from "./run-main.js";

const echo = defineCommand("echo", (program, { io }) => {
  program
    .argument("<file>")
    .option("--limit <bytes>", "the most to read", integer(1, 100), 10)
    .action(async (file, { limit }) => printJson(io, String(await readInput(io, file, limit))));
});

test("a result goes to stdout, with control characters escaped", async () => {
  expect(await runMain(echo, ["-"], { stdin: "a\u009bb" })).toEqual({
    code: 0,
    stdout: '"a\\u009bb"\n',
    stderr: "",
  });
});

test("a missing file is named as text, and exits 1", async () => {
  expect(await runMain(echo, ["no\x1bfile"])).toEqual({
    code: 1,
    stdout: "",
    stderr: "echo: no\\u001bfile: no such file or directory\n",
  });
});

test("input past its limit is refused", async () => {
  const { code, stderr } = await runMain(echo, ["-", "--limit", "2"], { stdin: "abc" });
  expect([code, stderr]).toEqual([1, "echo: standard input: over the limit of 2 bytes\n"]);
});

test.each(["0", "1.5", "1e1", ""])("wrong usage exits 2: --limit %j", async (limit) => {
  const { code, stderr } = await runMain(echo, ["-", "--limit", limit]);
  expect(code).toBe(2);
  expect(stderr).toContain("Give a whole number from 1 to 100.");
});

test.each(["--help", "--version"])("%s prints to stdout and exits 0", async (flag) => {
  const { code, stdout } = await runMain(echo, [flag]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^(Usage: echo|\d+\.\d+\.\d+)/);
});
