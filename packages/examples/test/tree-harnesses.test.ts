import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as harnesses from "../src/fish/tree-harnesses.js";
import { runMain } from "./run-main.js";

const pathOf = (name, file) =>
  fileURLToPath(new URL(`../samples/${name}/${file}`, import.meta.url));
const sample = (name, file) => readFileSync(pathOf(name, file), "utf8");
const answer = (name, n) => `${JSON.stringify(JSON.parse(sample(name, `${n}-out.json`)))}\n`;
const run = (name, stdin) => runMain(harnesses[name], [], { stdin });

describe.each(Object.keys(harnesses))("%s", (name) => {
  test.each([1, 2, 3])("answers sample %i", async (n) => {
    const result = await runMain(harnesses[name], [pathOf(name, `${n}-in.json`)]);
    expect(result).toEqual({ code: 0, stdout: answer(name, n), stderr: "" });
  });

  test("answers each value of its input, up to the first fault", async () => {
    const good = sample(name, "1-in.json") + sample(name, "2-in.json");
    const { code, stdout, stderr } = await run(name, `${good}null\n${good}`);
    expect({ code, stdout }).toEqual({ code: 1, stdout: answer(name, 1) + answer(name, 2) });
    expect(stderr).toContain(`standard input, value at line ${good.split("\n").length}: `);
  });

  test("reads a file as Windows saves it", async () => {
    const text = `\ufeff${sample(name, "1-in.json").replaceAll("\n", "\r\n")}`;
    for (const encoding of ["utf8", "utf16le"]) {
      expect((await run(name, Buffer.from(text, encoding))).stdout).toBe(answer(name, 1));
    }
  });

  test("answers damaged input, or refuses it in one line", async () => {
    const text = sample(name, "2-in.json");
    const scraps = fc.constantFrom("", "-", "9", ".5", "[", "]", '"', "null", "{}", "[]");
    await fc.assert(
      fc.asyncProperty(fc.nat(text.length - 1), scraps, async (at, scrap) => {
        const { code, stderr } = await run(name, text.slice(0, at) + scrap + text.slice(at + 1));
        expect(stderr).toMatch(code === 0 ? /^$/ : /^.*standard input.*line \d+.*\n$/);
      }),
    );
  });
});

const red = (places) => `{"color":"red","score":0,"places":${places}}`;
const STATE = `{"players":[${red("[[0,0]]")}],"board":[[1],[0],[3]]}`;

test.each([
  ["xstate", '{"players": [],\n "board": [[1,]]}', "line 2, column 15"],
  ["xstate", '{"players": [', "line 1"],
  ["xstate", '{"players":[],"board":[[1],[2,6]]}', "board[1][1]: expected 0 to 5 fish"],
  [
    "xstate",
    `{"players":[${red("[[4,0]]")}],"board":[[1]]}`,
    "players[0].places[0]: [4, 0] is off",
  ],
  ["xboard", "[]", "expected { position, board }"],
  ["xboard", '{"position":[0,"1"],"board":[[1]]}', "position[1]: expected a whole number"],
  ["xtree", '{"state":{"players":[]},"from":[0,0],"to":[1,0]}', "state.board: expected"],
  ["xtree", `{"state":${STATE},"from":[0,0],"to":[1,0]}`, "[1, 0] is a hole"],
  ["xstrategy", STATE, "expected [depth, state]"],
  ["xstrategy", `[0,${STATE}]`, "depth: expected a whole number from 1 to 64"],
  ["xstrategy", '[1,{"players":[3],"board":[]}]', "[1].players[0]: expected"],
])("%s refuses %s", async (name, stdin, message) => {
  const stderr = expect.stringContaining(message);
  expect(await run(name, stdin)).toEqual({ code: 1, stdout: "", stderr });
});

test("empty input gets no answer, and a warning", async () => {
  const stderr = "xstate: warning: standard input holds no JSON value\n";
  expect(await run("xstate", " \n")).toEqual({ code: 0, stdout: "", stderr });
});

test("a missing file is named", async () => {
  const { code, stderr } = await runMain(harnesses.xstate, ["absent.json"]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("absent.json: ") });
});
