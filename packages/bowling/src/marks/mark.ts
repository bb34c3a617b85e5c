// One written ball, and what it means where it stands.
import { type Ball, normalBall } from "../ball.js";
import type { BowlingErrorCode, IllegalReason } from "../error.js";
import { FRAMES, hasTenPins, type RuleSet } from "../rules.js";
import type { Scorer } from "../scorer.js";

/** A written ball. How many pins `X` and `/` stand for depends on the balls before them. */
export interface Mark {
  readonly value: number | "X" | "/" | "F";
  /** Where it starts in the text. */
  readonly at: number;
  readonly split?: boolean;
  readonly foul?: boolean;
  readonly standing?: readonly number[];
  /** A five-pin letter, which only a first ball can earn. */
  readonly letter?: string;
}

/** A fault in some text. It is cheaper than an error, and most are never shown. */
export interface Fault {
  readonly code: BowlingErrorCode;
  readonly cause: string;
  /** Where it is in the text. */
  readonly at: number;
  readonly frame?: number;
  readonly reason?: IllegalReason;
}

export function isFault(value: object): value is Fault {
  return "cause" in value;
}

const FIVE_PIN_LETTERS: Readonly<Record<string, number>> = {
  H: 5,
  S: 8,
  C: 10,
  A: 11,
  L: 13,
  R: 13,
};

/** `9.0` and `1.0E+01`, as programs write 9 and 10. */
const WHOLE_DECIMAL = /(?<![\d.])\d{1,3}(?:(?:\.\d{1,16})?e[+-]0?[0-2]|\.0{1,16})(?![\d.])/gi;

function plainNumber(written: string): string {
  return Number.isInteger(Number(written)) ? String(Number(written)) : written;
}

/** Respells look-alike characters and blanks out filler. Every character keeps its offset. */
export function plainText(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[×✕✖]/g, "X")
    .replace(/[\u2044\u2215]/g, "/")
    .replace(/\r\n?/g, (end) => "\n".padStart(end.length))
    .replace(/[^\S\n]|[\u200b"'‘’“”]/g, " ")
    .replace(/\b(?:nil|null|none)\b/gi, (word) => " ".repeat(word.length))
    .replace(WHOLE_DECIMAL, (written) => plainNumber(written).padEnd(written.length))
    .replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** How digits that touch are read: as one number, as a ball each, or as a ball each but for 10. */
export type Digits = "number" | "each" | "ten";

function markPattern(count: string, splitPrefix: boolean): RegExp {
  const split = `\\((\\d)\\)|([①-⑨])|${splitPrefix ? "S(\\d)" : "([HSCALR])"}`;
  return new RegExp(`(?:${split}|(${count})|([-XFG/]))(!)?(?:\\{([\\d ,-]*)\\})?`, "y");
}

const NUMBER = "\\d{1,9}";
const patterns = new Map<string, RegExp>();

function patternFor(digits: Digits, rules: RuleSet): RegExp {
  const tenPins = hasTenPins(rules);
  const key = tenPins ? digits : `${digits}-of-five`;
  let pattern = patterns.get(key);
  if (!pattern) {
    // No five-pin ball is worth 1, so there a 1 always starts a number of two digits.
    const joined = !tenPins ? "1?\\d" : digits === "ten" ? "10|\\d" : "\\d";
    pattern = markPattern(digits === "number" ? NUMBER : joined, tenPins);
    patterns.set(key, pattern);
  }
  return pattern;
}

/** The mark that starts at `at` in plain text, and where it ends. */
export function markAt(
  text: string,
  at: number,
  digits: Digits,
  rules: RuleSet,
): [mark: Mark, end: number] | undefined {
  const pattern = patternFor(digits, rules);
  pattern.lastIndex = at;
  const match = pattern.exec(text);
  if (!match) return undefined;
  const [, bracketed, circled, lettered, count, sign, foul, leave] = match;
  const letter = hasTenPins(rules) ? undefined : lettered;
  let value: Mark["value"];
  if (sign) value = sign === "X" || sign === "/" || sign === "F" ? sign : 0;
  else if (letter) value = FIVE_PIN_LETTERS[letter]!;
  else value = Number(count ?? bracketed ?? lettered ?? circled!.normalize("NFKC"));
  const mark = {
    value,
    at,
    split: (!sign && !letter && !count) || undefined,
    foul: foul ? true : undefined,
    standing: leave === undefined ? undefined : (leave.match(/\d+/g) ?? []).map(Number),
    letter,
  };
  return [mark, pattern.lastIndex];
}

/** A fault in the frame that the scorer has reached. */
export function faultIn(
  scorer: Scorer,
  at: number,
  code: BowlingErrorCode,
  cause: string,
  reason?: IllegalReason,
): Fault {
  return { code, cause, at, frame: Math.min(scorer.frame + 1, FRAMES), reason };
}

/** Why a mark can't stand for the next ball, if it can't. */
function misplaced({ value, letter }: Mark, scorer: Scorer, xIsTen: boolean): string | undefined {
  const { rackBalls, left, rules } = scorer;
  if (letter && rackBalls > 0) return `${letter} marks only a first ball`;
  if (value === "/" && rackBalls !== 1) return "a spare (/) takes the second ball at a rack";
  // On a third ball, X is the candlepin scorer's mark for ten in three balls.
  if (value !== "X" || rackBalls !== 1 || (xIsTen && left === rules.rack)) return undefined;
  return "a strike (X) takes the first ball at a rack, and a spare is written /";
}

/**
 * Bowls a mark and adds its ball to `balls`, or says why not.
 * `xIsTen` lets X stand for the number, as it does in a list of numbers.
 */
export function bowlMark(
  scorer: Scorer,
  mark: Mark,
  xIsTen: boolean,
  balls: Ball[],
): Fault | undefined {
  const { value, at, split, standing } = mark;
  const cause = scorer.isOver() ? undefined : misplaced(mark, scorer, xIsTen);
  if (cause) return faultIn(scorer, at, "invalid-marks", cause);
  const pins = typeof value === "number" ? value : value === "F" ? 0 : scorer.left;
  const foul = value === "F" || mark.foul;
  const ball = split || foul || standing ? { pins, foul, split, standing } : pins;
  const refusal = scorer.bowl(ball);
  if (refusal) return faultIn(scorer, at, "illegal-ball", refusal.message, refusal.reason);
  balls.push(normalBall(ball, balls.at(-1), scorer.rules.rack));
  return undefined;
}
