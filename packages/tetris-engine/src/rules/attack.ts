import type { Attack } from "./rules.js";
import { entryAt } from "./tables.js";

/** Keeps a product that should be whole, such as 5 × 1.2, from rounding down past it. */
const SLACK = 1e-9;
/** Far more than any field holds. It keeps every sum of attacks a safe integer. */
const MAX_ATTACK = 1_000_000;

/**
 * The natural logarithm of `x`, which is at least 1. `Math.log` may differ between runtimes, so this
 * sums the series of 2 atanh((x - 1) / (x + 1)) with the four operations, which may not.
 */
export function ln(x: number): number {
  let halvings = 0;
  for (; x >= 2; x /= 2) halvings++;
  const ratio = (x - 1) / (x + 1);
  let sum = 0;
  for (let odd = 31; odd > 0; odd -= 2) sum = sum * ratio * ratio + 1 / odd;
  return halvings * Math.LN2 + 2 * ratio * sum;
}

function backToBackBonus({ backToBack, backToBackGrowth }: Attack, b: number): number {
  if (backToBackGrowth === 0) return backToBack;
  const level = 1 + ln(1 + backToBackGrowth * b);
  const whole = Math.floor(level);
  return backToBack * (b === 1 ? whole : whole + (1 + level - whole) / 3);
}

/** A clear's rows before the extras. `b` and `c` are as in `Attack`, and `spin` indexes `SPINS`. */
export function attackOf(
  attack: Attack,
  lines: number,
  spin: number,
  b: number,
  c: number,
  multiplier: number,
): number {
  const table = spin === 0 ? attack.lines : spin === 1 ? attack.miniSpin : attack.fullSpin;
  let rows = table[lines]! + entryAt(attack.combo, c);
  if (b >= 1) rows += backToBackBonus(attack, b);
  rows *= 1 + attack.comboFactor * c;
  if (c >= 2 && attack.comboMinimum > 0) rows = Math.max(rows, ln(1 + attack.comboMinimum * c));
  return Math.min(rows * multiplier + SLACK, MAX_ATTACK) | 0;
}
