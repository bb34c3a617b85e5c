// A set of pins is a bit mask, with pin 1 in bit 0.
import { invalidOption, isWhole } from "./error.js";

/** The mask of a list of pin numbers, or undefined unless they are distinct pins of the rack. */
export function toMask(pins: unknown, pinCount: number): number | undefined {
  if (!Array.isArray(pins)) return undefined;
  let mask = 0;
  for (const pin of pins) {
    if (!isWhole(pin, 1, pinCount) || mask & (1 << (pin - 1))) return undefined;
    mask |= 1 << (pin - 1);
  }
  return mask;
}

export function toPins(mask: number): number[] {
  const pins = [];
  for (let pin = 1; mask >> (pin - 1); pin++) if ((mask >> (pin - 1)) & 1) pins.push(pin);
  return pins;
}

export function valueOf(mask: number, pinValues: readonly number[]): number {
  return pinValues.reduce((sum, value, bit) => sum + value * ((mask >> bit) & 1), 0);
}

/** Whether balls of these values could be bowled in turn at the pins of `mask`. */
export function canFell(
  mask: number,
  [value, ...later]: readonly number[],
  pinValues: readonly number[],
): boolean {
  if (value === undefined) return true;
  for (let fallen = mask; ; fallen = (fallen - 1) & mask) {
    if (valueOf(fallen, pinValues) === value && canFell(mask ^ fallen, later, pinValues)) {
      return true;
    }
    if (fallen === 0) return false;
  }
}

/** Where each pin stands, on the seven columns that the bowler sees. */
const COLUMNS = [3, 2, 4, 1, 3, 5, 0, 2, 4, 6];

/** A pin, then the two that stand side by side behind it. */
// prettier-ignore
const TRIANGLES = [[1, 2, 3], [2, 4, 5], [3, 5, 6], [4, 7, 8], [5, 8, 9], [6, 9, 10]] as const;

export function isSplitMask(mask: number): boolean {
  const stands = (pin: number) => (mask >> (pin - 1)) & 1;
  if (stands(1)) return false;
  const columns = COLUMNS.reduce((all, column, bit) => all | (stands(bit + 1) << column), 0);
  // Adding the lowest bit clears one unbroken run of columns. Any that survive lie past a gap.
  const hasGap = ((columns + (columns & -columns)) & columns) !== 0;
  return hasGap || TRIANGLES.some(([ahead, a, b]) => !stands(ahead) && stands(a) && stands(b));
}

/**
 * Whether the pins that a first ball left, numbered 1 to 10, are a split.
 *
 * @example
 * ```ts
 * import { isSplit } from "@x/bowling";
 *
 * console.log(isSplit([7, 10]), isSplit([5, 6]), isSplit([2, 8])); // => true true false
 * ```
 */
export function isSplit(standing: readonly number[]): boolean {
  const mask = toMask(standing, 10);
  if (mask === undefined) throw invalidOption("standing", "distinct pins from 1 to 10", standing);
  return isSplitMask(mask);
}
