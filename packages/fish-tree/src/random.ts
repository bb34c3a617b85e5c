import { isInteger, mismatch } from "./check.js";

/** Draws a whole number from 0 up to, but not including, `bound`. Each is equally likely. */
export type Random = (bound: number) => number;

const WORD = 2 ** 32;

/** The first two outputs of SplitMix64, as four 32-bit words with each low half first. */
function expandSeed(seed: number): Int32Array {
  const words = new Int32Array(4);
  for (let output = 0; output < 2; output++) {
    let z = BigInt.asUintN(64, BigInt(seed) + BigInt(output + 1) * 0x9e3779b97f4a7c15n);
    z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    z ^= z >> 31n;
    words[2 * output] = Number(BigInt.asIntN(32, z));
    words[2 * output + 1] = Number(z >> 32n);
  }
  return words;
}

/** One step of xoshiro128** 1.1, by David Blackman and Sebastiano Vigna. */
function nextWord(words: Int32Array): number {
  const a = words[0]!;
  const b = words[1]!;
  const c = words[2]! ^ a;
  const d = words[3]! ^ b;
  words[0] = a ^ d;
  words[1] = b ^ c;
  words[2] = c ^ (b << 9);
  words[3] = (d << 11) | (d >>> 21);
  const scaled = Math.imul(b, 5);
  return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
}

/**
 * A repeatable `random(bound)`, for bounds from 1 to 2³². The generator is xoshiro128** 1.1, seeded
 * through SplitMix64, and a seed gives the same numbers in every runtime and release.
 *
 * @param seed - Any safe integer. Left out, one is drawn at random.
 * @example
 * ```ts
 * import { seededRandom } from "@x/fish-tree";
 *
 * const [one, other] = [seededRandom(7), seededRandom(7)];
 * console.log(one(1000) === other(1000)); // => true
 * ```
 */
export function seededRandom(seed: number = Math.floor(Math.random() * WORD)): Random {
  if (!isInteger(seed)) throw mismatch("invalid-option", "seed", "a whole number", seed);
  const words = expandSeed(seed);
  return (bound) => {
    if (bound >>> 0 !== bound || bound === 0) {
      if (bound === WORD) return nextWord(words);
      throw mismatch("invalid-option", "bound", `a whole number from 1 to ${WORD}`, bound);
    }
    for (;;) {
      const word = nextWord(words);
      const value = word % (bound >>> 0);
      // Words in the last, partial run of `bound` values would favour the small ones.
      if (word - value <= WORD - bound) return value;
    }
  };
}
