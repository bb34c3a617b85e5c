import { FishError, type FishErrorCode, RULE_NAMES, seededRandom } from "@x/fish-tree";
import * as v from "valibot";
import { describeValue } from "./describe.js";
import type { Player, Turn } from "./player-interface.js";

// The message of each schema says what it expects, and `check` makes the sentence.

const MAX_NAME_LENGTH = 1000;

/** Returns a value as a schema reads it, or throws with the path to its first fault. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  code: FishErrorCode,
  root: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, input, message, expected }] = result.issues;
  const steps = path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const place = steps?.join("").replace(/^\./, "") ?? root;
  let cause = `expected ${message}, got ${describeValue(input)}`;
  if (path?.at(-1)?.origin === "key") cause = expected === "never" ? "unknown option" : "missing";
  throw new FishError(code, `${place}: ${cause}`);
}

/** Checks a function's options, and fills in their defaults. A misspelt name is refused. */
export function checkOptions<Entries extends v.ObjectEntries>(
  entries: Entries,
  options: unknown,
): v.InferOutput<v.StrictObjectSchema<Entries, string>> {
  return check(v.strictObject(entries, "an object"), options, "invalid-option", "options");
}

export function numberThat(test: (value: number) => boolean, expected: string) {
  return v.custom<number>((value) => typeof value === "number" && test(value), expected);
}

export function wholeNumber(min: number, max: number) {
  const test = (value: number) => Number.isInteger(value) && value >= min && value <= max;
  return numberThat(test, `a whole number from ${min} to ${max}`);
}

export function oneOf<const Names extends readonly string[]>(names: Names) {
  return v.picklist(names, `one of ${names.join(", ")}`);
}

export function functionOf<Type>() {
  return v.custom<Type>((value) => typeof value === "function", "a function");
}

export function isPlayer(value: unknown): value is Player {
  const player = value as Partial<Player> | null | undefined;
  return typeof player?.setup === "function" && typeof player.takeTurn === "function";
}

export const PLAYER = "a player, with the methods setup and takeTurn";

export const playersSchema = v.array(v.custom<Player>(isPlayer, PLAYER), "an array of players");

export const nameSchema = v.custom<string>(
  (value) => typeof value === "string" && value.length <= MAX_NAME_LENGTH,
  `a string of up to ${MAX_NAME_LENGTH} characters`,
);

export const timeLimitSchema = numberThat((ms) => ms > 0, "a number above 0");

export const rulesSchema = v.optional(oneOf(RULE_NAMES), "course");

/** Left out, a seed is drawn at random. */
export const seedSchema = v.optional(numberThat(Number.isSafeInteger, "a whole number"), () =>
  seededRandom()(2 ** 32),
);

export const thinkMsSchema = numberThat((ms) => ms > 0 && ms < Infinity, "a finite number above 0");

const turnSchema = v.custom<Turn>(
  (turn) => typeof (turn as Partial<Turn> | undefined)?.remainingMs === "function",
  "a Turn, such as { remainingMs: () => Infinity, movesSince: null }",
);

/** Asks a turn for its time. A caller in JavaScript may have left the turn out. */
export function remainingMsOf(turn: Turn): number {
  const ms = check(turnSchema, turn, "invalid-option", "turn").remainingMs();
  return check(v.number("a number"), ms, "invalid-option", "turn.remainingMs()");
}

export const durationSchema = numberThat((ms) => ms >= 0, "a number from 0");

export const signalSchema = v.optional(
  v.custom<AbortSignal>((value) => value instanceof AbortSignal, "an AbortSignal"),
);

/** One number for all the players, or an array with one for each. */
export function perPlayer(schema: v.GenericSchema<number>, byDefault: number) {
  return v.optional(
    v.lazy((value) => (Array.isArray(value) ? v.array(schema) : schema)),
    byDefault,
  );
}

/** An option's value for each player. */
export function spread<T>(name: string, value: T | T[], playerCount: number): T[] {
  if (!Array.isArray(value)) return Array.from({ length: playerCount }, () => value);
  if (value.length === playerCount) return value;
  const message = `${name}: expected one for each of ${playerCount} players, got ${value.length}`;
  throw new FishError("invalid-option", message);
}
