import type { RuleSetName } from "@x/tetris-engine";
import * as v from "valibot";
import type { GameMode } from "../game/choices.js";
import { clock } from "../screen/text.js";
import { check, notAnArray, refuseNewer } from "./json-file.js";

export const PLACES = 10;
export const NOBODY = "---";
const VERSION = 1;
const OLDER_FILES_TABLE = "classic/marathon";

/** One place in a top ten. A score from the older, bare-array file has only `name` and `score`. */
export interface HighScore {
  /** The player's initials, exactly as stored. */
  readonly name: string;
  /** The points scored. */
  readonly score: number;
  /** The lines cleared. */
  readonly lines?: number;
  /** The level reached. */
  readonly level?: number;
  /** The time played, in milliseconds. A sprint is ranked by this. */
  readonly timeMs?: number;
  /** When the game ended, in ISO 8601. */
  readonly date?: string;
  /** The replay's file. */
  readonly replay?: string;
}

/** The top tens by name, such as `"classic/marathon"`, each best first and without its empty places. */
export type HighScoreTables = Readonly<Record<string, readonly HighScore[]>>;

export function tableName({ rules, mode }: { rules: RuleSetName; mode: GameMode }): string {
  return `${rules}/${mode}`;
}

export function ranksByTime(table: string): boolean {
  return table.endsWith("/sprint");
}

/** What a table ranks by: a time or points. An empty place shows zero. */
export function resultText(table: string, score: HighScore | undefined): string {
  if (!ranksByTime(table)) return String(score?.score ?? 0);
  return score?.timeMs === undefined ? "-:--.--" : clock(score.timeMs, 2);
}

function compare(table: string, a: HighScore, b: HighScore): number {
  const never = Number.MAX_SAFE_INTEGER;
  return ranksByTime(table) ? (a.timeMs ?? never) - (b.timeMs ?? never) : b.score - a.score;
}

/**
 * The place, from 1, that a score would take, or null. It must beat tenth place to enter, and
 * then goes above an equal older one.
 */
export function rankOf(tables: HighScoreTables, table: string, score: HighScore): number | null {
  const scores = tables[table] ?? [];
  const tenth = scores[PLACES - 1] ?? { name: NOBODY, score: 0 };
  if (compare(table, score, tenth) >= 0) return null;
  return 1 + scores.filter((other) => compare(table, other, score) < 0).length;
}

export function withScore(
  tables: HighScoreTables,
  table: string,
  score: HighScore,
): HighScoreTables {
  const rank = rankOf(tables, table, score);
  if (rank === null) return tables;
  return {
    ...tables,
    [table]: (tables[table] ?? []).toSpliced(rank - 1, 0, score).slice(0, PLACES),
  };
}

const notACount = ({ received }: v.BaseIssue<unknown>) =>
  `expected a whole number, got ${received}`;
const count = v.pipe(v.number(notACount), v.safeInteger(notACount), v.minValue(0, notACount));
// The older file spells its scores as strings.
const countOrDigits = v.pipe(
  v.unknown(),
  v.transform((value) =>
    typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value,
  ),
  count,
);
const scoreList = v.array(
  v.object({
    name: v.string(),
    score: countOrDigits,
    lines: v.optional(count),
    level: v.optional(count),
    timeMs: v.optional(count),
    date: v.optional(v.string()),
    replay: v.optional(v.string()),
  }),
);
const scoreFile = v.object({
  version: v.literal(VERSION),
  tables: v.pipe(notAnArray, v.record(v.string(), scoreList)),
});

export function parseTables(json: unknown): HighScoreTables {
  refuseNewer(json, VERSION);
  const tables = Array.isArray(json)
    ? { [OLDER_FILES_TABLE]: check(scoreList, json, "invalid-scores") }
    : check(scoreFile, json, "invalid-scores").tables;
  return Object.fromEntries(
    Object.entries(tables).map(([table, scores]) => [
      table,
      scores
        .filter(({ name, score }) => name !== NOBODY || score > 0)
        .sort((a, b) => compare(table, a, b))
        .slice(0, PLACES),
    ]),
  );
}

/** What the score file holds: every table is filled up to ten places. */
export function tablesToJson(tables: HighScoreTables): unknown {
  const all: HighScoreTables = { [OLDER_FILES_TABLE]: [], ...tables };
  const filled = Object.entries(all).map(
    ([table, scores]) =>
      [
        table,
        Array.from({ length: PLACES }, (_, i) => scores[i] ?? { name: NOBODY, score: 0 }),
      ] as const,
  );
  return { version: VERSION, tables: Object.fromEntries(filled) };
}
