/**
 * The threads and processes that run Tetris bots. {@link runGames} measures our bot or an outside
 * one, and {@link serveTbp} offers ours to an outside front end.
 *
 * @module index
 */
export { type ServeOptions, serveTbp } from "./outside/serve-tbp.js";
export { type BenchmarkOptions, benchmarkRules } from "./run/benchmark-rules.js";
export type { GameResult } from "./run/game-result.js";
export { runGames, type RunOptions, type RunProgress } from "./run/run-games.js";
export { formatRun, type RunSummary } from "./run/summary.js";
