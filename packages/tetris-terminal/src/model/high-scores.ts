import type { RuleSetName } from "@x/tetris-engine";
import type { GameMode } from "./choices.js";
import { clock } from "./text.js";

export const PLACES = 10;
export const NOBODY = "---";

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
  /** The time played, in milliseconds. A sprint or a dig race is ranked by this. */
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
  return /\/(sprint|dig)$/.test(table);
}

/** What a table ranks by: a time or points. An empty place shows zero. */
export function resultText(table: string, score: HighScore | undefined): string {
  if (!ranksByTime(table)) return String(score?.score ?? 0);
  return score?.timeMs === undefined ? "-:--.--" : clock(score.timeMs, 2);
}

/** Sorts the better score first. */
export function compare(table: string, a: HighScore, b: HighScore): number {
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
