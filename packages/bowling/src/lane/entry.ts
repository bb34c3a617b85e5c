import { correctFrame } from "../correct.js";
import { BowlingError, isWhole, quote } from "../error.js";
import { ballLeaving, type Game, roll, undo } from "../game.js";
import { checkText, parseBall } from "../marks/parse.js";
import { scorecard } from "../scorecard.js";
import { addBowler, checkedLane, type Lane, updateBowler } from "./lane.js";
import { nextGame } from "./series.js";
import { editOnLane, editOnTurn, undoOnLane } from "./turns.js";

/** A word, which may have commas only between the braces of `(8){7,10}`. */
const WORD = /(?:\{[\d ,-]*\}|[^\s,])+/g;
/** `7/` and `9-` are two balls each. Digits that touch are one number. */
const TWO_BALLS = /^((?:\d|\(\d\))(?:\{.*\})?|f|-)([-/f])$/;
const PINS = /^\d+(?:-\d+)*$/;

type Bowl = (game: Game) => Game;

function refuse(message: string): BowlingError {
  return new BowlingError("invalid-marks", message);
}

/** Takes the pins of a leave off the front of `words`. */
function takePins(words: string[]): number[] {
  if (words[0] === "none") {
    words.shift();
    return [];
  }
  const pins = [];
  while (PINS.test(words[0] ?? "")) pins.push(...words.shift()!.split("-").map(Number));
  if (pins.length > 0) return pins;
  throw refuse("leave takes the pins left standing, as in leave 7 10, or leave none");
}

/** `risingPins` refuses `leave 7 10 1`, whose 1 could be a pin or the next ball. */
function ballsIn(typed: readonly string[], risingPins: boolean): Bowl[] {
  const words = typed.flatMap((word) => TWO_BALLS.exec(word)?.slice(1) ?? word);
  const balls: Bowl[] = [];
  while (words.length > 0) {
    const word = words.shift()!;
    if (word !== "leave") {
      balls.push((game) => roll(game, parseBall(game, word)));
      continue;
    }
    const pins = takePins(words);
    if (risingPins && pins.some((pin, i) => pin <= (pins[i - 1] ?? 0))) {
      throw refuse("list a leave's pins in rising order, and the next ball as a leave, / or -");
    }
    balls.push((game) => roll(game, ballLeaving(game, pins)));
  }
  return balls;
}

function fix<Data>(lane: Lane<Data>, seat: number, [frameWord, ...words]: readonly string[]) {
  const frame = Number(frameWord);
  if (!isWhole(frame, 1, 10) || words.length === 0) return undefined;
  return editOnLane(lane, seat, (game) => {
    let before = game;
    while (scorecard(before).frames[frame - 1]!.marks.length > 0) before = undo(before);
    const { balls } = ballsIn(words, true).reduce((now, bowl) => bowl(now), before);
    return correctFrame(game, frame, balls.slice(before.balls.length));
  });
}

/** What each command that is about one bowler takes after that bowler's number. */
const ARGUMENTS = new Map([
  ["fix", ", a frame, and its balls"],
  ["handicap", ", and the pins"],
  ["absent", ", and perhaps a blind score"],
  ["present", ""],
  ["baker", ", and the team's members with commas between"],
]);

/** The lane after a command about one bowler, or undefined if its arguments don't fit. */
function changeBowler<Data>(lane: Lane<Data>, words: readonly string[], text: string) {
  const [command, number, ...rest] = words;
  const seat = Number(number) - 1;
  if (!isWhole(seat, 0, lane.bowlers.length - 1)) return undefined;
  if (command === "fix") return fix(lane, seat, rest);
  if (command === "baker") {
    const members = text
      .replace(/^\s*\S+\s+[^\s,]+,?/, "")
      .split(",")
      .map((name) => name.trim());
    return members.includes("") ? undefined : updateBowler(lane, seat, { members });
  }
  const pins = /^-?\d+$/.test(rest.join(" ")) ? Number(rest[0]) : undefined;
  if (rest.length > 0 && pins === undefined) return undefined;
  if (command === "absent") {
    return updateBowler(lane, seat, {
      absent: true,
      ...(pins !== undefined && { blindScore: pins }),
    });
  }
  if (command === "present") {
    return pins === undefined ? updateBowler(lane, seat, { absent: undefined }) : undefined;
  }
  return pins === undefined ? undefined : updateBowler(lane, seat, { handicap: pins });
}

/**
 * The lane after a line that a scorer typed. A line that is refused changes nothing.
 *
 * - `7`, `X`, `/`, `-`, `F` or `(8)`: a ball, or several with spaces between.
 * - `leave 7 10`: the ball that left those pins. `leave none` cleared them.
 * - `undo` or `u`: takes back the last ball.
 * - `fix 2 5 9 /` or `fix 2 5 leave 10 /`: makes that the second bowler's fifth frame.
 * - `handicap 2 30`: gives the second bowler 30 pins a game.
 * - `absent 2`, or `absent 2 140` with a blind score: skips that bowler, until `present 2`.
 * - `add Green`: adds a late bowler.
 * - `baker 1 Red, Blue`: makes the first game a Baker game of these members.
 * - `next`: starts the next game of the series.
 *
 * @throws {@link BowlingError} if the line can't be read, or a ball is illegal.
 * @example
 * ```ts
 * import { enterOnLane, formatMarks, newLane } from "@x/bowling";
 *
 * const lane = ["X 7 2", "undo", "/", "fix 1 1 9 -"].reduce(enterOnLane, newLane(["Red", "Blue"]));
 * console.log(lane.bowlers.map(({ game }) => formatMarks(game))); // => [ '9-', '7/' ]
 * ```
 */
export function enterOnLane<Data>(lane: Lane<Data>, text: string): Lane<Data> {
  const checked = checkedLane(lane);
  checkText(text);
  const words = text.toLowerCase().match(WORD) ?? [];
  const [command = "", argument] = words;
  if (ARGUMENTS.has(command)) {
    const changed = changeBowler(checked, words, text);
    if (changed) return changed;
    const count = checked.bowlers.length;
    throw refuse(`${command} takes a bowler from 1 to ${count}${ARGUMENTS.get(command)!}`);
  }
  if (command === "add") {
    if (argument === undefined) throw refuse("add takes a name");
    return addBowler(checked, text.replace(/^[\s,]*add,?/i, "").trim());
  }
  if (["undo", "u", "next"].includes(command)) {
    if (argument) throw refuse(`${command} takes nothing after it, not ${quote(argument)}`);
    return command === "next" ? nextGame(checked) : undoOnLane(checked);
  }
  return ballsIn(words, command !== "leave").reduce(editOnTurn, checked);
}
