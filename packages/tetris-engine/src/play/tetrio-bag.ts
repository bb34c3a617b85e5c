// TETR.IO's shuffle, on Park and Miller's generator. Every product is below 2 ** 53, so it is exact.

export const MODULUS = 2_147_483_647;
const MULTIPLIER = 16_807;
/** Z L O S I J T, from the lowest digit. */
const UNSHUFFLED = 0o2305146;

export function firstState(seed: number): number {
  const state = seed % MODULUS;
  // One negative seed would give 0, where the generator stays for ever.
  return state > 0 ? state : state + MODULUS - 1 || 1;
}

const step = (state: number) => ((state * MULTIPLIER) % MODULUS) | 0;

/** The bag that a state of the generator gives: three bits a piece, with the first lowest. */
export function shuffledBag(state: number): number {
  let order = UNSHUFFLED;
  for (let at = 6; at > 0; at--) {
    state = step(state);
    const other = Math.floor(((state - 1) / (MODULUS - 1)) * (at + 1));
    const difference = ((order >> (3 * at)) ^ (order >> (3 * other))) & 7;
    order ^= (difference << (3 * at)) ^ (difference << (3 * other));
  }
  return order;
}

export function stateAfterBag(state: number): number {
  for (let swaps = 0; swaps < 6; swaps++) state = step(state);
  return state;
}
