import { type Ball, normalBalls, standingAfter } from "./ball.js";
import { BowlingError, invalidOption, isWhole } from "./error.js";
import { type Game, makeGame, rulesOf } from "./game.js";
import { toMask, valueOf } from "./pins.js";
import { scorecard, type ScoredBall } from "./scorecard.js";
import { replay, type Scorer } from "./scorer.js";

/** Where a frame's balls start and end among the game's. */
function spanOf(game: Game, frame: number): [start: number, end: number] {
  const sizes = scorecard(game).frames.map(({ balls }) => balls.length);
  if (!isWhole(frame, 1, sizes.length) || sizes[frame - 1] === 0) {
    throw invalidOption("frame", "the number of a frame that has been bowled", frame);
  }
  const start = sizes.slice(0, frame - 1).reduce((sum, size) => sum + size, 0);
  return [start, start + sizes[frame - 1]!];
}

/**
 * The game with one frame, from 1, bowled differently. Later balls stay in their frames.
 *
 * @throws {@link BowlingError} if the balls are illegal, or aren't one whole frame. The latest
 * frame may be left unfinished.
 * @example
 * ```ts
 * import { correctFrame, formatMarks, parseMarks } from "@x/bowling";
 *
 * console.log(formatMarks(correctFrame(parseMarks("X 81 7/"), 1, [9, 1]))); // => 9/ 81 7/
 * ```
 */
export function correctFrame(game: Game, frame: number, balls: readonly Ball[]): Game {
  const [start, end] = spanOf(game, frame);
  const given: unknown = balls;
  if (!Array.isArray(given)) throw invalidOption("balls", "an array", balls);
  const [before, after] = [game.balls.slice(0, start), game.balls.slice(end)];
  const scorer = replay(rulesOf(game), before);
  const misfit = (cause: string) =>
    new BowlingError("invalid-frame", `frame ${frame}: ${cause}`, { frame });

  for (const [index, ball] of balls.entries()) {
    if (scorer.frame === frame) throw misfit(`it would be over before ball ${index + 1}`);
    scorer.mustBowl(ball, `ball ${index + 1}`);
  }
  if (scorer.frame < frame && after.length > 0) throw misfit("it would need another ball");
  return makeGame(scorer.rules, normalBalls([...before, ...balls, ...after], scorer.rules.rack));
}

/**
 * A ball of the old frame, as it is bowled after a correction. A count stays a count. A ball that
 * is known by the pins it left still leaves them, and so fells more or fewer.
 */
function carriedOver(ball: Ball, before: Ball, scored: ScoredBall, scorer: Scorer): Ball {
  const clearedListedPins =
    scored.rackBall > 1 && scored.standing?.length === 0 && standingAfter(before);
  const standing = clearedListedPins ? [] : standingAfter(ball);
  if (!standing) return ball;
  const { pinValues } = scorer.rules;
  const pins = scorer.left - valueOf(toMask(standing, pinValues.length)!, pinValues);
  // If the ball is now bowled at another rack, nothing says what it did, and its old count decides.
  const isSameRack = scorer.rackBalls + 1 === scored.rackBall && pins >= 0;
  const old = typeof ball === "object" ? ball : { pins: scored.points };
  return { ...old, ...(isSameRack && { pins }), standing };
}

/**
 * The game with one earlier ball changed, given its frame and its place there, both from 1.
 * A ball that now ends its frame, as a strike does, takes the place of the rest of that frame.
 * A later ball that was given by the pins it left still leaves them, so a spare stays a spare.
 *
 * @throws {@link BowlingError} if the frame would be illegal, or would lack a ball. To turn a
 * strike into two balls, use {@link correctFrame}.
 * @example
 * ```ts
 * import { correctBall, formatMarks, parseMarks } from "@x/bowling";
 *
 * console.log(formatMarks(correctBall(parseMarks("X 81 7/"), 2, 2, 2))); // => X 8/ 7/
 * ```
 */
export function correctBall(game: Game, frame: number, place: number, ball: Ball): Game {
  const [start, end] = spanOf(game, frame);
  if (!isWhole(place, 1, end - start)) {
    throw invalidOption("place", `a ball of frame ${frame}, from 1 to ${end - start}`, place);
  }
  const at = start + place - 1;
  const scorer = replay(rulesOf(game), game.balls.slice(0, at));
  scorer.mustBowl(ball, `ball ${place}`);
  const balls = [...game.balls.slice(start, at), ball];
  const scored = scorecard(game).frames[frame - 1]!.balls;
  for (let i = at + 1; i < end && scorer.frame < frame; i++) {
    const later = carriedOver(game.balls[i]!, game.balls[i - 1]!, scored[i - start]!, scorer);
    scorer.mustBowl(later, `ball ${i - start + 1}`);
    balls.push(later);
  }
  return correctFrame(game, frame, balls);
}
