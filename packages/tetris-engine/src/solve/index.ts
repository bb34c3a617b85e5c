/**
 * A perfect-clear solver. {@link perfectClears} finds the ways to empty a field with a queue, and
 * {@link perfectClearRate} counts the queues of a pattern that have one.
 *
 * @module solve
 */
export { type PerfectClearsOptions, perfectClears } from "./perfect-clears.js";
export type { PuzzleOptions } from "./puzzle.js";
export { type PerfectClearRate, perfectClearRate, type RateOptions } from "./rate.js";
export {
  formatSolveReport,
  type Solution,
  type SolveReport,
  solveReport,
  type SolveReportOptions,
} from "./report.js";
