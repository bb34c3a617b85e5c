import type { Frame, ScoredBall } from "../../scorecard.js";
import { quotient } from "../rules/handicap.js";

/** How often something happened. */
export interface Rate {
  /** The times that it did. */
  readonly count: number;
  /** The times that it could have. */
  readonly chances: number;
  /** The percentage, rounded to one decimal place, or null with no chances. */
  readonly percent: number | null;
}

/** How often a leave was spared, out of the times that it got a second ball. */
export interface LeaveRate extends Rate {
  /** The pins that the first ball left. */
  readonly standing: readonly number[];
  /** Whether they are a split. */
  readonly split: boolean;
}

/** What a bowler's balls show. Every rack counts, the tenth's second and third too. */
export interface BallFigures {
  /** Strikes, out of first balls at a rack. */
  readonly strikes: Rate;
  /** Spares, out of second balls at a rack. */
  readonly spares: Rate;
  /** Frames that began with neither a strike nor a spare, out of all frames. */
  readonly opens: Rate;
  /** Splits spared, out of splits that got a second ball. */
  readonly splitConversions: Rate;
  /** Single pins spared, out of single pins that got a second ball. */
  readonly singlePins: Rate;
  /** Each leave whose pins were listed, the commonest first. */
  readonly leaves: readonly LeaveRate[];
  /** The mean of the first balls at a rack, to two decimal places, or null with only totals. */
  readonly firstBallAverage: number | null;
}

/** A ratio rounded half up to a whole number of `1 / parts`, in whole numbers until the last step. */
function rounded(dividend: number, divisor: number, parts: number): number | null {
  return divisor === 0 ? null : quotient(2 * dividend * parts + divisor, 2 * divisor) / parts;
}

class Tally {
  private count = 0;
  private chances = 0;

  add(happened: boolean): void {
    this.chances++;
    if (happened) this.count++;
  }

  rate(): Rate {
    const { count, chances } = this;
    return { count, chances, percent: rounded(100 * count, chances, 10) };
  }
}

function byPins({ standing: a }: LeaveRate, { standing: b }: LeaveRate): number {
  const differs = a.findIndex((pin, i) => pin !== b[i]);
  return a.length - b.length || a[differs]! - b[differs]!;
}

/** Counts what the rates are made of, a frame at a time. */
export class BallCounts {
  private readonly strikes = new Tally();
  private readonly spares = new Tally();
  private readonly opens = new Tally();
  private readonly splits = new Tally();
  private readonly singlePins = new Tally();
  private readonly leaves = new Map<string, { first: ScoredBall; made: Tally }>();
  private firstBallPoints = 0;

  /** With `tenPins`, a count of 9 shows a single pin, even where the pins aren't listed. */
  add({ balls, marks }: Frame, tenPins: boolean): void {
    this.opens.add(marks[0] !== "X" && marks[1] !== "/");
    for (const [place, { rackBall, points, mark }] of balls.entries()) {
      if (rackBall === 1) {
        this.strikes.add(mark === "X");
        this.firstBallPoints += points;
      } else if (rackBall === 2) this.addSecondBall(balls[place - 1]!, mark === "/", tenPins);
    }
  }

  private addSecondBall(first: ScoredBall, made: boolean, tenPins: boolean): void {
    const { points, split, standing } = first;
    this.spares.add(made);
    if (split) this.splits.add(made);
    // A full rack, after a miss or a foul, is no leave.
    if (points === 0) return;
    if (tenPins ? points === 9 : standing?.length === 1) this.singlePins.add(made);
    if (!standing) return;
    const key = standing.join();
    if (!this.leaves.has(key)) this.leaves.set(key, { first, made: new Tally() });
    this.leaves.get(key)!.made.add(made);
  }

  figures(): BallFigures {
    const strikes = this.strikes.rate();
    const leaves = Array.from(this.leaves.values(), ({ first: { standing, split }, made }) => ({
      standing: standing!,
      split,
      ...made.rate(),
    }));
    return {
      strikes,
      spares: this.spares.rate(),
      opens: this.opens.rate(),
      splitConversions: this.splits.rate(),
      singlePins: this.singlePins.rate(),
      leaves: leaves.sort((a, b) => b.chances - a.chances || byPins(a, b)),
      firstBallAverage: rounded(this.firstBallPoints, strikes.chances, 100),
    };
  }
}
