import { seededRandom } from "@x/fish-tree";
import { expect, test } from "vitest";
import { FEATURE_COUNT, KNOTS } from "../src/engine/features.js";
import { PRIOR_COUNT } from "../src/engine/move-order.js";
import { WEIGHTS } from "../src/engine/weights.js";
import { Learner } from "../train/learner.js";
import { playGame } from "../train/self-play.js";

const dot = (inputs, weights) =>
  weights.flat().reduce((sum, weight, at) => sum + weight * inputs[at], 0);

test("every table has a weight for each feature at each knot, and each prior", () => {
  for (const { position, moves } of Object.values(WEIGHTS).flatMap(Object.values)) {
    expect(position.map(({ length }) => length)).toEqual(KNOTS.map(() => FEATURE_COUNT));
    expect(moves).toHaveLength(PRIOR_COUNT);
  }
});

test.each([2, 3])("a fit to games of %i seats explains them, and ranks their moves", (seats) => {
  const learner = new Learner();
  const [positions, choices] = [[], []];
  const recorder = {
    addPosition: (...example) => positions.push(example) && learner.addPosition(...example),
    addChoice: (...choice) => choices.push(choice) && learner.addChoice(...choice),
  };
  const random = seededRandom(1);
  for (let game = 0; game < 3; game++)
    playGame({ rules: "retail", seats, nodes: 150, random, learner: recorder });

  const blank = KNOTS.map(() => Array(FEATURE_COUNT).fill(0));
  const error = (weights) =>
    positions.reduce((sum, [inputs, target]) => sum + (dot(inputs, weights) - target) ** 2, 0);
  expect(error(learner.fitPosition(blank))).toBeLessThan(error(blank) / 2);

  const priors = learner.fitMoves();
  const rank = (move) => move.reduce((sum, at) => sum + priors[at], 0);
  const beaten = choices.map(
    ([moves, chosen]) =>
      moves.filter((move) => rank(move) > rank(moves[chosen])).length / moves.length,
  );
  expect(beaten.reduce((sum, share) => sum + share) / beaten.length).toBeLessThan(0.3);
});
