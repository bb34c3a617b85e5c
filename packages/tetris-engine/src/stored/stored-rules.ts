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

export function storeRules(rules: Rules): StoredRules {
  const name = RULE_SET_NAMES.find((known) => RULE_SETS[known] === rules);
  if (name) return name;
  const candidates = RULE_SET_NAMES.map((base) => {
    const differing = Object.entries(rules).filter(
      ([key, value]) => canonicalJson(value) !== canonicalJson(RULE_SETS[base][key as keyof Rules]),
    );
    return { base, changes: Object.fromEntries(differing) };
  });
  const size = (stored: object) => JSON.stringify(stored).length;
  return candidates.reduce((best, other) => (size(other) < size(best) ? other : best));
}

export function parseStoredRules(stored: unknown): Rules {
  if (!isRecord(stored)) return tablesOf(stored).rules;
  const { base, changes } = checkRules.object(stored, "rules", ["base", "changes"]);
  return deriveRules(checkRules.oneOf(base, "rules.base", RULE_SET_NAMES), changes as RuleChanges);
}
