/**
 * The referee, which plays one game and trusts no player, and the replayer of its logs.
 *
 * @module referee
 */
export { formatPly, formatResult } from "./format.js";
export { emptyLog } from "./plies.js";
export { type Replay, replayLog } from "./replay.js";
export {
  type GameEvent,
  type GameOptions,
  type Observer,
  type OverEvent,
  runGame,
  type StartEvent,
} from "./run-game.js";
