import { BowlingError, invalidOption, isObject, isWhole, quote } from "./error.js";
import { follow, type Game } from "./game.js";
import { resolveRules, type RuleName, type Rules } from "./rules.js";

/** A game as a league keeps it. `/read` makes records, and `/league` and `/sheet` take them. */
export interface GameRecord {
  /** Who bowled it. */
  readonly bowler?: string | null;
  /** The day or week, as written. Games of one series have the same. */
  readonly date?: string | null;
  /** Whether a new series starts with this game. It parts series where dates don't. */
  readonly startsSeries?: boolean;
  /** The balls, unless only the total was kept. */
  readonly game?: Game | null;
  /** The total that somebody wrote down. Without `game`, it is the score. */
  readonly recordedTotal?: number | null;
  /** The rule set of a record without `game`. The default is `ten-pin`. */
  readonly rules?: RuleName;
}

export function perfectScore(rules: Rules): number {
  return 30 * rules.rack;
}

/** Checks a record, and gives its score and whether that is final. */
export function resultOf(record: GameRecord, path: string): { total: number; complete: boolean } {
  const fault = (key: string, expected: string, value: unknown) =>
    new BowlingError("invalid-game", `${path}${key}: expected ${expected}, not ${quote(value)}`);
  const given: unknown = record;
  if (!isObject(given)) throw fault("", "an object", record);
  for (const key of ["bowler", "date"]) {
    if (typeof (given[key] ?? "") !== "string") throw fault(`.${key}`, "text", given[key]);
  }
  const { game, recordedTotal, rules } = record;
  if (game) {
    if (!Number.isInteger(recordedTotal ?? 0)) {
      throw fault(".recordedTotal", "a whole number", recordedTotal);
    }
    const scorer = follow(game, `${path}.game`);
    return { total: scorer.total(), complete: scorer.isOver() };
  }
  const most = perfectScore(resolveRules({ rules }));
  if (isWhole(recordedTotal, 0, most)) return { total: recordedTotal, complete: true };
  throw fault(".recordedTotal", `a score from 0 to ${most}, as there is no game`, recordedTotal);
}

export function checkRecords(records: readonly GameRecord[]): void {
  const given: unknown = records;
  if (!Array.isArray(given)) throw invalidOption("records", "an array", records);
  for (const [index, record] of records.entries()) resultOf(record, `records[${index}]`);
}

/** Text as it is compared and shown: composed, trimmed, and with plain single spaces. */
export function tidy(text: string): string {
  return text
    .replace(/[\0\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

/** The same for every spelling of one bowler's name. */
export function nameKey(name: string | null | undefined): string {
  return tidy(name ?? "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\.$/, "");
}
