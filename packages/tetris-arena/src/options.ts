import { TetrisError } from "@x/tetris-engine";
import * as v from "valibot";

export const integer = (min: number, max: number) =>
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
    `expected an integer from ${min} to ${max}`,
  );

/** @param name - The place to blame when no part of the value is at fault. */
export function checkValue(schema: v.GenericSchema, value: unknown, name: string): void {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  if (!issue) return;
  const cause = issue.expected === "never" ? "there is no such option" : issue.message;
  throw new TetrisError("invalid-option", `${v.getDotPath(issue) ?? name}: ${cause}`);
}

/** Refuses options that have a wrong value or an unknown key. */
export function checkOptions(entries: v.ObjectEntries, options: unknown): void {
  checkValue(v.partial(v.strictObject(entries)), options, "options");
}

const MAX_GAMES = 1_000_000;
const MAX_TIME_MS = 86_400_000;

export const COMMAND = v.message(
  v.pipe(v.string(), v.regex(/\S/), v.excludes("\0")),
  "expected a command",
);

/** The options that say how long a bot has. */
export const TIMES = { thinkMs: integer(0, MAX_TIME_MS), timeLimitMs: integer(1, MAX_TIME_MS) };

/** The options that a run and a match share. */
export const SERIES = {
  rules: v.unknown(),
  games: integer(1, MAX_GAMES),
  seed: integer(0, 2 ** 32 - 1),
  maxPieces: v.union(
    [v.literal(Infinity), integer(1, Number.MAX_SAFE_INTEGER)],
    "expected a positive integer or Infinity",
  ),
  jobs: integer(1, 256),
  onProgress: v.function("expected a function"),
  signal: v.instance(AbortSignal, "expected an AbortSignal"),
};

/** The seed of each game. No two series with different seeds share a game. */
export const seedsOf = (seed: number, games: number) =>
  Array.from({ length: games }, (_, index) => seed * MAX_GAMES + index);
