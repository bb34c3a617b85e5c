/**
 * Ready-made players, from a random one to a strong search, and the analysis of a position.
 *
 * @module players
 */
export { type AnalysisOptions, analyze, type MoveAnalysis } from "./analyze.js";
export { greedyPlayer } from "./greedy.js";
export { type LevelOptions, levelPlayer } from "./levels.js";
export { type MinimaxOptions, minimaxPlayer } from "./minimax.js";
export { type RandomOptions, randomPlayer } from "./random.js";
export { type SearchOptions, searchPlayer } from "./search.js";
