import { TetrisError, type TetrisErrorCode } from "./error.js";

const MAX_QUOTED = 40;

/** A short, printable account of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    const text = value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}...` : value;
    const escape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(text).replace(/[^ -~]/g, escape);
  }
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "object" && value !== null) {
    const kind = Symbol.toStringTag in value ? String(value[Symbol.toStringTag]) : "object";
    return `${/^[AEIO]/i.test(kind) ? "an" : "a"} ${kind}`;
  }
  if (typeof value === "number" || typeof value === "boolean" || value === null) {
    return String(value);
  }
  return value === undefined ? "nothing" : `a ${typeof value}`;
}

/** A Map, a Set, a Promise and their like have no keys of their own, so would pass for `{}`. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  !(Symbol.toStringTag in value);

/** Checks of unknown input. Each returns the value, or throws with its place and one error code. */
export class Checker {
  readonly code: TetrisErrorCode;

  constructor(code: TetrisErrorCode) {
    this.code = code;
  }

  fail(place: string, cause: string): never {
    throw new TetrisError(this.code, `${place}: ${cause}`);
  }

  expected(what: string, value: unknown, place: string): never {
    this.fail(place, `expected ${what}, got ${describe(value)}`);
  }

  integer(value: unknown, place: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
    if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
      return value === 0 ? 0 : value; // JSON has no -0.
    }
    this.expected(`an integer from ${min} to ${max}`, value, place);
  }

  number(value: unknown, place: string, min: number, max: number): number {
    if (typeof value === "number" && value >= min && value <= max) return value;
    this.expected(`a number from ${min} to ${max}`, value, place);
  }

  boolean(value: unknown, place: string): boolean {
    return typeof value === "boolean" ? value : this.expected("true or false", value, place);
  }

  string(value: unknown, place: string, maxLength: number): string {
    if (typeof value !== "string") this.expected("a string", value, place);
    if (value.length <= maxLength) return value;
    const cause = `${value.length} characters is over the limit of ${maxLength}`;
    throw new TetrisError("limit-exceeded", `${place}: ${cause}`);
  }

  oneOf<const T>(value: unknown, place: string, choices: readonly T[]): T {
    if (choices.includes(value as T)) return value as T;
    this.expected(`one of ${choices.map(describe).join(", ")}`, value, place);
  }

  /** An object with no key but `keys`, so that a misspelt one is not silently ignored. */
  object(value: unknown, place: string, keys: readonly string[]): Record<string, unknown> {
    if (!isRecord(value)) this.expected("an object", value, place);
    for (const key in value) {
      if (keys.includes(key)) continue;
      this.fail(place, `unknown key ${describe(key)}; the keys are ${keys.join(", ")}`);
    }
    return value;
  }

  array<T>(
    value: unknown,
    place: string,
    [min, max]: readonly [number, number],
    parseItem: (item: unknown, place: string) => T,
  ): T[] {
    if (!Array.isArray(value) || value.length < min || value.length > max) {
      this.expected(`an array of ${min === max ? min : `${min} to ${max}`}`, value, place);
    }
    return Array.from(value, (item, index) => parseItem(item, `${place}[${index}]`));
  }

  /** The top of a stored format. A newer version is refused before its keys are judged. */
  stored(value: unknown, place: string, version: number, keys: readonly string[], kind?: "versus") {
    if (!isRecord(value)) this.expected("an object", value, place);
    if ((value.kind === "versus") !== (kind === "versus")) {
      const cause = kind
        ? `expected a match's, with the kind "versus"`
        : "it is a match's, which the /versus subpath reads";
      this.fail(place, cause);
    }
    if (this.integer(value.version, `${place}.version`, 1) > version) {
      const cause = `${describe(value.version)} is newer than this engine reads (${version})`;
      throw new TetrisError("unsupported-version", `${place}.version: ${cause}`);
    }
    return this.object(value, place, keys);
  }
}

export const checkOption: Checker = new Checker("invalid-option");
