/**
 * The threads and processes that run Tetris bots. {@link runGames} measures our bot or an outside
 * one, and {@link serveTbp} offers ours to an outside front end.
 *
 * @module bots
 */
export { type BenchmarkOptions, benchmarkRules } from "./benchmark-rules.js";
export type { GameResult } from "./lane.js";
export { runGames, type RunOptions, type RunProgress } from "./run-games.js";
export { type ServeOptions, serveTbp } from "./serve-tbp.js";
export { formatRun, type RunSummary } from "./summary.js";
