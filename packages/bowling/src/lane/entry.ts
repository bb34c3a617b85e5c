import { correctFrame } from "../correct.js";
import { BowlingError, isWhole, quote } from "../error.js";
import { ballLeaving, type Game, roll, undo } from "../game.js";
import { editOnLane, type Lane, parseLane, undoOnLane, whoIsUp } from "./lane.js";
import { checkText, parseBall } from "../marks/parse.js";
import { scorecard } from "../scorecard.js";

function refuse(message: string): BowlingError {
  return new BowlingError("invalid-marks", message);
}

function bowl(game: Game, mark: string): Game {
  return roll(game, parseBall(game, mark));
}

/** `7/` and `9-` are two balls each. Digits that touch are one number. */
function marksIn(words: readonly string[]): string[] {
  return words.flatMap((word) => /^(\d|\(\d\)|f|-)([-/f])$/.exec(word)?.slice(1) ?? word);
}

function fix(lane: Lane, [seatWord, frameWord, ...words]: readonly string[]): Lane {
  const [seat, frame] = [Number(seatWord), Number(frameWord)];
  if (!isWhole(seat, 1, lane.bowlers.length) || !isWhole(frame, 1, 10) || words.length === 0) {
    throw refuse(`fix takes a bowler from 1 to ${lane.bowlers.length}, a frame, and its balls`);
  }
  return editOnLane(lane, seat - 1, (game) => {
    let before = game;
    while (scorecard(before).frames[frame - 1]!.marks.length > 0) before = undo(before);
    const { balls } = marksIn(words).reduce(bowl, before);
    return correctFrame(game, frame, balls.slice(before.balls.length));
  });
}

/**
 * The lane after a line that a scorer typed. A line that is refused changes nothing.
 *
 * - `7`, `X`, `/`, `-`, `F` or `(8)`: a ball, or several with spaces between.
 * - `leave 7 10`: the ball that left those pins.
 * - `undo` or `u`: takes back the last ball.
 * - `fix 2 5 9 /`: makes the second bowler's fifth frame `9 /`.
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
export function enterOnLane(lane: Lane, text: string): Lane {
  const checked = parseLane(lane);
  checkText(text);
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const [command, ...rest] = words;
  // With every game over, any bowler's game refuses the ball.
  const onTurn = (now: Lane, edit: (game: Game) => Game) =>
    editOnLane(now, whoIsUp(now) ?? 0, edit);
  if (command === "fix") return fix(checked, rest);
  if (command === "leave") {
    const standing = rest.flatMap((word) => word.split("-")).map(Number);
    return onTurn(checked, (game) => roll(game, ballLeaving(game, standing)));
  }
  if (command === "undo" || command === "u") {
    if (rest.length > 0) throw refuse(`undo takes nothing after it, not ${quote(rest[0])}`);
    return undoOnLane(checked);
  }
  return marksIn(words).reduce((now, mark) => onTurn(now, (game) => bowl(game, mark)), checked);
}
