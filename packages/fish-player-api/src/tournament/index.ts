/**
 * The knock-out tournament, for local and remote players alike.
 *
 * @module tournament
 */
export {
  type GameSlot,
  runTournament,
  type TournamentFailure,
  type TournamentGame,
  type TournamentObserver,
  type TournamentOptions,
  type TournamentResult,
} from "./run-tournament.js";
