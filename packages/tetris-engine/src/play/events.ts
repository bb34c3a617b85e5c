import type { Piece, PieceType, Spin } from "../rules/pieces.js";

/** Whether a game is going on, has ended short of its goal, or has reached its goal. */
export type Status = "playing" | "lost" | "won";

/**
 * Why a game ended: its goal was reached, a piece had no room, a piece locked above the visible
 * rows, garbage pushed cells out of the top, or a puzzle's pieces ran out.
 */
export type EndReason = "goal" | "block-out" | "lock-out" | "garbage" | "out-of-pieces";

/** A piece has locked. */
export interface LockEvent {
  /** Where it locked, before any rows were cleared. */
  readonly piece: Piece;
  /** Whether it was a spin. */
  readonly spin: Spin;
  /** How many rows it cleared. */
  readonly lines: number;
  /** What the lock paid, drop points aside. A spin pays even when it clears nothing. */
  readonly points: number;
}

/** A lock has cleared at least one row. */
export interface ClearEvent extends LockEvent {
  /** The y of each cleared row, lowest first. The field has already closed up. */
  readonly rows: readonly number[];
  /** The visible rows just before they closed up, spelled as {@link Game.rows} spells them. */
  readonly before: readonly string[];
  /** How many clears came just before this one: 0 for the first of a run. */
  readonly combo: number;
  /** Whether this clear and the one before it were both difficult: four lines, or a spin. */
  readonly backToBack: boolean;
  /** Whether the field is now empty. */
  readonly perfectClear: boolean;
  /** How many of the cleared rows had garbage in them. */
  readonly garbageRows: number;
  /** The rows of garbage that it made, before any cancelling. It is 0 under rules without attack. */
  readonly attack: number;
}

/** The level has risen. */
export interface LevelEvent {
  /** The new level. */
  readonly level: number;
}

/** A piece has gone into the hold. */
export interface HoldEvent {
  /** The piece that is now held. */
  readonly held: PieceType;
}

/** An endless game has topped out, so its field has been emptied. */
export interface WipeEvent {
  /** What would have ended any other game. */
  readonly reason: Exclude<EndReason, "goal" | "out-of-pieces">;
}

/** The game is over. */
export interface EndEvent {
  /** How it ended. */
  readonly status: "lost" | "won";
  /** Why it ended. */
  readonly reason: EndReason;
}

/** Something that can be seen may have changed. */
export interface ChangeEvent {
  /** The new revision, which is higher than any before it. */
  readonly revision: number;
}

/** The events of {@link Game.on}, by name. One lock sends its events in this order. */
export interface GameEvents {
  /** A piece has locked. */
  readonly lock: LockEvent;
  /** A lock has cleared at least one row. */
  readonly clear: ClearEvent;
  /** The level has risen. */
  readonly level: LevelEvent;
  /** A piece has gone into the hold. */
  readonly hold: HoldEvent;
  /** An endless game has topped out, so its field has been emptied. */
  readonly wipe: WipeEvent;
  /** The game is over. */
  readonly end: EndEvent;
  /** Any step has been taken: an accepted act, a tick, garbage, a placement, a reset or a restore. */
  readonly change: ChangeEvent;
}

export const EVENT_NAMES: readonly (keyof GameEvents)[] = [
  "lock",
  "clear",
  "level",
  "hold",
  "wipe",
  "end",
  "change",
];
