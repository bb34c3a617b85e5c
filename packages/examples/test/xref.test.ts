import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { xref } from "../src/fish/xref.js";
import { runMain } from "./run-main.js";

const sample = (name) => readFileSync(new URL(`../samples/xref/${name}`, import.meta.url), "utf8");
const run = (changes) => {
  const game = { ...JSON.parse(sample("1-in.json")), ...changes };
  return runMain(xref, [], { stdin: JSON.stringify(game) });
};

test.each([1, 2, 3])("sample %i", async (n) => {
  const { stdout } = await runMain(xref, [], { stdin: sample(`${n}-in.json`) });
  expect(JSON.parse(stdout)).toEqual(JSON.parse(sample(`${n}-out.json`)));
});

test("winners that share a name are each named", async () => {
  expect((await run({ players: Array(2).fill(["same", 1]) })).stdout).toBe('["same","same"]\n');
});

test.each([
  [{ fish: undefined }, "fish: expected a whole number"],
  [{ fish: 6 }, "fish: expected a whole number from 1 to 5"],
  [{ row: "2" }, "row: expected a whole number"],
  [{ row: 1 }, "2 players need 8 tiles"],
  [{ players: [["one", 1]] }, "players: expected 2 to 4"],
  [{ players: [["one", 1], "two"] }, "players[1]: expected [name, depth]"],
  [{ players: Array(2).fill(["one", 0]) }, "players[0]: depth: expected"],
])("%j is refused with the place", async (changes, message) => {
  expect(await run(changes)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
