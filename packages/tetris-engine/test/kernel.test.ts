// The SIMD kernel is held to the JavaScript generator, which placements.test.ts holds to a plain search.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { deriveRules, Game, RULE_SETS } from "../src/index.js";
import { Cursor, FEATURES, perft, writeAfterstates } from "../src/search/index.js";
import { anyPosition, movesOf, RULE_FAMILIES } from "./positions.js";

const RUNS = Number(process.env.RUNS ?? 200);

function afterstatesOf(cursor) {
  const moves = new Int32Array(cursor.maxMoves);
  const features = new Float32Array(cursor.maxMoves * FEATURES.length);
  const count = writeAfterstates(cursor, { moves, features });
  return [moves.slice(0, count).join(), features.slice(0, count * FEATURES.length).join()];
}

describe.each(Object.entries(RULE_FAMILIES))("under %s", (_, anyRules) => {
  test("the kernel lists and measures what JavaScript does, in the same order", () => {
    const backends = new Set();
    fc.assert(
      fc.property(anyPosition(anyRules), fc.boolean(), (game, spins) => {
        const [fast, plain] = [true, false].map((simd) => new Cursor(game, { spins, simd }));
        backends.add(fast.backend);
        expect(movesOf(fast)).toEqual(movesOf(plain));
        expect(afterstatesOf(fast)).toEqual(afterstatesOf(plain));
      }),
      { numRuns: RUNS },
    );
    expect(backends).toContain("simd");
  });
});

test("it serves fields up to 13 wide, and leaves wider ones to JavaScript", () => {
  const backendAt = (width) =>
    new Cursor(new Game({ rules: deriveRules("tetrio-2", { width }) })).backend;
  expect([4, 13, 14].map(backendAt)).toEqual(["simd", "simd", "javascript"]);
});

test("it counts what JavaScript does", () => {
  const anyQueue = fc.stringMatching(/^[IOTJLSZ]{1,2}$/);
  fc.assert(
    fc.property(
      anyPosition(RULE_FAMILIES.guideline),
      anyQueue,
      fc.boolean(),
      (game, queue, spins) => {
        const options = { board: [...game.hiddenRows(), ...game.rows()], queue, spins };
        expect(perft(options)).toBe(perft({ ...options, simd: false }));
      },
    ),
    { numRuns: RUNS },
  );
});

test("it serves every built-in rule set, and cursors under different rules can take turns", () => {
  const games = Object.keys(RULE_SETS).map((rules) => new Game({ rules, seed: 1 }));
  const cursors = games.map((game) => new Cursor(game));
  for (const [index, cursor] of cursors.entries()) {
    expect(cursor.backend).toBe("simd");
    expect(movesOf(cursor)).toEqual(movesOf(new Cursor(games[index], { simd: false })));
  }
});

afterEach(() => vi.unstubAllGlobals());

test("without WebAssembly, JavaScript takes over", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  vi.resetModules();
  const engine = await import("../src/index.js");
  const search = await import("../src/search/index.js");
  expect(new search.Cursor(new engine.Game()).backend).toBe("javascript");
  expect(search.perft({ queue: "IOL" })).toBe(5266);
});

test("it serves the tallest field up to its ceiling", () => {
  const rules = deriveRules("tetrio-2", { height: 60, hiddenRows: 4 });
  const game = new Game({ rules, pieces: "TI", board: Array(64).fill("G........G") });
  expect(afterstatesOf(new Cursor(game))).toEqual(afterstatesOf(new Cursor(game, { simd: false })));
});

test("the embedded kernel is what its source compiles to", { timeout: 120_000 }, () => {
  const script = fileURLToPath(new URL("../kernel/build.js", import.meta.url));
  expect(() => execFileSync(process.execPath, [script, "--check"])).not.toThrow();
});
