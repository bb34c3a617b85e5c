// Chooses among the notations that some text could be in.
import { BowlingError } from "../error.js";
import { makeGame } from "../game.js";
import type { Rules } from "../rules.js";
import { formatMarks } from "./format.js";
import type { Reading } from "./frames.js";
import { type Fault, isFault, plainText } from "./mark.js";
import { type Notation, plausibleNotations, readAs } from "./notations.js";
import { readPlainMarks } from "./plain-marks.js";

export const MAX_GAME_LENGTH = 10_000;

/** A fault that says which notations the text is legal in, when it is in more than one. */
export interface Ambiguity extends Fault {
  readonly notations?: readonly Notation[];
}

export function sameBalls(a: Reading, b: Reading): boolean {
  return JSON.stringify(a.balls) === JSON.stringify(b.balls);
}

function unbalancedBracket(text: string): Fault | undefined {
  const open: number[] = [];
  for (const { 0: bracket, index: at } of text.matchAll(/[[\]]/g)) {
    if (bracket === "[") open.push(at);
    else if (open.pop() === undefined)
      return { code: "invalid-marks", cause: "this ] closes nothing", at };
  }
  const at = open.pop();
  return at === undefined ? at : { code: "invalid-marks", cause: "this [ is never closed", at };
}

export function readMarks(written: string, rules: Rules, format?: Notation): Reading | Ambiguity {
  const plain = format === undefined ? readPlainMarks(written, rules) : undefined;
  return plain ?? tryNotations(written, rules, format);
}

/**
 * Reads one written game. A finished reading beats an unfinished one, and two that differ are
 * ambiguous. If none is legal, the fault is that of the notation that got furthest.
 */
export function tryNotations(
  written: string,
  rules: Rules,
  format?: Notation,
): Reading | Ambiguity {
  if (written.length > MAX_GAME_LENGTH) {
    const cause = `a game is over the limit of ${MAX_GAME_LENGTH} characters`;
    return { code: "limit-exceeded", cause, at: 0 };
  }
  let text = plainText(written);
  const unbalanced = unbalancedBracket(text);
  if (unbalanced) return unbalanced;
  // An array may be laid out over lines in any way.
  if (text.includes("[")) text = text.replaceAll("\n", " ");

  const legal: [Notation, Reading][] = [];
  let furthest: Fault | undefined;
  for (const notation of format ? [format] : plausibleNotations(text, rules)) {
    const result = readAs(notation, text, written, rules);
    if (!isFault(result)) {
      if (!legal.some(([, other]) => sameBalls(result, other))) legal.push([notation, result]);
    } else if (!furthest || result.at > furthest.at) furthest = result;
  }
  const finished = legal.filter(([, { complete }]) => complete);
  const best = finished.length > 0 ? finished : legal;
  if (best.length <= 1) return best[0]?.[1] ?? furthest!;

  const choices = best.map(
    ([notation, { balls, total }]) =>
      `"${notation}" gives ${formatMarks(makeGame(rules, balls))} (${total})`,
  );
  return {
    code: "ambiguous",
    cause: `this reads more than one way: ${choices.join(", and ")}; choose with the format option (--format)`,
    at: text.search(/\S/),
    notations: best.map(([notation]) => notation),
  };
}

/** The line and column of an offset in text. */
export function placeIn(text: string, at: number): { line: number; column: number } {
  const lines = text.slice(0, at).split(/\r\n?|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

export function toError(
  { code, cause, frame, reason }: Omit<Fault, "at">,
  { line, column }: { line: number; column: number },
): BowlingError {
  const message = `line ${line}, column ${column}${frame === undefined ? "" : `, frame ${frame}`}: ${cause}`;
  return new BowlingError(code, message, { line, column, frame, reason });
}
