import { invalidOption, isObject, isWhole } from "../error.js";

/** How a league works out handicaps. */
export interface HandicapOptions {
  /** The average that needs no handicap. The default is 220. */
  readonly basis?: number;
  /** How much of the difference is given, as a whole percentage. The default is 90. */
  readonly percent?: number;
  /** Whether an average above the basis gives a negative handicap, rather than 0. */
  readonly negative?: boolean;
}

/** Divides whole numbers and drops the fraction, with no rounding on the way. */
export function quotient(dividend: number, divisor: number): number {
  return (dividend - (dividend % divisor)) / divisor + 0;
}

export function resolveHandicap(options: HandicapOptions): Required<HandicapOptions> {
  const given: unknown = options;
  if (!isObject(given)) throw invalidOption("options", "an object", options);
  const { basis = 220, percent = 90, negative = false } = given;
  if (!isWhole(basis, 0, 450)) throw invalidOption("basis", "a whole number from 0 to 450", basis);
  if (!isWhole(percent, 0, 100)) {
    throw invalidOption("percent", "a whole number from 0 to 100", percent);
  }
  if (typeof negative !== "boolean") throw invalidOption("negative", "true or false", negative);
  return { basis, percent, negative };
}

/**
 * The pins added to each game of a bowler with this average.
 *
 * @example
 * ```ts
 * import { handicap } from "@x/bowling/league";
 *
 * console.log(handicap(147, { basis: 200, percent: 90 })); // => 47
 * ```
 */
export function handicap(average: number, options: HandicapOptions = {}): number {
  const { basis, percent, negative } = resolveHandicap(options);
  if (!isWhole(average, -450, 450)) throw invalidOption("average", "a whole average", average);
  return average > basis && !negative ? 0 : quotient((basis - average) * percent, 100);
}
