// Fits the evaluator's weights by least squares, and the move priors by maximum likelihood.
import { FEATURE_COUNT, KNOTS } from "../src/engine/features.js";
import { PRIOR_COUNT } from "../src/engine/move-order.js";

const SIZE = KNOTS.length * FEATURE_COUNT;

/** As how many examples it counts that a weight keeps its old value, and that its knots agree. */
const INERTIA = 30;
const SMOOTHNESS = 60;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix. */
function solve(rows) {
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  return rows.map((row, at) => row[SIZE] / row[at]);
}

export class Learner {
  /** The normal equations, each with its right-hand side last. */
  #equations = Array.from({ length: SIZE }, () => new Float64Array(SIZE + 1));
  #choices = [];

  /** Says that the weighted sum of `inputs` should be `target`. */
  addPosition(inputs, target, strength = 1) {
    const used = [...inputs.keys()].filter((index) => inputs[index] !== 0);
    for (const row of used) {
      const equation = this.#equations[row];
      for (const column of used) equation[column] += strength * inputs[row] * inputs[column];
      equation[SIZE] += strength * inputs[row] * target;
    }
  }

  /** Says which move a search chose, of moves that are each given by their priors' indices. */
  addChoice(moves, chosen) {
    this.#choices.push({ moves, chosen });
  }

  fitPosition(old) {
    old.flat().forEach((weight, index) => {
      const inputs = Array(SIZE).fill(0).with(index, 1);
      this.addPosition(inputs, weight, INERTIA);
      if (index >= FEATURE_COUNT)
        this.addPosition(inputs.with(index - FEATURE_COUNT, -1), 0, SMOOTHNESS);
    });
    const weights = solve(this.#equations);
    return KNOTS.map((_, knot) => weights.slice(knot * FEATURE_COUNT, (knot + 1) * FEATURE_COUNT));
  }

  /** Iterative scaling: each pass makes one group's priors predict how often they were chosen. */
  fitMoves() {
    const priors = Array(PRIOR_COUNT).fill(0);
    const groups = this.#choices[0].moves[0].length;
    for (let pass = 0; pass < 8 * groups; pass++) {
      const [seen, predicted] = [0, 1].map(() => Array(PRIOR_COUNT).fill(2));
      for (const { moves, chosen } of this.#choices) {
        const odds = moves.map((move) => Math.exp(move.reduce((rank, at) => rank + priors[at], 0)));
        const total = sum(odds);
        seen[moves[chosen][pass % groups]]++;
        moves.forEach((move, index) => (predicted[move[pass % groups]] += odds[index] / total));
      }
      priors.forEach((_, index) => (priors[index] += Math.log(seen[index] / predicted[index])));
    }
    return priors;
  }
}
