import {
  BowlingError,
  type IllegalReason,
  isObject,
  isWhole,
  quote,
  type Refusal,
} from "./error.js";
import { canFell, isSplitMask, toMask, valueOf } from "./pins.js";
import { FRAMES, hasTenPins, type Rules } from "./rules.js";

const NOBODY = -1;
const NO_BALLS: readonly number[] = [];

/** The one scorer: it follows a game ball by ball under any rule set, and refuses what can't be. */
export class Scorer {
  readonly rules: Rules;
  /** The frame of the next ball, from 0. It is 10 once the game is over. */
  frame = 0;
  /** Balls bowled in this frame. */
  frameBalls = 0;
  /** Balls bowled at this rack. Only in the tenth can it differ from `frameBalls`. */
  rackBalls = 0;
  /** The value of the pins standing. */
  left: number;
  /** The pins that stood when they were last listed, or when the rack was set. */
  listed: number;
  /** Each frame's score, with as much of its bonus as has been bowled. */
  readonly scores = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  penalty = 0;
  /** What the last ball counted for, and whether it was a foul or left a split. */
  counted = 0;
  foul = false;
  split = false;

  /** The balls since `listed`. Kept only for five-pin, where they limit what can fall next. */
  private unlisted = NO_BALLS;
  /** The frames that wait for one more ball, and for two. */
  private owedOne = NOBODY;
  private owedTwo = NOBODY;
  private earnedFillBalls = false;

  constructor(rules: Rules) {
    this.rules = rules;
    this.left = rules.rack;
    this.listed = (1 << rules.pinValues.length) - 1;
  }

  isOver(): boolean {
    return this.frame === FRAMES;
  }

  /** How many frames have their final score. */
  settledFrames(): number {
    if (this.owedOne !== NOBODY) return this.owedOne;
    return this.owedTwo === NOBODY ? this.frame : this.owedTwo;
  }

  total(): number {
    let total = 0;
    for (let frame = 0; frame < FRAMES; frame++) total += this.scores[frame]!;
    return total - this.penalty;
  }

  /** Whether some of the pins standing are worth exactly this. */
  canScore(pins: number, among = this.listed): boolean {
    if (hasTenPins(this.rules)) return pins <= this.left;
    return canFell(among, [...this.unlisted, pins], this.rules.pinValues);
  }

  /** Bowls a ball of any form, or says why not and changes nothing. */
  bowl(ball: unknown): Refusal | undefined {
    if (this.isOver()) return refuse("game-over", "the game is over");
    if (isObject(ball)) return this.bowlDetailed(ball);
    const foul = ball === "F";
    const pins = foul ? 0 : ball;
    const refusal = this.checkPins(pins);
    if (!refusal) this.advance(pins as number, foul, false, undefined);
    return refusal;
  }

  /** Bowls a ball, or throws. `path` and `index` say where the ball came from. */
  mustBowl(ball: unknown, path: string, index?: number): void {
    const refusal = this.bowl(ball);
    if (!refusal) return;
    const frame = Math.min(this.frame + 1, FRAMES);
    const place = index === undefined ? path : `${path}[${index}]`;
    throw new BowlingError("illegal-ball", `${place}, frame ${frame}: ${refusal.message}`, {
      frame,
      reason: refusal.reason,
    });
  }

  private checkPins(pins: unknown): Refusal | undefined {
    if (!isWhole(pins, 0, Infinity)) {
      return refuse("invalid-ball", `${quote(pins)} is not a number of pins`);
    }
    if (pins > this.left) {
      return refuse("too-many-pins", `a ball of ${pins} with only ${this.left} standing`);
    }
    if (this.canScore(pins)) return undefined;
    return refuse("impossible-value", `no pins standing add up to ${pins}`);
  }

