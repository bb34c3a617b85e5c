import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const WRONG_TOTALS = `Bowler,Marks,Score\n${"Red,X X X X X X X X X XXX,299\n".repeat(3000)}`;
const BOARD = '{"position":[0,0],"board":[[1],[1]]}\n';

/** Starts a command with one of its outputs closed, as `head` leaves it. */
function start(words, closed) {
  const [name, ...args] = words.split(" ");
  const bin = fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
  const child = spawn(process.execPath, [bin, ...args]);
  child[closed]?.destroy();
  child.stdin.on("error", () => undefined);
  return child;
}

async function run(words, input, closed) {
  const child = start(words, closed);
  child.stdin.end(input);
  const read = (name) => (name === closed ? undefined : text(child[name]));
  const [stdout, stderr, [code]] = await Promise.all([
    read("stdout"),
    read("stderr"),
    once(child, "exit"),
  ]);
  return { stdout, stderr, code };
}

test.each([
  ["bowling - --check", WRONG_TOTALS, 1],
  ["bowling league - --check", WRONG_TOTALS, 1],
  ["bowling - --json", WRONG_TOTALS, 0],
  ["bowling live Red", "X\n7\n", 0],
  ["tetris bot --games 1 --seed 1 --max-pieces 5", "", 0],
  ["fish-game play greedy greedy --seed 1 --time-limit 60000", "", 0],
  ["xboard", "{", 1],
])("%s keeps its exit code and its other stream when one closes", async (words, input, code) => {
  const whole = await run(words, input);
  expect(whole.code).toBe(code);
  const timeless = (output) => output.replace(/^.*\b(seconds?|m?s)\b.*$/gm, "");
  const noStderr = await run(words, input, "stderr");
  expect([noStderr.code, timeless(noStderr.stdout)]).toEqual([whole.code, timeless(whole.stdout)]);
  const noStdout = await run(words, input, "stdout");
  expect([noStdout.code, noStdout.stderr]).toEqual([whole.code, whole.stderr]);
});

test("a harness stops reading once nobody reads its answers", async () => {
  const child = start("xboard", "stdout");
  child.stdin.write(BOARD.repeat(2));
  expect(await once(child, "exit")).toEqual([0, null]);
});
