import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { xref } from "../src/fish/xref.js";
import { runMain } from "./run-main.js";

const folder = process.env.CONFORMANCE_DIR;

test.skipIf(!folder)("xref names the winners of the course's games", async () => {
  const lines = readFileSync(join(folder, "fish", "xref.jsonl"), "utf8")
    .trim()
    .split("\n");
  const cases = lines.map((line) => JSON.parse(line));
  const stdin = cases.map((pair) => JSON.stringify(pair.in)).join("\n");
  const stdout = cases.map((pair) => `${JSON.stringify(pair.out)}\n`).join("");
  expect(await runMain(xref, [], { stdin })).toEqual({ code: 0, stdout, stderr: "" });
});
