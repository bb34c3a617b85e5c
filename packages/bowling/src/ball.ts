/**
 * One delivery: the pins it felled (their value, in five-pin), `"F"` for a foul, or the details.
 */
export type Ball = number | "F" | DetailedBall;

/** A ball with more to say than its count. */
export interface DetailedBall {
  /** The pins that fell, or their value in five-pin. */
  readonly pins: number;
  /** Whether the bowler fouled. */
  readonly foul?: boolean;
  /** Whether a first ball left a split. With `standing`, this is worked out. */
  readonly split?: boolean;
  /** The pins left by this ball: 1 to 10, or 1 to 5 from the left in five-pin. */
  readonly standing?: readonly number[];
}

/** The pins that a ball lists as left standing, if it lists them. */
export function standingAfter(ball: Ball | undefined): readonly number[] | undefined {
  return typeof ball === "object" ? ball.standing : undefined;
}

/**
 * A legal ball in its shortest form, sharing nothing with the caller's. A correction has to know
 * that a ball left nothing standing, so that is kept unless the count or the ball before shows it.
 */
export function normalBall(ball: Ball, before: Ball | undefined, rack: number): Ball {
  // Adding 0 turns -0, which JSON can't hold, into 0.
  if (typeof ball !== "object") return ball === "F" ? ball : ball + 0;
  const { foul, split, standing } = ball;
  const pins = ball.pins + 0;
  if (standing && (standing.length > 0 || (pins < rack && !standingAfter(before)))) {
    return { pins, ...(foul && { foul }), standing: standing.toSorted((a, b) => a - b) };
  }
  if (foul) return pins === 0 ? "F" : { pins, foul };
  return split ? { pins, split } : pins;
}

export function normalBalls(balls: readonly Ball[], rack: number): Ball[] {
  return balls.map((ball, index) => normalBall(ball, balls[index - 1], rack));
}
