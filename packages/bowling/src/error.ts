/** Why the library refused its input. */
export type BowlingErrorCode =
  | "illegal-ball"
  | "unfinished-game"
  | "invalid-frame"
  | "invalid-marks"
  | "ambiguous"
  | "invalid-game"
  | "invalid-row"
  | "invalid-file"
  | "no-games"
  | "invalid-option"
  | "invalid-json"
  | "unsupported-version"
  | "limit-exceeded";

/** Why a ball can't be bowled. */
export type IllegalReason =
  | "invalid-ball"
  | "game-over"
  | "too-many-pins"
  | "impossible-value"
  | "impossible-leave"
  | "impossible-split";

/** A ball that can't be bowled, and why. */
export interface Refusal {
  /** Tells a refusal from a success. */
  readonly legal: false;
  /** The cause, for programs. */
  readonly reason: IllegalReason;
  /** The cause, for people. */
  readonly message: string;
}

/**
 * Input that the library can't use. The message names the place, then the cause.
 *
 * @example
 * ```ts
 * import { BowlingError, parseMarks } from "@x/bowling";
 *
 * try {
 *   parseMarks("X 7/ 85");
 * } catch (error) {
 *   if (error instanceof BowlingError) console.log(error.line, error.column); // => 1 7
 * }
 * ```
 */
export class BowlingError extends Error {
  /** Always `"BowlingError"`. */
  override readonly name = "BowlingError";
  /** The kind of fault, for programs to branch on. */
  readonly code: BowlingErrorCode;
  /** The name of the worksheet. */
  readonly sheet: string | undefined;
  /** The line of the text, or the row of the worksheet, from 1. */
  readonly line: number | undefined;
  /** The place in that line in UTF-16 code units, or the worksheet's column, from 1. */
  readonly column: number | undefined;
  /** The frame at fault, from 1. */
  readonly frame: number | undefined;
  /** Why the ball was illegal, when the code is `illegal-ball`. */
  readonly reason: IllegalReason | undefined;

  /** Makes an error of the given kind. */
  constructor(
    code: BowlingErrorCode,
    message: string,
    details: Partial<Pick<BowlingError, "sheet" | "line" | "column" | "frame" | "reason">> = {},
  ) {
    super(message);
    this.code = code;
    this.sheet = details.sheet;
    this.line = details.line;
    this.column = details.column;
    this.frame = details.frame;
    this.reason = details.reason;
  }
}

/** Names a value in a message, briefly. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return "an array";
  return Object(value) === value ? "an object" : String(value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function invalidOption(name: string, expected: string, value: unknown): BowlingError {
  return new BowlingError("invalid-option", `${name}: expected ${expected}, not ${quote(value)}`);
}
