import { isRecord } from "../errors/check.js";
import { checkRules, parseRules } from "./parse-rules.js";
import { deepFreeze, RULE_SET_NAMES, RULE_SETS } from "./rule-sets.js";
import type { RuleChanges, Rules, RuleSetName } from "./rules.js";
import { compileTables, type Tables } from "./tables.js";

/** Only frozen rules are keys, so an entry can't go stale. */
const compiled = new WeakMap<object, Tables>();
const builtIn = new Map<string, Tables>();

function register(frozen: Rules): Tables {
  const tables = compileTables(frozen);
  compiled.set(frozen, tables);
  return tables;
}

function tablesNamed(name: unknown): Tables {
  const known = checkRules.oneOf(name, "rules", RULE_SET_NAMES);
  const tables = builtIn.get(known) ?? register(RULE_SETS[known]);
  builtIn.set(known, tables);
  return tables;
}

/** The tables of a rule set, given as a name or as data. Unchecked data is checked and copied. */
export function tablesOf(rules: unknown): Tables {
  if (!isRecord(rules)) return builtIn.get(rules as string) ?? tablesNamed(rules);
  const tables = compiled.get(rules);
  if (tables) return tables;
  const name = RULE_SET_NAMES.find((known) => Object.is(RULE_SETS[known], rules));
  return name ? tablesNamed(name) : register(deepFreeze(parseRules(rules)));
}

/** Lays `changes` over `base`, `depth` levels of objects deep. */
function merge(base: unknown, changes: unknown, depth: number): unknown {
  if (changes === undefined) return base;
  if (depth === 0 || !isRecord(base) || !isRecord(changes)) return changes;
  const changed = Object.keys(changes).map((key) => [
    key,
    merge(base[key], changes[key], depth - 1),
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

/**
 * Makes a rule set from another. The result is checked, frozen and compiled once, so games start
 * from it as cheaply as from a name.
 *
 * @throws {@link TetrisError} `invalid-rules`, naming the field at fault.
 * @example
 * ```ts
 * import { deriveRules, Game } from "@x/tetris-engine";
 *
 * const narrow = deriveRules("guideline", { width: 4, halfTurns: true, scoring: { combo: 100 } });
 * console.log(new Game({ rules: narrow }).rows()[0]); // => ....
 * ```
 */
export function deriveRules(base: RuleSetName | Rules, changes: RuleChanges): Rules {
  if (!isRecord(changes)) checkRules.expected("an object", changes, "changes");
  return tablesOf(merge(tablesOf(base).rules, changes, 2)).rules;
}
