import { expect, test } from "vitest";
import { seededRandom } from "../src/index.js";
import { refusal } from "./states.js";

/** xoshiro128** 1.1, step by step as it is published, in exact arithmetic. */
function* xoshiro(s) {
  const word = (n) => BigInt.asUintN(32, n);
  const rotate = (n, bits) => word(n << bits) | (n >> (32n - bits));
  for (;;) {
    yield Number(word(rotate(word(s[1] * 5n), 7n) * 9n));
    const t = word(s[1] << 9n);
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= t;
    s[3] = rotate(s[3], 11n);
  }
}

const take = (length, draw) => Array.from({ length }, () => draw());

test("the reference gives the known outputs for the state 1, 2, 3, 4", () => {
  const reference = xoshiro([1n, 2n, 3n, 4n]);
  expect(take(5, () => reference.next().value)).toEqual([11520, 0, 5927040, 70819200, 2031721883]);
});

test("seed 0 starts from SplitMix64's known outputs e220a8397b1dcdaf and 6e789e6aa1b965f4", () => {
  const reference = xoshiro([0x7b1dcdafn, 0xe220a839n, 0xa1b965f4n, 0x6e789e6an]);
  const random = seededRandom(0);
  expect(take(1000, () => random(2 ** 32))).toEqual(take(1000, () => reference.next().value));
});

test("a bound that doesn't divide 2³² favours no part of its range", () => {
  const random = seededRandom(1);
  const draws = take(30_000, () => random(3 * 2 ** 30));
  expect(draws.filter((draw) => draw < 2 ** 30).length / draws.length).toBeCloseTo(1 / 3, 1);
  expect(Math.max(...draws)).toBeLessThan(3 * 2 ** 30);
});

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1, "6", undefined])("the bound %s is refused", (bound) => {
  expect(refusal(() => seededRandom(1)(bound))).toMatch("invalid-option: bound: expected");
});
