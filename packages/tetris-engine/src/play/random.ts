const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: it maps 32 bits one to one, and only 0 to 0. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

const rotateLeft = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

/** Blackman and Vigna's xoshiro128** 1.1. The state is four signed 32-bit words, not all zero. */
export class Random {
  declare a: number;
  declare b: number;
  declare c: number;
  declare d: number;

  constructor(a: number, b: number, c: number, d: number) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
  }

  /** Every safe integer gives a different state. */
  static seeded(seed: number): Random {
    const a = mix((seed | 0) + GOLDEN_RATIO);
    const b = mix((Math.floor(seed / 2 ** 32) ^ a) + GOLDEN_RATIO);
    const c = mix(b + GOLDEN_RATIO);
    return new Random(a, b, c, mix(c + GOLDEN_RATIO));
  }

  clone(): Random {
    return new Random(this.a, this.b, this.c, this.d);
  }

  /** The next 32 bits, signed. */
  next(): number {
    const { a, b } = this;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = rotateLeft(d, 11);
    return Math.imul(rotateLeft(Math.imul(b, 5), 7), 9);
  }

  /** An integer below `bound`, which is at most 127, from the top 24 bits of one output. */
  below(bound: number): number {
    return Math.imul(this.next() >>> 8, bound) >> 24;
  }
}
