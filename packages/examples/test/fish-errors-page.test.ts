import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();

test.each([
  ["Error codes", "FishErrorCode", "fish-tree/src/error.ts"],
  ["Illegal reasons", "IllegalReason", "fish-tree/src/legality.ts"],
  ["Ejection reasons", "EjectionReason", "fish-player-api/src/player-interface.ts"],
])("the page's section %s lists exactly the members of %s", (heading, type, file) => {
  const sections = read("docs/fish-errors.md").split("\n## ");
  const section = sections.find((text) => text.startsWith(heading));
  const [union] = read(`packages/${file}`).match(new RegExp(`type ${type} =[^;]+`));
  expect(namesIn(section, /^\| `([a-z-]+)` /gm)).toEqual(namesIn(union, /"(.+?)"/g));
});
