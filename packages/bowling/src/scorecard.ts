import { type Ball, standingAfter } from "./ball.js";
import { type Game, rulesOf } from "./game.js";
import { toPins, valueOf } from "./pins.js";
import { FRAMES, hasTenPins } from "./rules.js";
import { Scorer } from "./scorer.js";

/** A ball as it appears on a score sheet. */
export interface ScoredBall {
  /** `X`, `/`, `-`, `F` or the count. A five-pin foul whose pins count keeps its usual mark. */
  readonly mark: string;
  /** What the ball counts for: 0 for a ten-pin foul, and 10 for a no-tap strike. */
  readonly points: number;
  /** Which ball at its rack this was, from 1. A fill ball at a new rack is 1. */
  readonly rackBall: number;
  /** Whether the bowler fouled. */
  readonly foul: boolean;
  /** Whether the ball left a split. */
  readonly split: boolean;
  /** The pins that the ball left, rising, or null if only their count is known. */
  readonly standing: readonly number[] | null;
}

/** One frame of a score sheet. */
export interface Frame {
  /** The mark of each ball so far. */
  readonly marks: readonly string[];
  /** The same balls in detail. */
  readonly balls: readonly ScoredBall[];
  /** The frame's score, or null while it waits for a ball. */
  readonly score: number | null;
  /** The sum of the scores up to here, or null while this frame waits for a ball. */
  readonly runningTotal: number | null;
}

/** All that a score sheet shows. */
export interface Scorecard {
  /** Always ten frames. */
  readonly frames: readonly Frame[];
  /** The final score if every remaining ball missed. */
  readonly total: number;
  /** The final score if every remaining ball cleared the rack. */
  readonly maxPossible: number;
  /** What five-pin fouls take off the game. It is in `total`, but not in the running totals. */
  readonly penalty: number;
  /** Whether the last ball has been bowled. */
  readonly complete: boolean;
}

/** A frame's balls so far. There are few ways to bowl one, so each is made once and shared. */
interface Bowled extends Pick<Frame, "marks" | "balls"> {
  /** The same with one more ball, by that ball's key. */
  readonly next: (Bowled | undefined)[];
}

const UNBOWLED: Bowled = { marks: Object.freeze([]), balls: Object.freeze([]), next: [] };

/** Bowls the game's ball at `index`, and gives the frame with that ball added. */
function withBall(before: Bowled, scorer: Scorer, balls: readonly Ball[], index: number): Bowled {
  const { left, listed, rules } = scorer;
  const rackBall = scorer.rackBalls + 1;
  scorer.mustBowl(balls[index], "game.balls", index);
  const { counted, foul, split } = scorer;
  const cleared = counted === left;
  const given = standingAfter(balls[index]);
  // The usual ball has the lowest keys, which keeps `next` short.
  const flags = (+cleared << 6) | (+foul << 7) | (+split << 8) | (+!hasTenPins(rules) << 9);
  const key = counted | (rackBall << 4) | flags;
  const shared = given ? undefined : before.next[key];
  if (shared) return shared;

  const bowled = extend(before, scoredBall(scorer, rackBall, left, listed, given));
  // There are too many leaves to keep a frame for each.
  if (!given) before.next[key] = bowled;
  return bowled;
}

/** The ball that the scorer has just taken. `left` and `listed` are as they were before it. */
function scoredBall(
  { counted, foul, split, rules }: Scorer,
  rackBall: number,
  left: number,
  listed: number,
  given: readonly number[] | undefined,
): ScoredBall {
  const cleared = counted === left;
  const missedKnownPins = counted === 0 && !foul && valueOf(listed, rules.pinValues) === left;
  const standing =
    given?.toSorted((a, b) => a - b) ?? (cleared ? [] : missedKnownPins ? toPins(listed) : null);
  return {
    mark: markOf(counted, rackBall, cleared, foul),
    points: counted + 0,
    rackBall,
    foul,
    split,
    standing: standing && Object.freeze(standing),
  };
}

function extend({ marks, balls }: Bowled, ball: ScoredBall): Bowled {
  return {
    marks: Object.freeze([...marks, ball.mark]),
    balls: Object.freeze([...balls, Object.freeze(ball)]),
    next: [],
  };
}

function markOf(points: number, rackBall: number, cleared: boolean, foul: boolean): string {
  if (cleared && rackBall < 3) return rackBall === 1 ? "X" : "/";
  if (points === 0) return foul ? "F" : "-";
  return String(points);
}

type Draft = { -readonly [Key in keyof Frame]: Frame[Key] };

/**
 * The marks, scores and totals of a game, finished or not.
 *
 * @example
 * ```ts
 * import { parseMarks, scorecard } from "@x/bowling";
 *
 * const { frames, total, maxPossible } = scorecard(parseMarks("X 7/"));
 * console.log(frames[0]?.score, frames[1]?.score); // => 20 null
 * console.log(total, maxPossible); // => 30 280
 * ```
 */
export function scorecard(game: Game): Scorecard {
  const scorer = new Scorer(rulesOf(game));
  const frames = new Array<Draft>(FRAMES);
  const { balls } = game;
  let next = 0;
  for (let frame = 0; frame < FRAMES; frame++) {
    let bowled = UNBOWLED;
    for (; scorer.frame === frame && next < balls.length; next++) {
      bowled = withBall(bowled, scorer, balls, next);
    }
    frames[frame] = { marks: bowled.marks, balls: bowled.balls, score: null, runningTotal: null };
  }
  if (next < balls.length) scorer.mustBowl(balls[next], "game.balls", next);

  const settled = scorer.settledFrames();
  for (let frame = 0, sum = 0; frame < settled; frame++) {
    sum += frames[frame]!.score = scorer.scores[frame]!;
    frames[frame]!.runningTotal = sum;
  }

  const total = scorer.total();
  const complete = scorer.isOver();
  while (!scorer.isOver()) scorer.bowl(scorer.left);
  return { frames, total, maxPossible: scorer.total(), penalty: scorer.penalty, complete };
}
