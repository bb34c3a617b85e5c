/**
 * A deterministic Tetris engine. Start with {@link Game}.
 *
 * @module index
 */
export { type Action, ACTIONS, type Keys } from "./actions.js";
export { deriveRules, type StoredRules } from "./derive-rules.js";
export { TetrisError, type TetrisErrorCode } from "./error.js";
export type {
  ClearEvent,
  EndEvent,
  EndReason,
  GameEvents,
  HoldEvent,
  LevelEvent,
  LockEvent,
  Status,
  WipeEvent,
} from "./events.js";
export { FixedStep } from "./fixed-step.js";
export { Game } from "./game.js";
export type { GameOptions, Goal } from "./options.js";
export {
  type Cell,
  type Piece,
  PIECE_TYPES,
  type PieceType,
  type Rotation,
  type Spin,
} from "./pieces.js";
export { RULE_SETS } from "./rule-sets.js";
export type {
  Delays,
  Handling,
  Levels,
  RuleChanges,
  Rules,
  RuleSetName,
  Scoring,
  Spawn,
  Turn,
} from "./rules.js";
export type { Snapshot } from "./snapshot.js";
export type { StoredOptions } from "./stored-options.js";
