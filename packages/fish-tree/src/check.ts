import { FishError, type FishErrorCode } from "./error.js";

const LONGEST_QUOTE = 24;

/** Names any value in a few words, without running its code or walking into it. */
export function describe(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") {
    const cut = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value;
    return JSON.stringify(cut);
  }
  if (value === null || typeof value === "number" || typeof value === "boolean") {
    return String(value);
  }
  if (isArray(value)) return `an array of length ${value.length}`;
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** The error for a value at `path` that is not what was expected there. */
export function mismatch(
  code: FishErrorCode,
  path: string,
  expected: string,
  value: unknown,
): FishError {
  return new FishError(code, `${path}: expected ${expected}, got ${describe(value)}`);
}

export function isArray(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !isArray(value);
}

export function isInteger(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

/** Returns an option that is a whole number from `min` to `max`, and refuses any other. */
export function integerOption(name: string, value: unknown, min: number, max: number): number {
  if (isInteger(value) && value >= min && value <= max) return value;
  throw mismatch("invalid-option", name, `a whole number from ${min} to ${max}`, value);
}

export function booleanOption(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw mismatch("invalid-option", name, "true or false", value);
}

/** Refuses options that are not an object, or that hold a name outside `known`. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw mismatch("invalid-option", "options", "an object", options);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw mismatch("invalid-option", "options", `only ${known.join(", ")}`, unknown);
  }
}
