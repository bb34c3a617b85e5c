import type { Ball } from "../ball.js";
import { BowlingError, invalidOption } from "../error.js";
import { checkedGame, follow, type Game, roll, undo } from "../game.js";
import { FRAMES } from "../rules.js";
import { checkedLane, checkSeat, type Lane } from "./lane.js";
import { deliveries, deliveriesOf, laneOf } from "./order.js";

/**
 * The index of the bowler who is up, or null once every game is over. Absent bowlers are skipped.
 *
 * @example
 * ```ts
 * import { newLane, rollOnLane, whoIsUp } from "@x/bowling";
 *
 * const lane = newLane(["Bowler 1", "Bowler 2"]);
 * console.log(whoIsUp(rollOnLane(lane, 7)), whoIsUp(rollOnLane(lane, 10))); // => 0 1
 * ```
 */
export function whoIsUp(lane: Lane): number | null {
  const { bowlers } = checkedLane(lane);
  const frames = bowlers.map(({ game, absent }) => (absent ? FRAMES : follow(game).frame));
  const earliest = Math.min(...frames);
  return earliest === FRAMES ? null : frames.indexOf(earliest);
}

/** Changes the game of the bowler who is up. With every game over, any of them refuses a ball. */
export function editOnTurn<Data>(lane: Lane<Data>, edit: (game: Game) => Game): Lane<Data> {
  const seat = whoIsUp(lane) ?? checkedLane(lane).bowlers.findIndex(({ absent }) => !absent);
  if (seat >= 0) return editOnLane(lane, seat, edit);
  throw new BowlingError("illegal-ball", "every bowler is absent", { reason: "game-over" });
}

/**
 * The lane after a ball by the bowler who is up.
 *
 * @throws {@link BowlingError} if the ball is illegal.
 * @example
 * ```ts
 * import { newLane, rollOnLane } from "@x/bowling";
 *
 * const lane = [10, 7].reduce(rollOnLane, newLane(["Bowler 1", "Bowler 2"]));
 * console.log(lane.bowlers.map(({ game }) => game.balls)); // => [ [ 10 ], [ 7 ] ]
 * ```
 */
export function rollOnLane<Data>(lane: Lane<Data>, ball: Ball): Lane<Data> {
  return editOnTurn(lane, (game) => roll(game, ball));
}

/**
 * The lane without its last ball, whoever bowled it, and in turn or not. Before the first ball of
 * a later game, it goes back to the game before. A lane with no balls stays as it is.
 *
 * @example
 * ```ts
 * import { newLane, rollOnLane, undoOnLane, whoIsUp } from "@x/bowling";
 *
 * const lane = rollOnLane(newLane(["Bowler 1", "Bowler 2"]), 10);
 * console.log(whoIsUp(undoOnLane(lane))); // => 0
 * ```
 */
export function undoOnLane<Data>(lane: Lane<Data>): Lane<Data> {
  const checked = checkedLane(lane);
  const { bowlers } = checked;
  const last = deliveries(checked).findLast(({ seat }) => bowlers[seat]!.game.balls.length > 0);
  if (last) return editOnLane(checked, last.seat, undo);
  const reopened = bowlers.map(({ earlier = [], game, ...details }) => ({
    ...details,
    game: earlier.at(-1) ?? game,
    earlier: earlier.slice(0, -1),
  }));
  return checkedLane({ ...checked, bowlers: reopened });
}

/**
 * The lane with one bowler's game changed, such as by a correction or a ball out of turn.
 *
 * @example
 * ```ts
 * import { correctBall, editOnLane, newLane, rollOnLane } from "@x/bowling";
 *
 * const lane = [8, 1, 10].reduce(rollOnLane, newLane(["Bowler 1", "Bowler 2"]));
 * const fixed = editOnLane(lane, 0, (game) => correctBall(game, 1, 2, 2));
 * console.log(fixed.bowlers[0]?.game.balls); // => [ 8, 2 ]
 * ```
 */
export function editOnLane<Data>(
  lane: Lane<Data>,
  bowler: number,
  edit: (game: Game) => Game,
): Lane<Data> {
  const checked = checkedLane(lane);
  checkSeat(checked, bowler);
  if (typeof edit !== "function") throw invalidOption("edit", "a function", edit);
  const before = checked.bowlers[bowler]!;
  const after = { ...before, game: checkedGame(edit(before.game), "game") };

  // A finished frame that is corrected keeps its place in the order. Any other new ball is the latest.
  const frameInPlay = (before.earlier?.length ?? 0) * FRAMES + follow(before.game).frame;
  const unplaced = deliveriesOf(after, bowler);
  const old = deliveries(checked);
  const lastOfFrame = new Map(
    old.filter(({ seat }) => seat === bowler).map((ball) => [ball.frame, ball]),
  );
  const kept = old.flatMap((ball) => {
    if (ball.seat !== bowler) return ball;
    const endsFrame = ball.frame < frameInPlay && ball === lastOfFrame.get(ball.frame);
    const inFrame = unplaced.findLastIndex(({ frame }) => frame === ball.frame) + 1;
    return unplaced.splice(0, endsFrame ? inFrame : Math.min(inFrame, 1));
  });
  return laneOf(checked.bowlers.with(bowler, after), [...kept, ...unplaced]);
}
