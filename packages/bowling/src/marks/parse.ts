import type { Ball } from "../ball.js";
import { BowlingError, invalidOption, quote } from "../error.js";
import { follow, type Game, makeGame } from "../game.js";
import { type Options, resolveRules } from "../rules.js";
import { bowlMark, isFault, markAt, plainText } from "./mark.js";
import { type Notation, NOTATIONS } from "./notations.js";
import { MAX_GAME_LENGTH, placeIn, readMarks, toError } from "./choose-notation.js";

/** The rules of a written game, and perhaps its notation. */
export interface MarksOptions extends Options {
  /** The notation. Left out, it is worked out from the text. */
  readonly format?: Notation;
}

export function resolveFormat(options: MarksOptions | undefined): Notation | undefined {
  const format = options?.format;
  if (format === undefined || NOTATIONS.includes(format)) return format;
  throw invalidOption("format", `one of ${NOTATIONS.join(", ")}`, format);
}

export function checkText(text: unknown): void {
  if (typeof text !== "string") {
    throw new BowlingError("invalid-marks", `text: expected a string, not ${quote(text)}`);
  }
  if (text.length > MAX_GAME_LENGTH) {
    const cause = `a game is over the limit of ${MAX_GAME_LENGTH} characters`;
    throw toError({ code: "limit-exceeded", cause }, { line: 1, column: 1 });
  }
}

/**
 * Reads one written game, finished or not, in any {@link Notation}. A leading `Name:` is skipped.
 * For files with several games, see `@x/bowling/read`.
 *
 * @throws {@link BowlingError} with the line and column of the mistake, or with both readings if
 * the text has two.
 * @example
 * ```ts
 * import { parseMarks, scorecard } from "@x/bowling";
 *
 * console.log(scorecard(parseMarks("X|7/|9-|X|-8|8/|-6|X|X|X||81")).total); // => 167
 * console.log(parseMarks("8-2 10 9-0").balls); // => [ 8, 2, 10, 9, 0 ]
 * ```
 */
export function parseMarks(text: string, options?: MarksOptions): Game {
  const rules = resolveRules(options);
  const format = resolveFormat(options);
  checkText(text);
  const result = readMarks(text.includes(":") ? withoutName(text) : text, rules, format);
  if (isFault(result)) throw toError(result, placeIn(text, result.at));
  return makeGame(rules, result.balls);
}

function withoutName(text: string): string {
  const name = /^\s*(?:[^\s:][^:\r\n]*)?:/.exec(text)?.[0] ?? "";
  const isName = /(?![XFG])\p{L}/iu.test(name);
  return isName ? name.replace(/[^\r\n]/g, " ") + text.slice(name.length) : text;
}

/**
 * Reads what a scorer typed for the next ball of a game: `7`, `10`, `X`, `/`, `-`, `F` or `(8)`.
 *
 * @throws {@link BowlingError} unless the text is one ball that is legal now.
 * @example
 * ```ts
 * import { parseBall, parseMarks } from "@x/bowling";
 *
 * console.log(parseBall(parseMarks("X 7"), "/")); // => 3
 * ```
 */
export function parseBall(game: Game, text: string): Ball {
  const scorer = follow(game);
  checkText(text);
  const plain = plainText(text).trim();
  const [mark, end] = markAt(plain, 0, "number", scorer.rules) ?? [];
  if (!mark || end !== plain.length) {
    throw new BowlingError("invalid-marks", `${quote(text)} is not a ball`);
  }
  const balls: Ball[] = [];
  const fault = bowlMark(scorer, mark, true, balls);
  if (!fault) return balls[0]!;
  throw new BowlingError(fault.code, `frame ${fault.frame!}: ${fault.cause}`, fault);
}
