import { describe, expect, test } from "vitest";
import { Dealer, stepRegister } from "../src/play/dealer.js";
import { deriveRules, Game, PIECE_TYPES, RULE_SETS } from "../src/index.js";
import { Random } from "../src/play/random.js";
import { play, ticks, ticksToLock, ticksUntil } from "./games.js";

function deal(count, changes, options) {
  const game = new Game({ rules: deriveRules("guideline", changes), endless: true, ...options });
  return Array.from({ length: count }, () => {
    const { type } = game.active();
    game.act("hardDrop");
    return type;
  }).join("");
}

/** Pearson's statistic for seven equally likely pieces. One time in a thousand it is over 22.5. */
const chiSquared = (letters) =>
  PIECE_TYPES.map((type) => letters.split(type).length - 1 - letters.length / 7)
    .map((excess) => excess ** 2 / (letters.length / 7))
    .reduce((sum, term) => sum + term);

test("the generator gives the published outputs of xoshiro128** 1.1", () => {
  const random = new Random(1, 2, 3, 4);
  expect(Array.from({ length: 8 }, () => random.next() >>> 0)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849,
  ]);
});

// Stored replays depend on these.
test("seeds keep their pieces", () => {
  const seeds = [0, 1, -1, 2 ** 32, Number.MAX_SAFE_INTEGER];
  expect(seeds.map((seed) => deal(14, {}, { seed }))).toMatchInlineSnapshot(`
    [
      "ITJLSOZTJIZLOS",
      "IZJSLOTTOISJZL",
      "OSIJZTLSLJIOTZ",
      "ZSIOTJLSLJIOTZ",
      "IJSZOTLTOJISLZ",
    ]
  `);
  expect(deal(14, { randomizer: "uniform" }, { seed: 1 })).toMatchInlineSnapshot(
    `"IZTZZOOTOILIZI"`,
  );
});

test("a seed that is left out is drawn, and can be read back", () => {
  const seeds = Array.from({ length: 5 }, () => new Game().seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
  const game = new Game();
  expect(new Game({ seed: game.seed }).snapshot()).toEqual(game.snapshot());
});

test("each bag holds all seven pieces, and the script comes before the first", () => {
  const dealt = deal(703, {}, { seed: 5, pieces: "TTT" });
  expect(dealt.slice(0, 3)).toBe("TTT");
  const bags = dealt.slice(3).match(/.{7}/g);
  expect(new Set(bags.map((bag) => [...bag].sort().join("")))).toEqual(new Set(["IJLOSTZ"]));
  expect(new Set(bags).size).toBeGreaterThan(95);
});

test("neighbouring seeds favour no piece in any place of the bag", () => {
  const games = Array.from({ length: 3500 }, (_, seed) => new Game({ seed }));
  const bags = games.map((game) => [game.active().type, ...game.next()]);
  for (let at = 0; at < 6; at++) {
    expect(chiSquared(bags.map((bag) => bag[at]).join(""))).toBeLessThan(22.5);
  }
});

test("uniform pieces are even, and repeat one time in seven", () => {
  const dealt = deal(21_000, { randomizer: "uniform" }, { seed: 1 });
  expect(chiSquared(dealt)).toBeLessThan(22.5);
  expect(dealt.match(/(.)(?=\1)/g).length / dealt.length).toBeCloseTo(1 / 7, 1.8);
});

test("the number of previews doesn't change the pieces", () => {
  const dealt = [0, 1, 10].map((previews) => deal(30, { previews }, { seed: 9 }));
  expect(new Set(dealt).size).toBe(1);
  const game = new Game({ rules: deriveRules("guideline", { previews: 10 }), seed: 9 });
  expect(play(game, "hardDrop").next().join("")).toBe(dealt[0].slice(2, 12));
});

describe("the NES's register", () => {
  test("steps as the console's does", () => {
    let register = 0x8988;
    const steps = [1, 2, 3, 4].map(() => (register = stepRegister(register)));
    expect(steps).toEqual([0x44c4, 0x2262, 0x1131, 0x0898]);
  });

  test.each([
    ["(0x89 + 1) & 7 is 2, Z", 0, 0, "Z"],
    ["the count wraps, and (0x89 + 0) & 7 is 1, J", 255, 0, "J"],
    ["a repeated Z steps, and ((0x44 & 7) + 8) % 7 is 5, L", 0, 8, "L"],
    ["7 steps, and ((0x44 & 7) + 2) % 7 is 6, I", 5, 2, "I"],
  ])("from 0x8988, %s", (_, drawCount, lastId, expected) => {
    const dealer = new Dealer({ ...RULE_SETS.nes, previews: 0 }, Random.seeded(0), "");
    Object.assign(dealer, { register: 0x8988, drawCount, lastId });
    expect(PIECE_TYPES[dealer.deal()]).toBe(expected);
  });

  test("steps every frame, so timing changes the pieces", () => {
    const thirdPiece = (late) => {
      const game = new Game({ rules: "nes", seed: 1 });
      ticks(game, late);
      ticksToLock(game, () => ({ softDrop: true }));
      ticksUntil(game, () => game.active());
      return game.next()[0];
    };
    expect(new Set([0, 1, 2, 3, 4, 5, 6, 7].map(thirdPiece)).size).toBeGreaterThan(2);
  });
});
