import { greedyPlayer } from "@x/fish-player-api/players";
import { runGame } from "@x/fish-player-api/referee";
import { uniformBoard } from "@x/fish-tree";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadPlayer } from "../src/index.js";
import { AMPLE_MS, botText, folder, hasProc, hasShell, write, writeBot } from "./bots.js";

const board = uniformBoard({ rows: 4, columns: 4, fish: 2 });

async function load(argument, options = {}) {
  const bot = await loadPlayer(argument, { startupMs: AMPLE_MS, ...options });
  onTestFinished(() => bot.close());
  return bot;
}

async function play(bot, timeLimitMs = AMPLE_MS, seed = 1) {
  const player = await bot.create({ seed });
  const result = await runGame({
    players: [player, greedyPlayer()],
    board,
    timeLimitMs: [timeLimitMs, Infinity],
  });
  await player.close();
  return result;
}

const messageOf = async (game) => (await game).ejections[0]?.message;

it.each(["search:1", "level:1"])("%s plays", async (argument) => {
  expect((await play(await load(argument))).ejections).toEqual([]);
});

describe("a bot module", () => {
  it.each(["plain.js", "plain.mjs", "plain.ts", "odd #1 100%.js"])(
    "plays from %s",
    async (name) => {
      expect((await play(await load(write(name, botText())))).ejections).toEqual([]);
    },
  );

  it("may be TypeScript in several files, saved with a byte order mark and CRLF", async () => {
    write("typed/first.ts", "export const first = <T>(all: readonly T[]): T => all[0]!;");
    write("typed/kind.ts", Buffer.from("\ufeffexport enum Kind { Quick }", "utf16le"));
    const top = `\ufeffimport { Player } from "@x/fish-player-api";\r
      import { first } from "./first.js";\r
      import { Kind } from "./kind";`;
    const text = botText("setup: (state: any) => first(freeTiles(state).slice(Kind.Quick))", top);
    expect((await play(await load(write("typed/bot.ts", text)))).ejections).toEqual([]);
  });

  it("may be a module in a folder that says CommonJS, and in UTF-16", async () => {
    write("npm/package.json", '{ "type": "commonjs" }');
    const path = write("npm/bot.js", Buffer.from(`\ufeff${botText()}`, "utf16le"));
    expect((await play(await load(path))).ejections).toEqual([]);
  });

  const first = "export const first = (all) => all[0];";
  const usingFirst = (top) => botText("setup: (state) => first(freeTiles(state))", top);
  it.each([
    ["a namespace", "bot.ts", usingFirst(`namespace N { ${first} } const { first } = N;`), {}],
    [
      "a dotted name",
      "bot.ts",
      usingFirst('import { first } from "./eval.v2";'),
      { "eval.v2.ts": first },
    ],
    ["a folder", "bot.js", usingFirst('import { first } from "./lib";'), { "lib/index.js": first }],
    [
      "types exported again without `type`",
      "bot.ts",
      usingFirst('import { first } from "./all.js";'),
      {
        "package.json": '{ "type": "module" }',
        "all.ts":
          'export { first, Row } from "./one"; export { Player } from "@x/fish-player-api";',
        "one.ts": `export type Row = number; ${first}`,
      },
    ],
    [
      "minified code in a folder that says CommonJS",
      "bot.js",
      'import{createTree as c,freeTiles as f}from"@x/fish-tree";var b=()=>({setup:s=>f(s)[0],takeTurn:s=>c(s).moves[0]});export{b as default};',
      { "package.json": '{ "type": "commonjs" }' },
    ],
    [
      "a top-level await",
      "bot.ts",
      usingFirst('const { first } = await import("./one.mjs");'),
      { "one.mjs": first },
    ],
    [
      "TypeScript under JavaScript",
      "bot.mjs",
      usingFirst('import { first } from "./one.ts";'),
      { "one.ts": first },
    ],
  ])("may use %s", async (title, name, text, others) => {
    const home = title.replace(/\W/g, "");
    for (const [other, content] of Object.entries(others)) write(`${home}/${other}`, content);
    expect((await play(await load(write(`${home}/${name}`, text)))).ejections).toEqual([]);
  });

  it("may be CommonJS", async () => {
    const text = "module.exports = () => ({ setup: () => [9, 9], takeTurn() {} });";
    expect((await play(await load(write("old.cjs", text)))).ejections[0].answer).toBe("[9, 9]");
  });

  it("uses its own copy of a Fish library if it has one", async () => {
    write("own/node_modules/@x/fish-tree/index.js", "exports.freeTiles = exports.createTree = 0;");
    const bot = await load(write("own/bot.mjs", botText()));
    expect(await messageOf(play(bot))).toContain("freeTiles is not a function");
  });

  it.each([
    ["a top-level variable", "let games = 0;", "++games"],
    ["a variable of an imported file", 'import { count } from "./count.mjs";', "count()"],
    ["a global", "", "(globalThis.games = (globalThis.games ?? 0) + 1)"],
  ])("can't carry %s into its next game", async (_, top, count) => {
    write("count.mjs", "let games = 0; export const count = () => ++games;");
    const text = botText(`playingAs() { throw new Error("game " + ${count}); }`, top);
    for (const name of ["forgetful.mjs", "forgetful.ts"]) {
      const bot = await load(write(name, text));
      expect(await messageOf(play(bot))).toBe(`Error: game 1 (${name}:6)`);
      expect(await messageOf(play(bot))).toBe(`Error: game 1 (${name}:6)`);
    }
  });

  it("gets a Math.random that its seed fixes", async () => {
    const bot = await load(writeBot("setup() { throw new Error(Math.random()); }"));
    const draw = (seed) => messageOf(play(bot, AMPLE_MS, seed));
    expect(await draw(5)).toBe(await draw(5));
    expect(await draw(5)).not.toBe(await draw(6));
  });

  it("reads its clock in its own process", async () => {
    const bot = await load(writeBot("setup: (_, turn) => String(turn.remainingMs())"));
    const remaining = async (ms) => Number(JSON.parse((await play(bot, ms)).ejections[0].answer));
    expect((await remaining(1e9)) / 1e9).toBeCloseTo(1);
    expect(await remaining(Infinity)).toBe(Infinity);
  });
});