  private bowlDetailed(ball: Record<string, unknown>): Refusal | undefined {
    const { foul = false, split, standing } = ball;
    const { pinValues, rack } = this.rules;
    const refusal = this.checkPins(ball.pins);
    if (refusal) return refusal;
    const pins = ball.pins as number;
    if (typeof foul !== "boolean" || (split !== undefined && typeof split !== "boolean")) {
      return refuse("invalid-ball", "foul and split are true or false");
    }

    const maySplit = hasTenPins(this.rules) && this.rackBalls === 0 && !foul;
    let isSplit = maySplit && split === true && pins > 0 && pins < rack - 1;
    let leave;
    if (standing !== undefined) {
      leave = toMask(standing, pinValues.length);
      if (leave === undefined) {
        return refuse("invalid-ball", `standing lists distinct pins from 1 to ${pinValues.length}`);
      }
      if (leave & ~this.listed) return refuse("impossible-leave", "a fallen pin can't stand again");
      const addsUp = valueOf(leave, pinValues) === this.left - pins;
      if (!addsUp || !this.canScore(pins, this.listed ^ leave)) {
        return refuse("impossible-leave", `a ball of ${pins} can't leave those pins`);
      }
      isSplit = maySplit && isSplitMask(leave);
    }
    if (split !== undefined && split !== isSplit) {
      return refuse("impossible-split", `this ball ${split ? "can't leave" : "leaves"} a split`);
    }
    this.advance(pins, foul, isSplit, leave);
    return undefined;
  }

  private advance(pins: number, foul: boolean, split: boolean, leave: number | undefined): void {
    const { rules, scores, frame } = this;
    const wiped = foul && rules.foulPenalty === 0;
    const reachesNoTap = this.rackBalls === 0 && pins >= (rules.noTap ?? rules.rack);
    const counted = wiped ? 0 : reachesNoTap ? rules.rack : pins;
    const standingBefore = this.left;
    this.counted = counted;
    this.foul = foul;
    this.split = split && !reachesNoTap;
    if (foul) this.penalty += rules.foulPenalty;

    scores[frame]! += counted;
    if (this.owedOne !== NOBODY) scores[this.owedOne]! += counted;
    if (this.owedTwo !== NOBODY) scores[this.owedTwo]! += counted;
    this.owedOne = this.owedTwo;
    this.owedTwo = NOBODY;

    this.left -= counted;
    this.frameBalls++;
    this.rackBalls++;
    const cleared = this.left === 0;
    if (cleared && this.rackBalls <= 2) {
      const strike = this.rackBalls === 1;
      if (!rules.bonusBalls) scores[frame]! += strike ? 2 * counted : rules.rack - standingBefore;
      else if (frame === FRAMES - 1) this.earnedFillBalls = true;
      else if (strike) this.owedTwo = frame;
      else this.owedOne = frame;
    }

    const frameIsOver = this.earnedFillBalls
      ? this.frameBalls === 3
      : cleared || this.frameBalls === rules.ballsPerFrame;
    if (frameIsOver) {
      this.frame++;
      this.frameBalls = 0;
    }
    if (frameIsOver || cleared) {
      this.rackBalls = 0;
      this.left = rules.rack;
      this.listed = (1 << rules.pinValues.length) - 1;
      this.unlisted = NO_BALLS;
    } else if (leave !== undefined && !wiped) {
      this.listed = leave;
      this.unlisted = NO_BALLS;
    } else if (!hasTenPins(rules)) {
      this.unlisted = [...this.unlisted, counted];
    }
  }
}

function refuse(reason: IllegalReason, message: string): Refusal {
  return { legal: false, reason, message };
}

/** A scorer that has followed these balls. It throws at the first illegal one. */
export function replay(rules: Rules, balls: unknown, path = "balls"): Scorer {
  if (!Array.isArray(balls)) {
    throw new BowlingError("invalid-game", `${path}: expected an array, not ${quote(balls)}`);
  }
  const scorer = new Scorer(rules);
  for (let i = 0; i < balls.length; i++) scorer.mustBowl(balls[i], path, i);
  return scorer;
}
