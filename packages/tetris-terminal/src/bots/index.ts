/**
 * The part of `@x/tetris-arena` that measures and serves bots. New programs should import that
 * package, which also plays matches.
 *
 * @module bots
 */
export {
  type BenchmarkOptions,
  benchmarkRules,
  formatRun,
  type GameResult,
  runGames,
  type RunOptions,
  type RunProgress,
  type RunSummary,
  type ServeOptions,
  serveTbp,
} from "@x/tetris-arena";
