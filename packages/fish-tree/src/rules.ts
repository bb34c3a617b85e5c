import { isRecord, mismatch } from "./check.js";
import type { FishErrorCode } from "./error.js";

/**
 * A rule set: `course` is the variant of Northeastern's Software Development course, and `retail`
 * is the game in the box.
 */
export type RuleName = "course" | "retail";

/** The names of the rule sets. The first is the default. */
export const RULE_NAMES: readonly RuleName[] = Object.freeze(["course", "retail"]);

/** All that differs between the rule sets. */
export interface Rules {
  /** The most fish that a tile may have for a penguin to be placed on it. */
  readonly maxPlacementFish: number;
  /** Whether each player also takes the tiles under its penguins when the game ends. */
  readonly collectsLastTiles: boolean;
  /** Whether equal fish go to the player with more tiles. */
  readonly tilesBreakTies: boolean;
}

const RULES: Readonly<Record<RuleName, Rules>> = {
  course: Object.freeze({ maxPlacementFish: 5, collectsLastTiles: false, tilesBreakTies: false }),
  retail: Object.freeze({ maxPlacementFish: 1, collectsLastTiles: true, tilesBreakTies: true }),
};

/** Checks the name of a rule set. Left out, it is the course's. */
export function parseRuleName(json: unknown, code: FishErrorCode, path: string): RuleName {
  const name = json === undefined ? "course" : RULE_NAMES.find((known) => known === json);
  if (name === undefined) throw mismatch(code, path, `one of ${RULE_NAMES.join(", ")}`, json);
  return name;
}

/**
 * The rules that a state is played by.
 *
 * @example
 * ```ts
 * import { createState, rulesOf } from "@x/fish-tree";
 *
 * const state = createState([[1, 2]], 2, { rules: "retail" });
 * console.log(rulesOf(state).collectsLastTiles); // => true
 * ```
 */
export function rulesOf(state: { readonly rules?: RuleName }): Rules {
  if (!isRecord(state)) throw mismatch("invalid-state", "state", "{ players, board }", state);
  return RULES[parseRuleName(state.rules, "invalid-state", "rules")];
}
