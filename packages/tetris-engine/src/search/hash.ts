import type { Position } from "./position.js";

// The two multipliers of MurmurHash3's finalizer.
const LOW_FACTOR = 0x85ebca6b;
const HIGH_FACTOR = 0xc2b2ae35;

function stir(hash: number, word: number, factor: number): number {
  const product = Math.imul(hash ^ word, factor);
  return product ^ (product >>> 15);
}

/** A 53-bit key of the cells, the pieces and the runs of clears, made from two 32-bit mixes. */
export function hashOf(position: Position): number {
  const { rows, top } = position.stack;
  const { streak, chain } = position.outcome;
  const pieces = (position.active + 1) | ((position.held + 1) << 3) | (position.holdUsed ? 64 : 0);
  const rest = pieces | (position.ending << 7) | ((streak << 10) ^ (chain << 20));
  let low = stir(stir(1, position.queue, LOW_FACTOR), rest, LOW_FACTOR);
  let high = stir(stir(2, position.queue, HIGH_FACTOR), rest, HIGH_FACTOR);
  for (let y = 0; y < top; y++) {
    low = stir(low, rows[y]!, LOW_FACTOR);
    high = stir(high, rows[y]!, HIGH_FACTOR);
  }
  return (stir(high, top, HIGH_FACTOR) >>> 11) * 2 ** 32 + (stir(low, top, LOW_FACTOR) >>> 0);
}
