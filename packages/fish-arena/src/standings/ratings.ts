// One Bradley–Terry fit of a league's games. Strengths are in natural units, in which a lead of d
// predicts the score 1 / (1 + e^−d), and become Elo points only at the end.
import { type BoardScore, Z } from "./elo.js";

const ELO_PER_UNIT = 400 / Math.LN10;
/** A weak normal prior around the average, which keeps an unbeaten player finite. */
const PRIOR_PRECISION = (ELO_PER_UNIT / 600) ** 2;
/** The spread of results is taken to be that of independent games, with this much weight. */
const PRIOR_SPREAD = 2;
const MAX_STEPS = 100;

/** How one pair of players did. */
export interface PairScores {
  readonly pair: readonly [number, number];
  /** The first player's score on each board, of which a whole one has two games. */
  readonly boards: readonly BoardScore[];
}

export interface Rating {
  readonly rating: number;
  readonly low: number;
  readonly high: number;
}

/** Gauss–Jordan elimination in place. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: Float64Array[]): Float64Array[] {
  matrix.forEach((pivotRow, pivot) => {
    const scale = 1 / pivotRow[pivot]!;
    pivotRow[pivot] = 1;
    for (let at = 0; at < pivotRow.length; at++) pivotRow[at]! *= scale;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[pivot]!;
      row[pivot] = 0;
      for (let at = 0; at < row.length; at++) row[at]! -= factor * pivotRow[at]!;
    }
  });
  return matrix;
}

/** The slope of the log posterior at some strengths, and the covariance that its curvature gives. */
function measure(pairs: readonly PairScores[], strengths: readonly number[], spread: number) {
  const slope = strengths.map((strength) => -PRIOR_PRECISION * strength);
  const curvature = strengths.map((_, player) => {
    const row = new Float64Array(strengths.length);
    row[player] = PRIOR_PRECISION;
    return row;
  });
  const sums = { squares: 0, expected: 0 };
  for (const { pair, boards } of pairs) {
    const [a, b] = pair;
    const chance = 1 / (1 + Math.exp(strengths[b]! - strengths[a]!));
    for (const { score, weight } of boards) {
      const surprise = 2 * weight * (score - chance);
      const variance = 2 * weight * chance * (1 - chance);
      slope[a]! += surprise;
      slope[b]! -= surprise;
      curvature[a]![a]! += variance / spread;
      curvature[b]![b]! += variance / spread;
      curvature[a]![b]! -= variance / spread;
      curvature[b]![a]! -= variance / spread;
      sums.squares += surprise ** 2;
      sums.expected += variance;
    }
  }
  return { slope, covariance: invert(curvature), ...sums };
}

/**
 * Each player's rating in Elo points above the average, with its 95% interval, or `null` if it has
 * no games. The two games on a board aren't independent: they cancel if the seat decides, and agree
 * if the board does. So the intervals are scaled by how widely the boards' scores really spread.
 */
export function fitRatings(playerCount: number, pairs: readonly PairScores[]): (Rating | null)[] {
  let strengths = Array.from({ length: playerCount }, () => 0);
  for (let step = 0, longest = 1; step < MAX_STEPS && longest > 1e-9; step++) {
    const { slope, covariance } = measure(pairs, strengths, 1);
    const moves = covariance.map((row) =>
      row.reduce((sum, cell, at) => sum + cell * slope[at]!, 0),
    );
    longest = Math.max(...moves.map(Math.abs));
    // Newton's method can overshoot where the curve is flat.
    strengths = strengths.map((strength, at) => strength + moves[at]! / Math.max(1, longest));
  }

  const rated = new Set(pairs.flatMap(({ pair, boards }) => (boards.length > 0 ? pair : [])));
  const boardCount = pairs.reduce((sum, { boards }) => sum + boards.length, 0);
  const { squares, expected } = measure(pairs, strengths, 1);
  // The fit has used up one board's worth of surprise for each strength but one.
  const freedom = Math.max(0, 1 - (rated.size - 1) / Math.max(1, boardCount));
  const spread = (squares + PRIOR_SPREAD) / (expected * freedom + PRIOR_SPREAD);
  const { covariance } = measure(pairs, strengths, spread);
  // Adding 0 turns -0 into 0.
  const toElo = (strength: number) => Number((strength * ELO_PER_UNIT).toFixed(1)) + 0;
  return strengths.map((strength, player) => {
    if (!rated.has(player)) return null;
    // Ratings are measured from their own average, so the doubt about that average drops out.
    const margin = Z * Math.sqrt(covariance[player]![player]! - 1 / (PRIOR_PRECISION * rated.size));
    return {
      rating: toElo(strength),
      low: toElo(strength - margin),
      high: toElo(strength + margin),
    };
  });
}
