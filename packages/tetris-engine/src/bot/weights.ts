import { checkOption } from "../errors/check.js";

/** What each feature of a placement is worth. The bot prefers the highest sum. */
export interface Weights {
  /** The row of the middle of the piece, before any lines clear. */
  readonly landingHeight: number;
  /** The lines cleared, times the piece's own cells that went with them. */
  readonly erodedCells: number;
  /** Changes between filled and empty along the rows. The walls count as filled. */
  readonly rowTransitions: number;
  /** Changes between filled and empty up the columns. The floor counts as filled. */
  readonly columnTransitions: number;
  /** Empty cells with a filled cell somewhere above. */
  readonly holes: number;
  /** For each empty cell between two filled ones, 1 and the run of empty cells below it. */
  readonly wells: number;
  /** Filled cells with an empty cell somewhere below. */
  readonly holeDepth: number;
  /** Rows that have a hole. */
  readonly rowsWithHoles: number;
  /** How many of the steps from -2 to 2 occur between the heights of neighbouring columns. */
  readonly diversity: number;
}

/**
 * The bot's weights, unless it is given others: the DT-10 policy of Gabillon, Ghavamzadeh and
 * Scherrer (2013).
 *
 * @example
 * ```ts
 * import { DEFAULT_WEIGHTS } from "@x/tetris-engine/bot";
 *
 * console.log(DEFAULT_WEIGHTS.rowsWithHoles); // => -9.65
 * ```
 */
export const DEFAULT_WEIGHTS: Weights = Object.freeze({
  landingHeight: -2.18,
  erodedCells: 2.42,
  rowTransitions: -2.17,
  columnTransitions: -3.31,
  holes: 0.95,
  wells: -2.22,
  holeDepth: -0.81,
  rowsWithHoles: -9.65,
  diversity: 1.27,
});

const MAX_WEIGHT = 10_000;

export function parseWeights(value: unknown): Weights {
  const names = Object.keys(DEFAULT_WEIGHTS) as (keyof Weights)[];
  const given = checkOption.object(value, "weights", names);
  const weights = { ...DEFAULT_WEIGHTS };
  for (const name of names) {
    if (given[name] === undefined) continue;
    weights[name] = checkOption.number(given[name], `weights.${name}`, -MAX_WEIGHT, MAX_WEIGHT);
  }
  return weights;
}
