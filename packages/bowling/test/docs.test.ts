import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseMarks } from "../src/index.js";
import { drawSvg } from "../src/sheet/index.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();

test.each([
  ["Error codes", "error.ts", /type BowlingErrorCode =[^;]+/],
  ["Illegal reasons", "error.ts", /type IllegalReason =[^;]+/],
  ["Warnings", "read/contract/result.ts", /readonly code:[^;]+/],
])("the errors page lists exactly the %s", (heading, file, union) => {
  const sections = read("../../../docs/bowling-errors.md").split("\n## ");
  const section = sections.find((text) => text.startsWith(heading));
  const [members] = read(`../src/${file}`).match(union);
  expect(namesIn(section, /^\| `([a-z-]+)` /gm)).toEqual(namesIn(members, /"(.+?)"/g));
});

test("the secretary's guide lists exactly the season's problems, and every rule", () => {
  const guide = read("../../../docs/bowling-season.md");
  const problems = guide.split("\n## ").find((text) => text.startsWith("What is never guessed"));
  const [codes] = read("../src/league/season/types.ts").match(/readonly code:[^;]+/);
  const [fields] = read("../src/league/rules/league-rules.ts").match(/interface LeagueRules [^}]+/);
  expect(namesIn(problems, /^\| `([a-z-]+)` /gm)).toEqual(namesIn(codes, /"(.+?)"/g));
  for (const name of namesIn(fields, /readonly (\w+)\?/g)) expect(guide).toContain(`\`${name}\``);
});

test("the README's picture is what drawSvg draws", async () => {
  // As an image it can't take the page's text colour, so it gets paper of its own.
  const paper = '<rect width="100%" height="100%" rx="8" fill="#fff"/>';
  const svg = drawSvg(parseMarks("X X X 72 (8)/ F9 X 7/ 9")).replace(">", `>${paper}`);
  await expect(`${svg}\n`).toMatchFileSnapshot("../../../docs/images/bowling.svg");
});
