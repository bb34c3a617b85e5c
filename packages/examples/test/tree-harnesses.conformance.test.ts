import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as harnesses from "../src/fish/tree-harnesses.js";
import { runMain } from "./run-main.js";

const folder = process.env.CONFORMANCE_DIR;
const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.skipIf(!folder).each(Object.keys(harnesses))("%s answers the course's cases", async (name) => {
  const cases = parseLines(readFileSync(join(folder, "fish", `${name}.jsonl`), "utf8"));
  const stdin = cases.map((pair) => JSON.stringify(pair.in)).join("\n");
  const { code, stdout, stderr } = await runMain(harnesses[name], [], { stdin });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(parseLines(stdout)).toEqual(cases.map((pair) => pair.out));
});
