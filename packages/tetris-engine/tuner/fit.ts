// Temporal-difference learning, TD(λ): each position's rating is moved towards the rows that were
// really sent after it, plus the ratings of the positions that followed.
import { type AttackWeights, startOf } from "../src/bot/attack/tables.js";
import type { Random } from "../src/play/random.js";
import type { Episode, Sample } from "./self-play.js";

/** How much a target takes from what happened later, rather than from the next rating. */
const LAMBDA = 0.6;
/** The rows that a loss costs, on top of those that would have been sent. */
const LOSS = 10;
const FIRST_SHAPE = startOf("surface");

function rate({ features, danger }: Sample, { calm, tense }: AttackWeights): number {
  let rating = 0;
  for (const feature of features) rating += calm[feature]! + danger * tense[feature]!;
  return rating;
}

/** A game that was stopped, or won, says nothing of its last position. */
function targetsOf({ samples, isLost }: Episode, weights: AttackWeights): [Sample, number][] {
  const judged = isLost ? samples : samples.slice(0, -1);
  if (judged.length === 0) return [];
  let future = isLost ? -LOSS : rate(samples.at(-1)!, weights);
  return judged.toReversed().map((sample) => {
    const target = sample.sent + sample.worth * future;
    future = LAMBDA * target + (1 - LAMBDA) * rate(sample, weights);
    return [sample, target];
  });
}

/** Changes the weights in place, by random gradient steps that shrink from `step` to nothing. */
export function fit(
  weights: AttackWeights,
  episodes: readonly Episode[],
  step: number,
  random: Random,
): void {
  const { calm, tense } = weights;
  const targets = episodes.flatMap((episode) => targetsOf(episode, weights));
  // Each position is drawn once, so that chance adds no noise of its own.
  for (let left = targets.length; left > 0; left--) {
    const at = (random.next() >>> 0) % left;
    const [sample, target] = targets[at]!;
    targets[at] = targets[left - 1]!;
    const change = (step * left * (target - rate(sample, weights))) / targets.length;
    for (const feature of sample.features) {
      calm[feature]! += change;
      if (feature < FIRST_SHAPE) tense[feature]! += change * sample.danger;
    }
  }
}
