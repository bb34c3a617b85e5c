/**
 * Runs Tetris bots, ours and outside ones, in threads and processes. {@link runMatch} plays two
 * against each other, {@link runGames} measures one alone, {@link startBot} gives a game of yours an
 * opponent, and {@link serveTbp} offers ours to an outside front end.
 *
 * @module index
 */
export type { BotSpec, RunningBot, ThinkingOptions } from "./bots/running-bot.js";
export { startBot, type StartOptions } from "./bots/start-bot.js";
export type { MatchGame } from "./match/match-game.js";
export { type MatchOptions, type MatchProgress, runMatch } from "./match/run-match.js";
export { formatMatch, type MatchPlayer, type MatchSummary } from "./match/summary.js";
export { type ServeOptions, serveTbp } from "./outside/serve-tbp.js";
export { type BenchmarkOptions, benchmarkRules } from "./run/benchmark-rules.js";
export type { GameResult } from "./run/game-result.js";
export { runGames, type RunOptions, type RunProgress } from "./run/run-games.js";
export { formatRun, type RunSummary } from "./run/summary.js";