describe("a faulty bot is ejected, and nothing else", () => {
  // Twice the cap and no more, since without /proc nothing stops a bot in the middle of a call.
  const hoard = (item) => `globalThis.all = Array.from({ length: 400 }, () => ${item});`;

  it.each([
    ["exits", "process.exit(3)", "crashed", /exited with code 3/],
    [
      "is killed",
      "process.kill(process.pid, 'SIGKILL')",
      "crashed",
      hasShell ? /SIGKILL/ : /exited/,
    ],
    ["throws", "null.x", "threw", /^TypeError: .* \(bot\d+\.mjs:6\)$/],
    ["recurses", "(function f() { f(); })()", "threw", /^RangeError/],
    ["throws later", "await new Promise(() => setTimeout(() => null.x))", "crashed", /uncaught/],
    ["answers with a cycle", "const a = []; a.push(a); return a", "malformed", /JSON/],
    ["fills its heap", hoard("Array(2 ** 17).fill(0.5)"), "crashed", /memory|code 134/],
    ["fills buffers", hoard("Buffer.alloc(2 ** 20, 1)"), "crashed", /memory cap of 200 MiB/],
  ])("if it %s", async (_, code, reason, message) => {
    const bot = await load(writeBot(`async takeTurn() { ${code} }`), { memoryMb: 200 });
    expect(await play(bot)).toMatchObject({
      winners: ["white"],
      ejections: [{ call: "takeTurn", reason, message: expect.stringMatching(message) }],
    });
  });

  it("if it loops for ever, and it starts its next game afresh", async () => {
    const bot = await load(
      writeBot("setup(state) { while (seed === 1); return freeTiles(state)[0] }"),
    );
    expect((await play(bot, 200)).ejections).toMatchObject([{ reason: "timed-out" }]);
    expect((await play(bot, AMPLE_MS, 2)).ejections).toEqual([]);
  });
});

describe("loadPlayer refuses", () => {
  it.each([
    ["gredy", "gredy: no such player; expected random, greedy"],
    ["minimax:0", "expected a depth"],
    ["search:0.5", "expected a time in milliseconds"],
    ["level:6", "expected a level of 1 to 5"],
    ["exec: ", "expected a command"],
    ["./nowhere.js", "./nowhere.js: no such file"],
    [folder, "not a file"],
    [write("bot.py", ""), "run other programs as exec:<command>"],
    [write("syntax.mjs", "\nlet = = 1;"), "(syntax.mjs:2)"],
    [write("outer.js", 'import "./syntax.mjs";'), "(syntax.mjs:2)"],
    [write("syntax.ts", "\n\nlet a: = 1;"), "(syntax.ts:3)"],
    [write("bare.mjs", "export const player = {};"), "its default export must be a function"],
    [write("needy.mjs", 'import "./absent.js";'), "absent.js"],
    [write("quits.mjs", "process.exit(0);"), "could not load: exited with code 0"],
  ])("bad player %#", async (argument, message) => {
    await expect(load(argument)).rejects.toMatchObject({
      code: "invalid-player",
      message: expect.stringContaining(message),
    });
  });

  it("a module that never finishes loading", async () => {
    const loading = load(write("stuck.mjs", "for (;;);"), { startupMs: 200 });
    await expect(loading).rejects.toThrow("could not load: took over 200 ms");
  });

  it("a factory that returns no player", async () => {
    const bot = await load(write("empty.mjs", "export default () => ({});"));
    await expect(bot.create({ seed: 1 })).rejects.toThrow("the methods setup and takeTurn");
  });

  it.each([{ memoryMb: 1 }, { memory: 500 }])("the option %j", async (options) => {
    await expect(load("greedy", options)).rejects.toMatchObject({ code: "invalid-option" });
  });
});

describe.runIf(hasShell)("a command", () => {
  it.each([
    ["no-such-program 2>/dev/null", "crashed", "exited with code 127 (command not found)"],
    ["echo Hello", "malformed", 'reply: expected "void", got `Hello`, which is not JSON'],
    ["echo $FISH_SEED", "malformed", 'reply: expected "void", got 1'],
    ["exec sleep 600 >&-", "disconnected", "the connection closed"],
    ["yes [ 2>/dev/null", "malformed", "over the limit of 16 levels"],
  ])("%j is ejected", async (command, reason, message) => {
    const { ejections } = await play(await load(`exec:${command}`));
    expect(ejections).toMatchObject([{ reason, message: expect.stringContaining(message) }]);
  });

  it.runIf(hasProc)("has memory that its forks share counted once", async () => {
    const forks = "sleep 2 & wait";
    const script = `table=$(head -c 40000000 /dev/zero | tr '\\0' x); for n in 1 2 3 4 5 6; do (${forks}) & done; wait; exit 7`;
    const bot = await load(`exec:${script}`, { memoryMb: 256 });
    expect(await messageOf(play(bot))).toBe("exited with code 7");
  });

  it.runIf(hasProc)("has its children's memory counted", async () => {
    const hog = write("hog.cjs", "const a = Buffer.alloc(3e8, 1); setInterval(() => a, 1000);");
    const bot = await load(`exec:"${process.execPath}" "${hog}"; true`, { memoryMb: 128 });
    expect(await messageOf(play(bot))).toBe("went over its memory cap of 128 MiB");
  });
});
