import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BowlingError } from "../src/index.js";
import { leagueSchedule, parseLeagueRules, scoreSeason } from "../src/league/index.js";
import { thrown } from "./arbitraries.js";

const stored = readFileSync(new URL("fixtures/league-rules-v1.json", import.meta.url), "utf8");

test("version 1 opens, and a newer one is refused", () => {
  expect(parseLeagueRules(`\ufeff${stored}`)).toEqual({ ...JSON.parse(stored), percent: 200 / 3 });
  expect(thrown(() => parseLeagueRules({ version: 2, later: 1 })).code).toBe("unsupported-version");
});

test.each(["2/3", "66 2/3", "66 2/3%", (2 / 3) * 100])("%j is two thirds", (percent) => {
  expect(parseLeagueRules({ percent }).percent).toBe(200 / 3);
});

test("a percentage may have its sign", () => {
  expect(parseLeagueRules({ percent: "87.5%" }).percent).toBe(87.5);
});

test.each([
  [{ gamepoints: 2 }, /^rules: "gamepoints" is none of .*gamePoints/],
  [{ percent: 0.9 }, /^rules\.percent: expected 0, or from 1 to 100/],
  [{ percent: "1/0" }, /^rules\.percent/],
  [{ gamePoints: 0.3 }, /^rules\.gamePoints: expected whole or half points/],
  [{ teams: ["Cats", "cats"] }, /^rules\.teams: expected each name once/],
  [
    { teams: ["Cats", { name: "Owls", bowlers: [{ average: 150 }] }] },
    /^rules\.teams\[1\]\.bowlers\[0\]: "name" is missing/,
  ],
  [{ teams: ["Cats", { name: "Owls", bowlers: [], lane: 3 }] }, /^rules\.teams\[1\]: "lane"/],
  [{ teams: 101 }, /from 2 to 100/],
  [
    { teams: 4, pairings: [[1, 2, 3, 3]] },
    /^rules\.pairings\[0\]: expected each number from 1 to 4 once/,
  ],
  [{ weeks: 6, positionRounds: [7] }, /weeks up to 6/],
  [{ teamSize: 3, minBowlers: 4 }, /at most the team size/],
  ['{\n"basis": 200,\n}', /^rules: not JSON.*line 3/],
])("%j is refused", (rules, message) => {
  expect(thrown(() => parseLeagueRules(rules)).message).toMatch(message);
});

test("any JSON gives rules that can be used, or a BowlingError", () => {
  const keys = [...Object.keys(JSON.parse(stored)), "__proto__", "pairings"];
  const value = fc.oneof(fc.jsonValue(), fc.nat(12), fc.array(fc.nat(6)), fc.array(fc.string()));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 2 }), (json) => {
      let rules;
      try {
        rules = parseLeagueRules(JSON.stringify(json));
      } catch (error) {
        return error instanceof BowlingError;
      }
      expect(parseLeagueRules(rules)).toEqual(rules);
      expect(scoreSeason([], rules).weeks).toEqual([]);
      return rules.teams === undefined || leagueSchedule(rules).weeks.length > 0;
    }),
    { numRuns: 500 },
  );
});
