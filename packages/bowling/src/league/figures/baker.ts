import { type GameRecord, nameKey, tidy } from "../../record.js";
import { hasTenPins, resolveRules } from "../../rules.js";
import { scorecard } from "../../scorecard.js";
import { resultsOf } from "./figures.js";
import { cached, rulesLabel } from "./identity.js";
import { BallCounts, type BallFigures } from "./rates.js";

/** The frames that one bowler had in Baker games, which are in nobody's average. */
export interface BakerFigures extends BallFigures {
  /** The name as first written. */
  readonly bowler: string;
  /** The team, or null if the games name none. */
  readonly team: string | null;
  /** How many frames. */
  readonly frames: number;
}

/**
 * What each bowler did with their frames of finished Baker games, in the order first met.
 *
 * @example
 * ```ts
 * import { enterOnLane, laneRecords, newLane } from "@x/bowling";
 * import { bakerFigures } from "@x/bowling/league";
 *
 * const lane = newLane([{ name: "Cats", members: ["Red", "Blue"] }]);
 * const [red] = bakerFigures(laneRecords(enterOnLane(lane, "X 9- ".repeat(5))));
 * console.log(red?.frames, red?.strikes.percent); // => 5 100
 * ```
 */
export function bakerFigures(records: readonly GameRecord[]): BakerFigures[] {
  const results = resultsOf(records);
  const keyOf = cached(nameKey);
  const bowlers = new Map<string, { bowler: string; team: string | null; counts: BallCounts }>();
  for (const [index, { game, team, frameBowlers }] of records.entries()) {
    if (!game || !frameBowlers || !results[index]!.complete) continue;
    const tenPins = hasTenPins(resolveRules(game));
    for (const [number, frame] of scorecard(game).frames.entries()) {
      const name = frameBowlers[number];
      if (keyOf(name) === "") continue;
      const key = `${rulesLabel(game)}\n${keyOf(name)}\n${keyOf(team)}`;
      if (!bowlers.has(key)) {
        const who = { bowler: tidy(name!), team: tidy(team ?? "") || null };
        bowlers.set(key, { ...who, counts: new BallCounts() });
      }
      bowlers.get(key)!.counts.add(frame, tenPins);
    }
  }
  return Array.from(bowlers.values(), ({ counts, ...who }) => {
    const figures = counts.figures();
    return { ...who, frames: figures.opens.chances, ...figures };
  });
}
