import { TetrisError } from "@x/tetris-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatHighScores } from "../src/index.js";
import { rankOf, withScore } from "../src/model/high-scores.js";
import { parseTables, tablesToJson } from "../src/storage/score-file.js";

const MARATHON = "classic/marathon";
const anyScore = fc.record({
  name: fc.string({ unit: "binary", maxLength: 3 }),
  score: fc.integer({ min: 1, max: 30 }),
  timeMs: fc.nat(30),
});
const enterAll = (table, scores) =>
  scores.reduce((tables, score) => withScore(tables, table, score), {});

describe("a top ten", () => {
  it("takes a score that beats tenth place, and puts it above an equal older one", () => {
    const tables = {
      [MARATHON]: Array.from({ length: 10 }, (_, i) => ({ name: "OLD", score: 100 - 10 * i })),
    };
    const ranks = [100, 90, 11, 10].map((score) => rankOf(tables, MARATHON, { name: "", score }));
    expect(ranks).toEqual([1, 2, 10, null]);
    expect(rankOf({}, MARATHON, { name: "", score: 0 })).toBeNull();
  });

  it.each([
    [MARATHON, ({ score }) => -score],
    ["nes/sprint", ({ timeMs }) => timeMs],
  ])("holds the best ten of %s, and reads back as it was written", (table, key) => {
    fc.assert(
      fc.property(fc.array(anyScore, { minLength: 1, maxLength: 25, size: "max" }), (scores) => {
        const tables = enterAll(table, scores);
        expect(tables[table].map(key)).toEqual(
          scores
            .map(key)
            .sort((a, b) => a - b)
            .slice(0, 10),
        );
        expect(parseTables(JSON.parse(JSON.stringify(tablesToJson(tables))))[table]).toEqual(
          tables[table],
        );
      }),
    );
  });

  it.each([
    [[{ name: "AAA", score: "12x" }], '[0].score: expected a whole number, got "12x"'],
    [{ version: 1, tables: { "nes/zen": [{ score: 1 }] } }, "tables.nes/zen[0].name: missing"],
    [
      { version: 1, tables: [[{ name: "AAA", score: 1 }]] },
      "tables: expected an object, got an array",
    ],
    [undefined, "expected an object, got nothing"],
    [{ version: 2 }, "version: 2 is newer"],
  ])("names the place of the fault in %j", (json, message) => {
    expect(() => parseTables(json)).toThrow(message);
  });

  it("refuses any other JSON with its own error, or gives tables that print harmlessly", () => {
    const entry = fc.oneof(
      { arbitrary: anyScore, weight: 9 },
      fc.dictionary(fc.constantFrom("name", "score"), fc.jsonValue()),
    );
    const name = fc.oneof(
      fc.string({ unit: "binary-ascii" }),
      fc.constantFrom("__proto__", "constructor"),
    );
    const file = fc.record({
      version: fc.constant(1),
      tables: fc.dictionary(name, fc.array(entry), { maxKeys: 2 }),
    });
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), fc.array(entry), file), (json) => {
        let tables;
        try {
          tables = parseTables(JSON.parse(JSON.stringify(json)));
        } catch (error) {
          return void expect(error).toBeInstanceOf(TetrisError);
        }
        expect(formatHighScores(tables)).not.toMatch(/(?!\n)\p{C}/u);
      }),
      { numRuns: 300 },
    );
  });
});
