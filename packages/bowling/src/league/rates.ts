import type { Game } from "../game.js";
import { scorecard } from "../scorecard.js";
import { quotient } from "./handicap.js";

/** How often something happened. */
export interface Rate {
  /** The times that it did. */
  readonly count: number;
  /** The times that it could have. */
  readonly chances: number;
  /** The percentage, rounded to one decimal place, or null with no chances. */
  readonly percent: number | null;
}

/** A ratio rounded half up to a whole number of `1 / parts`, in whole numbers until the last step. */
export function rounded(dividend: number, divisor: number, parts: number): number | null {
  return divisor === 0 ? null : quotient(2 * dividend * parts + divisor, 2 * divisor) / parts;
}

export function rate(count: number, chances: number): Rate {
  return { count, chances, percent: rounded(100 * count, chances, 10) };
}

/** Counts what the rates are made of. Every rack counts, the tenth's second and third too. */
export class BallCounts {
  frames = 0;
  opens = 0;
  firstBalls = 0;
  firstBallPoints = 0;
  strikes = 0;
  secondBalls = 0;
  spares = 0;
  splitsTried = 0;
  splitsMade = 0;

  add(game: Game): void {
    for (const { balls, marks } of scorecard(game).frames) {
      this.frames++;
      if (marks[0] !== "X" && marks[1] !== "/") this.opens++;
      for (const [place, { rackBall, points, mark }] of balls.entries()) {
        if (rackBall === 1) {
          this.firstBalls++;
          this.firstBallPoints += points;
          if (mark === "X") this.strikes++;
        } else if (rackBall === 2) {
          const made = Number(mark === "/");
          this.secondBalls++;
          this.spares += made;
          if (balls[place - 1]!.split) {
            this.splitsTried++;
            this.splitsMade += made;
          }
        }
      }
    }
  }
}
