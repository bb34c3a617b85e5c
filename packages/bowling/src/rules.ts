import { invalidOption, isObject, isWhole } from "./error.js";

/** The name of a rule set. */
export type RuleName = "ten-pin" | "world" | "candlepin" | "duckpin" | "five-pin";

/** The rules that a game is played under. */
export interface Options {
  /** The rule set. The default is `ten-pin`. */
  readonly rules?: RuleName;
  /** 7, 8 or 9: a first ball that fells this many pins is a strike. Not for five-pin. */
  readonly noTap?: number;
}

/** All that differs between the games. */
export interface RuleSet {
  /** What each pin is worth, from pin 1. */
  readonly pinValues: readonly number[];
  /** What a full rack is worth. */
  readonly rack: number;
  readonly ballsPerFrame: number;
  /** Whether bonuses come from later balls. If not, a frame's first ball stands in for them. */
  readonly bonusBalls: boolean;
  /** What a foul takes off the game. Where that is 0, the foul's pins are set up again instead. */
  readonly foulPenalty: number;
}

/** Options that have been checked, with their rule set. */
export interface Rules extends RuleSet {
  readonly name: RuleName;
  readonly noTap: number | undefined;
}

const TEN_PINS = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1];
const FIVE_PINS = [2, 3, 5, 3, 2];

// prettier-ignore
const RULE_SETS: Readonly<Record<RuleName, RuleSet>> = {
  "ten-pin":  { pinValues: TEN_PINS,  rack: 10, ballsPerFrame: 2, bonusBalls: true,  foulPenalty: 0 },
  world:      { pinValues: TEN_PINS,  rack: 10, ballsPerFrame: 2, bonusBalls: false, foulPenalty: 0 },
  candlepin:  { pinValues: TEN_PINS,  rack: 10, ballsPerFrame: 3, bonusBalls: true,  foulPenalty: 0 },
  duckpin:    { pinValues: TEN_PINS,  rack: 10, ballsPerFrame: 3, bonusBalls: true,  foulPenalty: 0 },
  "five-pin": { pinValues: FIVE_PINS, rack: 15, ballsPerFrame: 3, bonusBalls: true,  foulPenalty: 15 },
};

/**
 * The names of the rule sets, for a menu.
 *
 * @example
 * ```ts
 * import { RULE_NAMES } from "@x/bowling";
 *
 * console.log(RULE_NAMES.join(" ")); // => ten-pin world candlepin duckpin five-pin
 * ```
 */
export const RULE_NAMES = Object.keys(RULE_SETS) as readonly RuleName[];

export const FRAMES = 10;

/** Whether the pins are the ten of the triangle, worth one each. */
export function hasTenPins(rules: RuleSet): boolean {
  return rules.pinValues === TEN_PINS;
}

export function resolveRules(options: unknown = {}): Rules {
  if (!isObject(options)) throw invalidOption("options", "an object", options);
  const { rules = "ten-pin", noTap } = options;
  const name = RULE_NAMES.find((known) => known === rules);
  if (!name) throw invalidOption("rules", `one of ${RULE_NAMES.join(", ")}`, rules);
  const set = RULE_SETS[name];
  if (noTap !== undefined) {
    if (!hasTenPins(set)) throw invalidOption("noTap", `none in ${name}`, noTap);
    if (!isWhole(noTap, 7, 9)) throw invalidOption("noTap", "7, 8 or 9", noTap);
  }
  // Spelled out, since a spread costs more than scoring a game.
  const { pinValues, rack, ballsPerFrame, bonusBalls, foulPenalty } = set;
  return { name, noTap, pinValues, rack, ballsPerFrame, bonusBalls, foulPenalty };
}
