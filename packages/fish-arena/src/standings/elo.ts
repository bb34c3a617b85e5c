/** The normal distribution's 97.5th percentile. */
export const Z = 1.959964;

/**
 * How much stronger a player is than its opponents in a match, in Elo points. A figure is `null`
 * where it has no bound, as the difference has none for a player that won every game.
 */
export interface Elo {
  /** The difference that would predict the player's score. */
  readonly difference: number | null;
  /** The low end of its 95% interval. */
  readonly low: number | null;
  /** The high end of its 95% interval. */
  readonly high: number | null;
}

/** A player's results on one board. */
export interface BoardScore {
  /** Its share of the points, from 0 to 1. */
  readonly score: number;
  /** The share of the board's games that were played. */
  readonly weight: number;
}

function toElo(score: number): number | null {
  if (!(score > 0 && score < 1)) return null;
  // Adding 0 turns -0 into 0.
  return Number((400 * Math.log10(score / (1 - score))).toFixed(1)) + 0;
}

/**
 * Games on one board aren't independent, so the sample is of boards. As in the Agresti–Coull
 * interval, it gains Z²/2 boards won outright and as many lost, which keeps the interval honest
 * when the boards are few or all end alike. Those boards pull its centre towards a draw, so the
 * far end is measured from the real score: a lopsided match would otherwise be understated.
 */
export function estimateElo(boards: readonly BoardScore[]): Elo {
  const sum = (term: (board: BoardScore) => number) =>
    boards.reduce((total, board) => total + term(board), 0);
  const added = Z ** 2 / 2;
  const played = sum(({ weight }) => weight);
  const points = sum(({ score, weight }) => score * weight);
  const size = played + 2 * added;
  const center = (points + added) / size;
  const squares =
    sum(({ score, weight }) => (weight * (score - center)) ** 2) +
    added * (center ** 2 + (1 - center) ** 2);
  const margin = (Z * Math.sqrt(squares)) / size;
  const mean = points / played;
  return {
    difference: toElo(mean),
    low: toElo(Math.min(center, mean) - margin),
    high: toElo(Math.max(center, mean) + margin),
  };
}
