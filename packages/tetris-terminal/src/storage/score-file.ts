import * as v from "valibot";
import { compare, type HighScoreTables, NOBODY, PLACES } from "../model/high-scores.js";
import { check, notAnArray, refuseNewer } from "./json-file.js";

const VERSION = 1;
const OLDER_FILES_TABLE = "classic/marathon";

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
