import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { hostGame, writeStarterBot } from "../src/workshop/index.js";

const root = mkdtempSync(join(tmpdir(), "starter-bot-"));
afterAll(() => rmSync(root, { recursive: true }));

mkdirSync(join(root, "installed", "node_modules"), { recursive: true });
symlinkSync(
  fileURLToPath(new URL("../node_modules/@x", import.meta.url)),
  join(root, "installed", "node_modules", "@x"),
  "junction",
);
// As `npm init` writes it.
writeFileSync(join(root, "installed", "package.json"), '{ "type": "commonjs" }');

async function starter(name) {
  await writeStarterBot(join(root, name));
  return join(root, name);
}

test.each([
  "bare/bot.js",
  "bare/bot.mjs",
  "bare/bot.ts",
  "installed/bot.js",
  "installed/src/bot.ts",
])("%s scores as a bot that goes for fish should", async (name) => {
  const path = await starter(name);
  const game = { players: [path, "random"], seed: 1, timeLimitMs: Infinity };
  expect(await hostGame(game)).toMatchObject({ winners: ["red"], ejections: [] });
  expect(readFileSync(path, "utf8").includes("import ")).toBe(name.startsWith("installed"));
});

test.each(["bare/retail.js", "installed/retail.js"])("%s knows the retail rules", async (name) => {
  const game = { players: [await starter(name), "random"], seed: 1, timeLimitMs: Infinity };
  expect((await hostGame({ ...game, rules: "retail" })).ejections).toEqual([]);
});

test("the TypeScript starters pass strict type checks", async () => {
  const program = ts.createProgram(
    [await starter("bare/typed.mts"), await starter("installed/typed.mts")],
    {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.NodeNext,
      strict: true,
      noUncheckedIndexedAccess: true,
      verbatimModuleSyntax: true,
      skipLibCheck: true,
      types: [],
    },
  );
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
});

test("beside an install from git, it imports from there", async () => {
  mkdirSync(join(root, "git", "node_modules", "@x", "games"), { recursive: true });
  expect(readFileSync(await starter("git/bot.js"), "utf8")).toContain('"@x/games/fish-tree"');
});

test("it overwrites nothing, and writes no other language", async () => {
  writeFileSync(join(root, "mine.js"), "my work");
  await expect(starter("mine.js")).rejects.toThrow("already exists");
  expect(readFileSync(join(root, "mine.js"), "utf8")).toBe("my work");
  await expect(starter("bot.py")).rejects.toThrow("ends in one of .js, .mjs, .ts");
});
