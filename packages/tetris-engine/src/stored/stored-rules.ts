import { isRecord } from "../errors/check.js";
import { deriveRules, tablesOf } from "../rules/derive-rules.js";
import { checkRules } from "../rules/parse-rules.js";
import { RULE_SET_NAMES, RULE_SETS } from "../rules/rule-sets.js";
import type { RuleChanges, Rules, RuleSetName } from "../rules/rules.js";
import { canonicalJson } from "./checksum.js";

/** A rule set as snapshots and replays hold it: a name, or a name and how it differs. */
export type StoredRules =
  | RuleSetName
  | {
      /** The built-in rule set that it is nearest to. */
      readonly base: RuleSetName;
      /** The fields that differ. */
      readonly changes: RuleChanges;
    };

/** Finding the nearest base costs more than the rest of a snapshot, and rules never change. */
const alreadyStored = new WeakMap<Rules, StoredRules>();

export function storeRules(rules: Rules): StoredRules {
  const stored = alreadyStored.get(rules) ?? differenceFromBuiltIn(rules);
  alreadyStored.set(rules, stored);
  return stored;
}

function differenceFromBuiltIn(rules: Rules): StoredRules {
  const name = RULE_SET_NAMES.find((known) => RULE_SETS[known] === rules);
  if (name) return name;
  const candidates = RULE_SET_NAMES.map((base) => {
    const keys = Object.keys({ ...rules, ...RULE_SETS[base] }) as (keyof Rules)[];
    const differing = keys
      .filter((key) => canonicalJson(rules[key]) !== canonicalJson(RULE_SETS[base][key]))
      .map((key) => [key, rules[key] ?? null]);
    return { base, changes: Object.fromEntries(differing) as RuleChanges };
  });
  const size = (stored: object) => JSON.stringify(stored).length;
  return candidates.reduce((best, other) => (size(other) < size(best) ? other : best));
}

/** Compares unchecked input with valid JSON, whose size bounds the work. */
function isSame(valid: unknown, given: unknown): boolean {
  if (typeof valid !== "object" || valid === null) return valid === given;
  if (!(Array.isArray(valid) ? Array.isArray(given) : isRecord(given))) return false;
  const entries = Object.entries(valid);
  const other = given as Record<string, unknown>;
  const hasSameKeys = Object.keys(other).length === entries.length;
  return hasSameKeys && entries.every(([key, value]) => isSame(value, other[key]));
}

/** Rollback and a bot's thread restore one game again and again, and deriving rules is slow. */
let lastDerived: Rules | undefined;

export function parseStoredRules(stored: unknown): Rules {
  if (!isRecord(stored)) return tablesOf(stored).rules;
  if (lastDerived && isSame(storeRules(lastDerived), stored)) return lastDerived;
  const { base, changes } = checkRules.object(stored, "rules", ["base", "changes"]);
  const name = checkRules.oneOf(base, "rules.base", RULE_SET_NAMES);
  return (lastDerived = deriveRules(name, changes as RuleChanges));
}
