// Seeded simulations, which hold the sequential test and the ratings to the error rates they claim.
import { seededRandom } from "@x/fish-tree";
import { describe, expect, it } from "vitest";
import { fitRatings } from "../src/standings/ratings.js";
import { Sprt } from "../src/standings/sprt.js";

const expected = (elo) => 1 / (1 + 10 ** (-elo / 400));

function chanceFrom(seed) {
  const random = seededRandom(seed);
  return (odds) => (random(2 ** 30) / 2 ** 30 < odds ? 1 : 0);
}

/** Each gives a player's mean score in the two games on a board, whose expected value is `p`. */
const MODELS = {
  "the games are independent": (p, chance) => (chance(p) + chance(p)) / 2,
  "the board decides both games": (p, chance) => chance(p),
  "the first seat mostly wins": (p, chance) => {
    const edge = 0.7 * Math.min(p, 1 - p);
    return (chance(p + edge) + chance(p - edge)) / 2;
  },
  "many games are drawn": (p, chance) => (chance(p) + chance(p) + chance(p) + chance(p)) / 4,
};

describe.each(Object.entries(MODELS))("when %s", (_, boardScore) => {
  it.each([
    [0, "H1"],
    [40, "H0"],
  ])("a test of 0 against 40, at a true lead of %i, errs about 5 times in 100", (lead, wrong) => {
    const chance = chanceFrom(lead);
    const verdicts = Array.from({ length: 5000 }, () => {
      const test = new Sprt({ elo0: 0, elo1: 40 });
      while (test.verdict === null) test.add(boardScore(expected(lead), chance));
      return test.verdict;
    });
    const rate = verdicts.filter((verdict) => verdict === wrong).length / verdicts.length;
    // 5,000 tests measure a rate of 5% to within 0.6%.
    expect(rate).toBeGreaterThan(0.03);
    expect(rate).toBeLessThan(0.065);
  });

  it.each([
    ["a round robin of 12, at 10 games a pair", 12, 5, () => true],
    ["a round robin of 12, at 2 games a pair", 12, 1, () => true],
    ["a gauntlet of 6, at 40 games a pair", 6, 20, (first) => first === 0],
  ])("the intervals of %s, cover the truth about 95 times in 100", (_, size, length, meets) => {
    const chance = chanceFrom(size * length);
    const truth = Array.from(
      { length: size },
      (_, at) => 600 * (((at + 3) % size) / (size - 1) - 0.5),
    );
    const pairs = truth.flatMap((_, b) => [...Array(b).keys()].filter(meets).map((a) => [a, b]));
    const covered = Array.from({ length: 3000 / size }).flatMap(() => {
      const results = pairs.map((pair) => {
        const p = expected(truth[pair[0]] - truth[pair[1]]);
        return {
          pair,
          boards: Array.from({ length }, () => ({ score: boardScore(p, chance), weight: 1 })),
        };
      });
      return fitRatings(size, results).map(
        ({ low, high }, at) => low <= truth[at] && truth[at] <= high,
      );
    });
    const rate = covered.filter(Boolean).length / covered.length;
    expect(rate).toBeGreaterThan(0.93);
    // One board a pair says little of the spread, so the intervals then err on the wide side.
    expect(rate).toBeLessThan(length === 1 ? 0.99 : 0.975);
  });
});

it("has a test's ratio follow its formula, once the boards outweigh the prior", () => {
  const test = new Sprt({ elo0: 0, elo1: 10 });
  for (let board = 0; board < 4000; board++) test.add([1, 1, 0.5, 0][board % 4]);
  const [mean, variance, s1] = [0.625, 0.171875, expected(10)];
  expect(test.result().llr).toBeCloseTo(
    (4000 * (s1 - 0.5) * (2 * mean - 0.5 - s1)) / (2 * variance),
    1,
  );
});

it("rates two players by their odds, keeps an unbeaten one finite, and leaves out an idle one", () => {
  const fit = (score, length) =>
    fitRatings(3, [{ pair: [0, 2], boards: Array(length).fill({ score, weight: 1 }) }]);
  const [first, idle, last] = fit(0.75, 5000);
  expect(first.rating - last.rating).toBeCloseTo(400 * Math.log10(3), 0);
  expect([first.rating + last.rating, idle]).toEqual([0, null]);
  expect(fit(1, 10)[0].rating).toBeLessThan(500);
  expect(fit(1, 10)[0].low).toBeGreaterThan(0);
});

it("covers a bot's true rating though the rest of its class are copies that split every board", () => {
  const chance = chanceFrom(1);
  const pairs = [...Array(6).keys()].flatMap((b) => [...Array(b).keys()].map((a) => [a, b]));
  const covering = Array.from({ length: 1000 }, () => {
    const board = ([a]) => ({
      score: a === 0 ? (chance(expected(-300)) + chance(expected(-300))) / 2 : 0.5,
      weight: 1,
    });
    return fitRatings(
      6,
      pairs.map((pair) => ({ pair, boards: Array.from({ length: 5 }, () => board(pair)) })),
    )[0];
  }).filter(({ low, high }) => low <= -250 && -250 <= high);
  const rate = covering.length / 1000;
  expect(rate).toBeGreaterThan(0.93);
});
