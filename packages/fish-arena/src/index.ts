/**
 * Runs Fish bots in isolation, over the network, and in matches across cores and machines.
 *
 * @module index
 */
export { type BoardChoice, chooseBoard } from "./board-choice.js";
export { type IsolationOptions, type LoadedPlayer, loadPlayer } from "./isolation/load-player.js";
export { formatTournament } from "./network/format-tournament.js";
export { type JoinOptions, joinTournament } from "./network/join-tournament.js";
export {
  type ServeOptions,
  type ServeResult,
  serveTournament,
} from "./network/serve-tournament.js";
export type { SignUpOptions } from "./network/sign-up.js";
