/**
 * Replaces `Math.random` with Park and Miller's generator, so that a test that leaves out a seed
 * still meets the same pieces and boards on every run. It is also sent to pages, so it stands alone.
 */
export function seedChance(seed) {
  let state = ((Math.abs(seed) * 7919) % 2147483646) + 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}
