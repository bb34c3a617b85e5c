// The options that several functions share. Each schema's message says what it expects.
import { availableParallelism } from "node:os";
import { DEFAULT_TIME_LIMIT_MS } from "@x/fish-player-api";
import { FishError, RULE_NAMES } from "@x/fish-tree";
import * as v from "valibot";

export type Checked<Entries extends v.ObjectEntries> = v.InferOutput<
  v.StrictObjectSchema<Entries, string>
>;

/** Fills in the defaults. A misspelt name is refused, as it would pass for one left out. */
export function checkOptions<Entries extends v.ObjectEntries>(
  entries: Entries,
  options: unknown,
): Checked<Entries> {
  const result = v.safeParse(v.strictObject(entries, "an object"), options, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  let cause = `expected ${issue.message}, got ${issue.received.slice(0, 80)}`;
  if (issue.path?.at(-1)?.origin === "key") {
    cause = issue.expected === "never" ? "unknown option" : "missing";
  }
  throw new FishError("invalid-option", `${v.getDotPath(issue) ?? "options"}: ${cause}`);
}

export function wholeNumber(min: number, max: number) {
  const message = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** The upper limit is the longest delay that a timer can take. */
export const delay = (byDefault: number) => v.nullish(wholeNumber(1, 2 ** 31 - 1), byDefault);

export const text = v.string("a string");

export const callback = v.nullish(v.function("a function"));

export const signal = v.nullish(v.instance(AbortSignal, "an AbortSignal"));

export const playerNames = v.array(text, 'an array of names, such as "greedy"');

export const twoToFourPlayers = v.pipe(
  playerNames,
  v.minLength(2, "2 to 4"),
  v.maxLength(4, "2 to 4"),
);

export const timeLimit = v.nullish(
  v.pipe(v.number("a number above 0"), v.gtValue(0, "a number above 0")),
  DEFAULT_TIME_LIMIT_MS,
);

export const rules = v.optional(v.picklist(RULE_NAMES, RULE_NAMES.join(" or ")), "course");

export const DEFAULT_MEMORY_MB = 1024;

export const ISOLATION = {
  memoryMb: v.nullish(wholeNumber(128, 2 ** 20), DEFAULT_MEMORY_MB),
  startupMs: delay(20_000),
};

export const JOBS = { jobs: v.nullish(wholeNumber(1, 1024), availableParallelism), ...ISOLATION };
