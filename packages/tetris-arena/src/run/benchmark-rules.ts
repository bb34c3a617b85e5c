import { deriveRules, type Rules, type RuleSetName } from "@x/tetris-engine";
import * as v from "valibot";
import { checkOptions, integer } from "../options.js";

/** The ways in which benchmarks vary a rule set. */
export interface BenchmarkOptions {
  /** The rule set to start from. The default is `"guideline"`. */
  readonly rules?: RuleSetName | Rules;
  /** The rows of the field, from 4 to 40. Pieces then appear just above it. */
  readonly height?: number;
  /** Where the pieces come from. */
  readonly randomizer?: Rules["randomizer"];
  /** How many coming pieces are shown. With 0 there is no hold either. */
  readonly preview?: number;
}

const OPTIONS = {
  rules: v.unknown(),
  height: integer(4, 40),
  randomizer: v.unknown(),
  preview: integer(0, 10),
};

/** Room above the field for a new piece to turn. */
const MIN_HIDDEN_ROWS = 4;

/**
 * The rule set that `tetris bot` plays for its flags of the same names.
 *
 * @throws {@link TetrisError} `invalid-option` or `invalid-rules`.
 * @example
 * ```ts
 * import { benchmarkRules } from "@x/tetris-arena";
 *
 * const rules = benchmarkRules({ height: 10, randomizer: "uniform", preview: 0 });
 * console.log(rules.height, rules.hold); // => 10 false
 * ```
 */
export function benchmarkRules(options: BenchmarkOptions = {}): Rules {
  checkOptions(OPTIONS, options);
  const { rules = "guideline", height, randomizer, preview } = options;
  const base = deriveRules(rules, {
    randomizer,
    previews: preview,
    ...(preview === 0 && { hold: false }),
  });
  if (height === undefined) return base;
  const spawnRows = Object.values(base.shapes).flatMap(([cells]) => cells!.map(([, y]) => y));
  const hiddenRows = Math.max(base.hiddenRows, MIN_HIDDEN_ROWS);
  return deriveRules(base, { height, hiddenRows, spawn: { dy: -Math.min(...spawnRows) } });
}
