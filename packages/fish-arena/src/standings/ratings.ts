// One Bradley–Terry fit of a league's games. Strengths are in natural units, in which a lead of d
// predicts the score 1 / (1 + e^−d), and become Elo points only at the end.
import { type BoardScore, Z } from "./elo.js";

const ELO_PER_UNIT = 400 / Math.LN10;
/** A weak normal prior around the average, which keeps an unbeaten player finite. */
const PRIOR_PRECISION = (ELO_PER_UNIT / 600) ** 2;
/** The spread of results is taken to be that of independent games, with this much weight. */
const PRIOR_SPREAD = 1;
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

/** How a pair's boards compare with what some strengths predict, in points. */
function compare({ pair, boards }: PairScores, strengths: readonly number[]) {
  const chance = 1 / (1 + Math.exp(strengths[pair[1]]! - strengths[pair[0]]!));
  const sums = { pair, surprise: 0, squares: 0, variance: 0 };
  for (const { score, weight } of boards) {
    const surprise = 2 * weight * (score - chance);
    sums.surprise += surprise;
    sums.squares += surprise ** 2;
    sums.variance += 2 * weight * chance * (1 - chance);
  }
  return sums;
}

/** The most probable strengths, by Newton's method, with the inverse of the curvature there. */
function solve(playerCount: number, pairs: readonly PairScores[]) {
  let strengths = Array.from({ length: playerCount }, () => 0);
  for (let step = 0; ; step++) {
    const comparisons = pairs.map((pair) => compare(pair, strengths));
    const slope = strengths.map((strength) => -PRIOR_PRECISION * strength);
    const curvature = strengths.map((_, at) =>
      new Float64Array(playerCount).fill(PRIOR_PRECISION, at, at + 1),
    );
    for (const { pair, surprise, variance } of comparisons) {
      const [a, b] = pair;
      slope[a]! += surprise;
      slope[b]! -= surprise;
      curvature[a]![a]! += variance;
      curvature[b]![b]! += variance;
      curvature[a]![b]! -= variance;
      curvature[b]![a]! -= variance;
    }
    const inverse = invert(curvature);
    const moves = inverse.map((row) => row.reduce((sum, cell, at) => sum + cell * slope[at]!, 0));
    const longest = Math.max(...moves.map(Math.abs));
    if (longest < 1e-9 || step === MAX_STEPS) return { strengths, inverse, comparisons };
    // A full step can overshoot where the curve is flat.
    strengths = strengths.map((strength, at) => strength + moves[at]! / Math.max(1, longest));
  }
}

/**
 * Each player's rating in Elo points above the average, with its 95% interval, or `null` if it has
 * no games. The two games on a board aren't independent: they cancel if the seat decides, and agree
 * if the board does. So the intervals follow how widely each player's boards really spread.
 */
export function fitRatings(playerCount: number, pairs: readonly PairScores[]): (Rating | null)[] {
  const { strengths, inverse, comparisons } = solve(playerCount, pairs);
  const rated = new Set(pairs.flatMap(({ pair, boards }) => (boards.length > 0 ? pair : [])));
  const boardCount = pairs.reduce((sum, { boards }) => sum + boards.length, 0);
  // The fit has used up one board's worth of surprise for each strength but one.
  const freedom = Math.max(0, 1 - (rated.size - 1) / Math.max(1, boardCount));
  const spreads = strengths.map((_, player) => {
    const own = comparisons.filter(({ pair }) => pair.includes(player));
    const seen = own.reduce((sum, { squares }) => sum + squares, PRIOR_SPREAD);
    return seen / own.reduce((sum, { variance }) => sum + variance * freedom, PRIOR_SPREAD);
  });

  // Adding 0 turns -0 into 0.
  const toElo = (strength: number) => Number((strength * ELO_PER_UNIT).toFixed(1)) + 0;
  return strengths.map((strength, player) => {
    if (!rated.has(player)) return null;
    // The row says how far a point of luck moves this rating, wherever it falls.
    const row = inverse[player]!;
    let doubt = row.reduce((sum, cell) => sum + PRIOR_PRECISION * cell ** 2, 0);
    for (const { pair, variance } of comparisons) {
      const [a, b] = pair;
      // Copies of one bot split every board, which mustn't narrow their opponents' intervals.
      doubt += Math.max(spreads[a]!, spreads[b]!) * variance * (row[a]! - row[b]!) ** 2;
    }
    // Ratings are measured from their own average, so the doubt about that average drops out.
    const margin = Z * Math.sqrt(doubt - 1 / (PRIOR_PRECISION * rated.size));
    return {
      rating: toElo(strength),
      low: toElo(strength - margin),
      high: toElo(strength + margin),
    };
  });
}
