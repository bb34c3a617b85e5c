// The order that a lane's balls were bowled in, which undo goes back through. It is usually frame
// by frame and bowler by bowler, and a lane stores it only when it isn't.
import { FRAMES } from "../rules.js";
import { scorecard } from "../scorecard.js";
import type { Lane, LaneBowler } from "./lane.js";

/** Whose a ball was, and its frame from 0, counted on through the games of the series. */
export interface Delivery {
  readonly seat: number;
  readonly frame: number;
}

export function deliveriesOf({ earlier = [], game }: LaneBowler, seat: number): Delivery[] {
  return [...earlier, game].flatMap((played, number) =>
    scorecard(played).frames.flatMap(({ balls }, frame) =>
      balls.map(() => ({ seat, frame: number * FRAMES + frame })),
    ),
  );
}

const byTurn = (a: Delivery, b: Delivery) => a.frame - b.frame || a.seat - b.seat;

/** Every ball, the latest last. An app may have changed the games and left `order` as it was. */
export function deliveries({ bowlers, order = [] }: Lane): Delivery[] {
  const unplaced = bowlers.map(deliveriesOf);
  const placed = order.flatMap((seat) => unplaced[seat]?.shift() ?? []);
  return [...placed, ...unplaced.flat().sort(byTurn)];
}

export function laneOf<Data>(
  bowlers: readonly LaneBowler<Data>[],
  balls: readonly Delivery[],
): Lane<Data> {
  const isInTurn = balls.every((ball, i) => i === 0 || byTurn(balls[i - 1]!, ball) <= 0);
  return { version: 1, bowlers, ...(!isInTurn && { order: balls.map(({ seat }) => seat) }) };
}
