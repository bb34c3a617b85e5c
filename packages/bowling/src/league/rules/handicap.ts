import { invalidOption, isObject, isWhole } from "../../error.js";

/** How a league works out handicaps. */
export interface HandicapOptions {
  /** The average that needs no handicap. The default is 220. */
  readonly basis?: number;
  /**
   * How much of the difference is given: 0, or from 1 to 100. It needn't be whole, and `200 / 3`
   * is exactly two thirds. The default is 90.
   */
  readonly percent?: number;
  /** Whether an average above the basis gives a negative handicap, rather than 0. */
  readonly negative?: boolean;
  /** The most that a handicap can be. There is no cap by default. */
  readonly maxHandicap?: number;
}

/** Options that have been checked, with the percentage as a fraction of whole numbers. */
export interface Handicapping extends HandicapOptions {
  readonly basis: number;
  readonly percent: number;
  readonly negative: boolean;
  readonly fraction: readonly [numerator: number, denominator: number];
}

const MAX_DENOMINATOR = 10_000;

/** Divides whole numbers and drops the fraction, with no rounding on the way. */
export function quotient(dividend: number, divisor: number): number {
  return (dividend - (dividend % divisor)) / divisor + 0;
}

/** The simplest fraction that a percentage stands for. One under 1 is taken for a slip, as 0.9. */
export function fractionOf(percent: unknown): [number, number] | undefined {
  if (typeof percent !== "number" || !(percent === 0 || (percent >= 1 && percent <= 100))) return;
  for (let denominator = 1; denominator <= MAX_DENOMINATOR; denominator++) {
    const numerator = Math.round(percent * denominator);
    // 200 / 3 and 2 / 3 * 100 differ in their last bit.
    if (Math.abs(numerator / denominator - percent) < 1e-12) return [numerator, denominator];
  }
  return undefined;
}

export const PERCENT = "0, or from 1 to 100 with at most four decimals";

export function resolveHandicap(options: HandicapOptions): Handicapping {
  const given: unknown = options;
  if (!isObject(given)) throw invalidOption("options", "an object", options);
  const { basis = 220, percent = 90, negative = false, maxHandicap } = options;
  if (!isWhole(basis, 0, 450)) throw invalidOption("basis", "a whole number from 0 to 450", basis);
  const fraction = fractionOf(percent);
  if (!fraction) throw invalidOption("percent", PERCENT, percent);
  if (typeof negative !== "boolean") throw invalidOption("negative", "true or false", negative);
  if (maxHandicap !== undefined && !isWhole(maxHandicap, 0, 9999)) {
    throw invalidOption("maxHandicap", "a whole number from 0 to 9999", maxHandicap);
  }
  return { basis, percent, negative, maxHandicap, fraction };
}

/** The handicap of a bowler's average, or of a team's against a team's basis. */
export function handicapOf(average: number, terms: Handicapping, basis = terms.basis): number {
  if (average > basis && !terms.negative) return 0;
  const [numerator, denominator] = terms.fraction;
  const pins = quotient((basis - average) * numerator, 100 * denominator);
  return Math.min(pins, terms.maxHandicap ?? pins);
}

/** A sentence for the foot of a report. `basis` is a team's, if that is what counts. */
export function describeHandicap(
  terms: Handicapping,
  basis: string | number = terms.basis,
): string {
  const { percent, maxHandicap, fraction } = terms;
  const [numerator, denominator] = fraction;
  const isDecimal = MAX_DENOMINATOR % denominator === 0;
  const share = isDecimal
    ? percent
    : `${Math.floor(percent)} ${numerator % denominator}/${denominator}`;
  const cap = maxHandicap === undefined ? "" : `, and at most ${maxHandicap}`;
  return `Handicap is ${share}% of ${basis}${cap}.`;
}

/**
 * The pins added to each game of a bowler with this average.
 *
 * @example
 * ```ts
 * import { handicap } from "@x/bowling/league";
 *
 * console.log(handicap(147, { basis: 200, percent: 90 })); // => 47
 * console.log(handicap(130, { basis: 190, percent: 200 / 3, maxHandicap: 50 })); // => 40
 * ```
 */
export function handicap(average: number, options: HandicapOptions = {}): number {
  const terms = resolveHandicap(options);
  if (!isWhole(average, -450, 450)) throw invalidOption("average", "a whole average", average);
  return handicapOf(average, terms);
}
