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
  /** The no-tap threshold of a record without `game`, if it had one. */
  readonly noTap?: number;
  /** The team that it was bowled for. */
  readonly team?: string;
  /** The team that it was bowled against. */
  readonly opponent?: string;
  /** What the games of one match have in common that week, such as `3` or `Cats vs Heads`. */
  readonly match?: string;
  /** The lane or the pair of lanes, such as `3` or `3-4`. */
  readonly lanes?: string;
  /** The week of the season. */
  readonly week?: number;
  /** Which game of the night it was, from 1. */
  readonly gameNumber?: number;
  /** The bowler's place in the line-up, from 1. */
  readonly position?: number;
  /** The average that the bowler came with. */
  readonly enteringAverage?: number;
  /** The pins that were added to this game. The score is without them. */
  readonly handicap?: number;
  /**
   * Nobody bowled a `blind` or `vacant` game: the first is an absent member's, and the second an
   * empty place's. Such a record needs no score, and has `recordedTotal` if it was given one.
   */
  readonly status?: "blind" | "vacant" | "substitute";
  /** Marks a Baker game, and gives the bowler of each frame. It is empty if they aren't known. */
  readonly frameBowlers?: readonly string[];
}

/**
 * A record that may have an app's own fields too. One with the name of a league's field, but with
 * another kind of value, such as `team: 3` or `status: "done"`, is ignored.
 */
export type AppRecord =
  | GameRecord
  | Pick<GameRecord, "bowler" | "date" | "startsSeries" | "game" | "recordedTotal" | "rules">;

type Check = readonly [expected: string, passes: (value: unknown) => boolean];

const TEXT: Check = ["text", (value) => typeof value === "string"];
const between = (min: number, max: number): Check => [
  `a whole number from ${min} to ${max}`,
  (value) => isWhole(value, min, max),
];

/** What each of the fields that only a league needs may hold. */
export const LEAGUE_FIELDS = {
  team: TEXT,
  opponent: TEXT,
  match: TEXT,
  lanes: TEXT,
  noTap: between(7, 9),
  week: between(0, 9999),
  gameNumber: between(1, 9999),
  position: between(1, 99),
  enteringAverage: between(0, 450),
  handicap: between(-450, 450),
  status: [
    "blind, vacant or substitute",
    (value) => value === "blind" || value === "vacant" || value === "substitute",
  ],
  frameBowlers: [
    "a list of names",
    (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
  ],
} satisfies Partial<Record<keyof GameRecord, Check>>;

const CHECKED_FIELDS = Object.entries<Check>({ bowler: TEXT, date: TEXT, ...LEAGUE_FIELDS });

/** Whether a record stands for a game that nobody bowled. */
export function isAbsence({ status }: Pick<GameRecord, "status">): boolean {
  return status === "blind" || status === "vacant";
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
  for (const [key, [expected, passes]] of CHECKED_FIELDS) {
    const value = given[key] ?? null;
    if (value !== null && !passes(value)) throw fault(`.${key}`, expected, value);
  }
  const { game, recordedTotal, rules } = record;
  if (game) {
    if (!Number.isInteger(recordedTotal ?? 0)) {
      throw fault(".recordedTotal", "a whole number", recordedTotal);
    }
    const scorer = follow(game, `${path}.game`);
    return { total: scorer.total(), complete: scorer.isOver() };
  }
  if (isAbsence(record) && (recordedTotal ?? null) === null) return { total: 0, complete: false };
  const most = perfectScore(resolveRules({ rules }));
  if (isWhole(recordedTotal, 0, most)) return { total: recordedTotal, complete: true };
  throw fault(".recordedTotal", `a score from 0 to ${most}, as there is no game`, recordedTotal);
}

const LEAGUE_CHECKS = Object.entries<Check>(LEAGUE_FIELDS);

function withoutAppFields(record: GameRecord): GameRecord {
  const given: unknown = record;
  if (!isObject(given)) return record;
  const present = LEAGUE_CHECKS.filter(([key]) => given[key] !== undefined);
  const ours = present.filter(([key, [, passes]]) => passes(given[key]));
  if (ours.length === present.length) return record;
  // The fields are read by name, as they may be a class's getters.
  const { bowler, date, startsSeries, game, recordedTotal, rules } = record;
  const league = Object.fromEntries(ours.map(([key]) => [key, given[key]]));
  return { bowler, date, startsSeries, game, recordedTotal, rules, ...league };
}

/** The records without the fields that an app means something else by. It checks nothing else. */
export function plainRecords(records: readonly AppRecord[]): GameRecord[] {
  const given: unknown = records;
  if (!Array.isArray(given)) throw invalidOption("records", "an array", records);
  return Array.from(records, withoutAppFields);
}

/** Text as it is compared and shown: composed, trimmed, and with plain single spaces. */
export function tidy(text: string): string {
  // Most names are plain already, and a large file has millions.
  if (!/[^ -~]|^ | $| {2}/.test(text)) return text;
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
