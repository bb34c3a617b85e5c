import { AXES } from "./lines.js";

/** The 32-bit finalizer of MurmurHash3: a bijection in which every bit affects every other. */
function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * Hashes a cursor's position in two independent 32-bit lanes, and joins them into 53 bits. Each part
 * is mixed with its own tag and the results are added, so the order of a seat's penguins is lost.
 * The upright lines, in the first `words` of `free`, hold every tile once.
 */
export function hashPosition(
  free: Int32Array,
  words: number,
  spots: Int32Array,
  firstSlots: Int32Array,
  gains: Int32Array,
  turn: number,
): number {
  let low = 0;
  let high = 0;
  const add = (tag: number, value: number) => {
    low = (low + mix(value ^ Math.imul(tag, 0x9e3779b1))) | 0;
    high = (high + mix((value + Math.imul(tag, 0x7feb352d)) | 0)) | 0;
  };
  add(1, turn);
  for (let seat = 0; seat < gains.length; seat++) {
    add(2 + seat, gains[seat]!);
    const last = firstSlots[seat + 1]!;
    for (let slot = firstSlots[seat]!; slot < last; slot += AXES) add(6 + seat, spots[slot]!);
  }
  for (let word = 1; word < words; word++) add(10 + word, free[word]!);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
