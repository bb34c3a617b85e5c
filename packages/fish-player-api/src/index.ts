/**
 * The contract between a Fish player and whoever runs it. What implements the contract is behind
 * the subpaths.
 *
 * @module index
 */
export { DEFAULT_TIME_LIMIT_MS } from "./player-interface.js";
export type {
  Awaitable,
  Call,
  Ejection,
  EjectionReason,
  EjectPly,
  Failure,
  GameLog,
  GameResult,
  MovePly,
  PlacePly,
  Player,
  PlayerFactory,
  Ply,
  Seat,
  SkipPly,
  Turn,
} from "./player-interface.js";
