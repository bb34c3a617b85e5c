import type { Ball, DetailedBall } from "../ball.js";
import { type Game, rulesOf } from "../game.js";
import { hasTenPins } from "../rules.js";
import { type ScoredBall, scorecard } from "../scorecard.js";

function writeBall(ball: Ball, scored: ScoredBall, tenPins: boolean): string {
  if (ball === "F") return ball;
  const { pins, foul, split, standing }: DetailedBall =
    typeof ball === "number" ? { pins: ball } : ball;
  // Ten with a third ball would read as 1 then 0, so it gets the candlepin scorer's X.
  let text = scored.mark === "10" && tenPins ? "X" : scored.mark;
  if (split || scored.split) text = `(${pins})`;
  else if (pins !== scored.points || text === "F") {
    // A no-tap strike and a foul are written as the pins that really fell.
    text = pins < 10 ? String(pins) : scored.rackBall === 2 ? "/" : "X";
  }
  return `${text}${foul ? "!" : ""}${standing ? `{${standing.join(",")}}` : ""}`;
}

/**
 * Writes a game as marks, such that {@link parseMarks} gives the same game under the same rules.
 * A split is `(8)`, listed pins are `(8){7,10}`, and a foul that felled seven pins is `7!`.
 *
 * @example
 * ```ts
 * import { formatMarks, parseMarks } from "@x/bowling";
 *
 * console.log(formatMarks(parseMarks("10, S8 2, F 9, 9 0"))); // => X (8)/ F9 9-
 * ```
 */
export function formatMarks(game: Game): string {
  const { frames, complete } = scorecard(game);
  const tenPins = hasTenPins(rulesOf(game));
  let next = 0;
  const text = frames
    .map(({ balls }) =>
      balls.map((scored) => writeBall(game.balls[next++]!, scored, tenPins)).join(""),
    )
    .join(" ")
    .trimEnd();
  // Short of a whole game, a dash between two balls could be taken for a separator.
  return complete ? text : text.replace(/(?<=[^ -])-(?=[^ -])/g, "G");
}
