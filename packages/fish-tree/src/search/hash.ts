import { AXES } from "./lines.js";
import { type Bitboard, tilesTaken } from "./bitboard.js";

/** The 32-bit finalizer of MurmurHash3: a bijection in which every bit affects every other. */
function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * Hashes a position in two 32-bit lanes, and joins them into 53 bits. Each part is chained into
 * both. A seat's penguins are summed first, so that their order is lost.
 */
export function hashPosition(bits: Bitboard): number {
  const { free, spots, firstSlots, gains, seats, columns, indexMask, turn } = bits;
  let low = turn + 1;
  let high = ~turn;
  for (let seat = 0; seat < seats; seat++) {
    const tiles = bits.rules.tilesBreakTies ? mix(tilesTaken(bits, seat)) : 0;
    low = mix(low ^ gains[seat]! ^ tiles);
    high = mix((high + gains[seat]! + tiles) | 0);
    for (let slot = firstSlots[seat]!; slot < firstSlots[seat + 1]!; slot += AXES) {
      low = (low + mix(spots[slot]! ^ 0x7feb352d)) | 0;
      high = (high + mix(~spots[slot]!)) | 0;
    }
    low = mix(low);
    high = mix(high);
  }
  // The upright lines come first, and hold every tile once.
  const words = ((1 + 2 * columns) * (indexMask + 1)) >> 5;
  for (let word = 1; word < words; word++) {
    low = mix(low ^ free[word]!);
    high = mix((high + free[word]!) | 0);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
