import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { identify, isVersion } from "../src/games/versions.js";
import { shellWords } from "../src/shell-words.js";
import { folder, write } from "./bots.js";

const FILES = {
  "bot.ts": 'import { a } from "./a.js"; const b = await import("./lib"); // from "./absent"',
  "a.ts": 'export * from "./deep/c.v2";',
  "deep/c.v2.ts": 'import "../bot"; import weights from "../weights.json";',
  "weights.json": "[]",
  "lib/index.js": 'require("../old.cjs");',
  "old.cjs": "",
  "my bot.py": "import json, rules as r\nfrom search import (\n  deep,\n)",
  "rules.py": "",
  "search/deep.py": "from . import table\nimport shared",
  "search/table.py": "",
  "shared.py": "",
  program: "",
  "O'Red.py": "",
  "other.py": "",
  "debug.log": "",
};
for (const [name, text] of Object.entries(FILES)) write(name, text);

it.each([
  [join(folder, "bot.ts"), Object.keys(FILES).slice(0, 6)],
  ['exec:/usr/bin/python3 "my bot.py" 2> debug.log', Object.keys(FILES).slice(6, 11)],
  ["exec:./program --log ./debug.log", ["program"]],
  [`exec:${shellWords("python3", "O'Red.py")}`, ["O'Red.py"]],
  ["greedy", []],
])("the version of %s changes with its own files, and with no others", (argument, expected) => {
  const changing = Object.keys(FILES).filter((name) => {
    const before = identify({ argument, cwd: folder });
    appendFileSync(join(folder, name), " ");
    return !isVersion(before, identify({ argument, cwd: folder }));
  });
  expect(changing).toEqual(expected);
});
