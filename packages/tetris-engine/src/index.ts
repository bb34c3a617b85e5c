/**
 * A deterministic Tetris engine. Start with {@link Game}.
 *
 * @module index
 */
export { type Action, ACTIONS, type Keys } from "./play/actions.js";
export { deriveRules } from "./rules/derive-rules.js";
export { TetrisError, type TetrisErrorCode } from "./errors/error.js";
export type {
  ChangeEvent,
  ClearEvent,
  EndEvent,
  EndReason,
  GameEvents,
  HoldEvent,
  LevelEvent,
  LockEvent,
  Status,
  WipeEvent,
} from "./play/events.js";
export { FixedStep } from "./play/fixed-step.js";
export { Game } from "./game.js";
export type { GameOptions, Goal } from "./play/options.js";
export {
  type Cell,
  type Piece,
  PIECE_TYPES,
  type PieceType,
  type Rotation,
  type Spin,
} from "./rules/pieces.js";
export { RULE_SETS } from "./rules/rule-sets.js";
export type {
  Attack,
  Delays,
  Handling,
  Levels,
  Ramp,
  RuleChanges,
  Rules,
  RuleSetName,
  Scoring,
  Spawn,
  Turn,
} from "./rules/rules.js";
export type { Snapshot } from "./stored/snapshot.js";
export type { StoredOptions } from "./stored/stored-options.js";
export type { StoredRules } from "./stored/stored-rules.js";
