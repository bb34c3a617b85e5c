/**
 * Runs Fish bots in isolation, over the network, and in matches and leagues across cores and machines.
 *
 * @module index
 */
export { type BoardChoice, chooseBoard } from "./board-choice.js";
export type { JobOptions } from "./games/job-pool.js";
export type { LeaguePlayer } from "./games/roster.js";
export { type IsolationOptions, type LoadedPlayer, loadPlayer } from "./isolation/load-player.js";
export { formatLeague } from "./league/format-league.js";
export { type LeagueOptions, runLeague } from "./league/run-league.js";
export { formatMatch } from "./match/format-match.js";
export { type MatchGameOptions, playMatchGame } from "./match/play-match-game.js";
export { type MatchOptions, type MatchResult, runMatch } from "./match/run-match.js";
export { formatTournament } from "./network/format-tournament.js";
export { type JoinOptions, joinTournament } from "./network/join-tournament.js";
export {
  type ServeOptions,
  type ServeResult,
  serveTournament,
} from "./network/serve-tournament.js";
export type { SignUpOptions } from "./network/sign-up.js";
export { runWorker, type MatchWorkerOptions } from "./redis/run-worker.js";
export type { RunOptions } from "./runner/runner.js";
export type { Elo } from "./standings/elo.js";
export type { LeagueResult, LeagueStanding } from "./standings/league-table.js";
export type { SprtOptions, SprtResult } from "./standings/sprt.js";
export type { Standing } from "./standings/tally.js";
