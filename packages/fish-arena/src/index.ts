/**
 * Runs Fish bots in isolation, over the network, and in matches across cores and machines.
 *
 * @module index
 */
export { type BoardChoice, chooseBoard } from "./board-choice.js";
export { type IsolationOptions, type LoadedPlayer, loadPlayer } from "./isolation/load-player.js";
export type { Elo } from "./standings/elo.js";
export { formatMatch } from "./match/format-match.js";
export type { JobOptions } from "./games/job-pool.js";
export { type MatchOptions, type MatchResult, runMatch } from "./match/run-match.js";
export { type MatchGameOptions, playMatchGame } from "./match/play-match-game.js";
export type { RunOptions } from "./runner/runner.js";
export type { SprtOptions, SprtResult } from "./standings/sprt.js";
export type { Standing } from "./standings/tally.js";
export { formatTournament } from "./network/format-tournament.js";
export { type JoinOptions, joinTournament } from "./network/join-tournament.js";
export {
  type ServeOptions,
  type ServeResult,
  serveTournament,
} from "./network/serve-tournament.js";
export type { SignUpOptions } from "./network/sign-up.js";
export { runWorker, type MatchWorkerOptions } from "./redis/run-worker.js";
