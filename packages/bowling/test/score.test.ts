import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frameScore, score, scorecard } from "../src/index.js";
import { games, misses, tenPinGames, thrown } from "./arbitraries.js";
import { countGames } from "./count-games.js";
import { referenceFrames, referenceScore } from "./reference.js";

describe("frameScore", () => {
  test.each([
    [[7, 2], 0, 0, 9],
    [[9, 1], 8, 0, 18],
    [[10], 10, 6, 26],
    [[7, 2], 10, 10, 9],
    [[0, 10], 5, 5, 15],
    [[10, 0], 3, 4, 17],
  ])("%j, then %i and %i, is %i", (frame, bonus1, bonus2, expected) => {
    expect(frameScore(frame, bonus1, bonus2)).toBe(expected);
  });

  test.each([
    [[7, 5], 0, 0],
    [[7], 0, 0],
    [[1, 2, 3], 0, 0],
    [[10], 6, 6],
    [[7, 2], 11, 0],
    [[9, 1], undefined, 0],
    ["72", 0, 0],
  ])("refuses %j, then %j and %j", (...input) => {
    expect(thrown(() => frameScore(...input)).name).toBe("BowlingError");
  });
});

describe("score", () => {
  test.each([
    ["a perfect game", Array(12).fill(10), 300],
    ["all spares", Array(21).fill(5), 150],
    ["a strike after a spare", [5, 5, 10, 6, ...misses(15)], 42],
    ["bonus balls, counted once", [...misses(18), 10, 10, 6], 26],
    ["0 then 10 as a spare", [0, 10, 3, 4, ...misses(16)], 20],
    ["a foul as a bonus ball", [10, "F", 4, ...misses(16)], 18],
    ["a spare after a first-ball foul", [{ pins: 7, foul: true }, 10, 3, ...misses(17)], 16],
  ])("%s", (_, balls, expected) => {
    expect(score(balls)).toBe(expected);
  });

  test.each([11, -1, 2.5, NaN, Infinity, 2 ** 32, "5", null, undefined, true, [5], {}, 5n])(
    "refuses %s as a ball, wherever it stands",
    (ball) => {
      for (let at = 0; at < 20; at++) {
        const error = thrown(() => score(misses(20).with(at, ball)));
        expect(error).toMatchObject({ code: "illegal-ball", frame: (at >> 1) + 1 });
      }
    },
  );

  test.each([
    [[1, 2, 3], "game-over"],
    [[10, 5, 6], "too-many-pins"],
    [[10, 6, 10], "too-many-pins"],
    [[5, 10, 10], "too-many-pins"],
    [[10, 10, 10, 10], "game-over"],
  ])("refuses a tenth of %j", (tenth, reason) => {
    expect(thrown(() => score([...misses(18), ...tenth]))).toMatchObject({ frame: 10, reason });
  });

  test("says which ball an unfinished game lacks", () => {
    expect(thrown(() => score([...misses(18), 10, 5]))).toMatchObject({
      code: "unfinished-game",
      message: "frame 10: the game is unfinished, with ball 3 to come",
    });
  });

  test.each([{ rules: "skittles" }, { noTap: 6 }, { rules: "five-pin", noTap: 9 }, "world", null])(
    "refuses the options %j",
    (options) => {
      expect(thrown(() => score(misses(20), options)).code).toBe("invalid-option");
    },
  );

  test("agrees with the rule books under every rule set", () => {
    fc.assert(
      fc.property(games({ finished: true, detailed: true }), (game) => {
        expect(score(game.balls, game)).toBe(referenceScore(game));
        expect(scorecard(game).frames.map((frame) => frame.score)).toEqual(referenceFrames(game));
      }),
      { numRuns: 500 },
    );
  });

  test("the fast path for plain counts accepts and refuses just what the scorer does", () => {
    const outcome = (balls) => {
      try {
        return score(balls);
      } catch (error) {
        return error.message;
      }
    };
    const wild = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.integer());
    const edit = fc.tuple(fc.nat(21), fc.nat(2), fc.array(wild, { maxLength: 2 }));
    fc.assert(
      fc.property(tenPinGames, edit, (game, [at, removed, added]) => {
        const balls = game.balls.toSpliced(at, removed, ...added);
        expect(outcome(balls)).toBe(outcome(balls.map((pins) => ({ pins }))));
      }),
      { numRuns: 1000 },
    );
  });

  test("of all tenth frames, accepts exactly 241", () => {
    const pins = Array.from({ length: 13 }, (_, i) => i - 1);
    const pairs = pins.flatMap((a) => pins.map((b) => [a, b]));
    const tenths = [...pairs, ...pairs.flatMap((pair) => pins.map((c) => [...pair, c]))];
    const accepted = tenths.filter((tenth) => {
      try {
        return score([...misses(18), ...tenth]) >= 0;
      } catch {
        return false;
      }
    });
    expect(accepted).toHaveLength(241);
  });
});

// The ten-pin figures are from OEIS A060853.
test.each([
  ["ten-pin", 5_726_805_883_325_784_576n, 77, 172_542_309_343_731_946n],
  ["world", 66n ** 10n, 72, 43_781_414_679_391_290n],
])("%s has the known number of games, and commonest score", (rules, all, commonest, count) => {
  const counts = [...countGames({ rules })];
  expect(counts.reduce((sum, [, games]) => sum + games, 0n)).toBe(all);
  expect(counts.reduce((a, b) => (b[1] > a[1] ? b : a))).toEqual([commonest, count]);
});
