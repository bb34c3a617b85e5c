import type { Ball } from "./ball.js";
import { BowlingError, quote } from "./error.js";
import { type Options, resolveRules } from "./rules.js";
import { replay, Scorer } from "./scorer.js";

/**
 * The score of a finished game.
 *
 * @throws {@link BowlingError} if a ball is illegal or the game is unfinished.
 * @example
 * ```ts
 * import { score } from "@x/bowling";
 *
 * const balls = [8, 1, 10, 6, 4, 8, 1, 9, 1, 10, 10, 10, 9, 1, 10, 10, 8];
 * console.log(score(balls)); // => 203
 * console.log(score(balls.slice(0, -2), { rules: "world" })); // => 222
 * ```
 */
export function score(balls: readonly Ball[], options?: Options): number {
  if ((options === undefined || isPlainTenPin(options)) && Array.isArray(balls)) {
    const total = scoreCounts(balls);
    if (total >= 0) return total;
  }
  return scoreAnyGame(balls, options);
}

function isPlainTenPin(options: Options): boolean {
  const { name, noTap } = resolveRules(options);
  return name === "ten-pin" && noTap === undefined;
}

function scoreAnyGame(balls: readonly Ball[], options: Options | undefined): number {
  const scorer = replay(resolveRules(options), balls);
  if (scorer.isOver()) return scorer.total();
  const frame = scorer.frame + 1;
  const message = `frame ${frame}: the game is unfinished, with ball ${scorer.frameBalls + 1} to come`;
  throw new BowlingError("unfinished-game", message, { frame });
}

function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/**
 * Scores legal ten-pin written as plain counts, and returns -1 for all else. Tests hold it to `Scorer`.
 *
 * Strikes and spares can't be predicted, so they steer no branch before the tenth: each is a mask
 * of all ones or all zeros. Every quantity that must not be negative is ORed into `faults`.
 */
function scoreCounts(balls: readonly unknown[]): number {
  let total = 0;
  let faults = 0;
  let at = 0;
  for (let frame = 0; frame < 9; frame++) {
    const first = balls[at];
    const second = balls[at + 1];
    const third = balls[at + 2];
    if (!isInt32(first) || !isInt32(second) || !isInt32(third)) return -1;
    const strike = (9 - first) >> 31;
    const felled = (first + (second & ~strike)) | 0;
    faults |= first | second | felled | (10 - felled);
    total = (total + first + second + (third & ((9 - felled) >> 31))) | 0;
    at = (at + 2 + strike) | 0;
  }

  const first = balls[at];
  const second = balls[at + 1];
  const last = balls[balls.length - 1];
  if (!isInt32(first) || !isInt32(second) || !isInt32(last)) return -1;
  const strike = (9 - first) >> 31;
  const onRack = (second + (first & ~strike)) | 0;
  const hasThird = (9 - first - second) >> 31;
  const third = last & hasThird;
  const onLastRack = (third + (onRack & ((onRack - 10) >> 31))) | 0;
  faults |= first | second | third | onRack | onLastRack;
  faults |= (10 - first) | (10 - onRack) | (10 - onLastRack);
  return faults < 0 || balls.length !== at + 2 - hasThird ? -1 : total + first + second + third;
}

/**
 * The score of one ten-pin frame, given the two balls that follow it. Bonus balls that the frame
 * didn't earn are left out of the sum.
 *
 * @throws {@link BowlingError} unless the frame is whole and the balls that count are legal.
 * @example
 * ```ts
 * import { frameScore } from "@x/bowling";
 *
 * console.log(frameScore([7, 2], 0, 0)); // => 9
 * console.log(frameScore([9, 1], 8, 0)); // => 18
 * console.log(frameScore([10], 10, 6)); // => 26
 * ```
 */
export function frameScore(frame: readonly number[], bonus1: number, bonus2: number): number {
  const rules = resolveRules();
  const isPaddedStrike =
    Array.isArray(frame) && frame.length === 2 && frame[0] === 10 && frame[1] === 0;
  const scorer = replay(rules, isPaddedStrike ? [10] : frame, "frame");
  if (scorer.frame !== 1 || scorer.frameBalls !== 0) {
    const message = `frame: expected a strike or two balls, not ${quote(frame.join(" "))}`;
    throw new BowlingError("invalid-frame", message);
  }
  for (const [name, ball] of Object.entries({ bonus1, bonus2 })) {
    // A ball that doesn't count is checked by itself.
    (scorer.settledFrames() === 0 ? scorer : new Scorer(rules)).mustBowl(ball, name);
  }
  return scorer.scores[0]!;
}
