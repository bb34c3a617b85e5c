/** The `index`th number of a seed's sequence, from 0 up to 1. */
export function draw(seed: number, index: number): number {
  let bits = Math.imul(seed, 0x9e3779b1) + Math.imul(index + 1, 0x85ebca6b);
  for (let round = 0; round < 2; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
