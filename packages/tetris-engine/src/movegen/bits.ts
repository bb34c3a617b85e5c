export function popcount(mask: number): number {
  mask -= (mask >> 1) & 0x55555555;
  mask = (mask & 0x33333333) + ((mask >> 2) & 0x33333333);
  return Math.imul((mask + (mask >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Grows `seeds` sideways through the runs of `open` that they are in. */
export function spread(seeds: number, open: number): number {
  for (;;) {
    const grown = (seeds | (seeds << 1) | (seeds >> 1)) & open;
    if (grown === seeds) return seeds;
    seeds = grown;
  }
}
