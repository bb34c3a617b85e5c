import type { ChangeEvent } from "../play/events.js";

/** The seat that won, or `"draw"` if both players topped out on one frame. */
export type Winner = number | "draw";

/** A clear has made garbage. */
export interface AttackEvent {
  /** Who cleared. */
  readonly seat: number;
  /** The rows that the clear made. */
  readonly attack: number;
  /** The rows that it took out of the player's own queue. */
  readonly cancelled: number;
  /** The rows that went on to the opponent. */
  readonly sent: number;
}

/** Waiting garbage has risen. */
export interface GarbageEvent {
  /** Whose field it rose in. */
  readonly seat: number;
  /** How many rows rose. */
  readonly rows: number;
}

/** The match is decided. */
export interface VersusEndEvent {
  /** Who won. */
  readonly winner: Winner;
}

/** The events of {@link Versus.on}, by name. They come after the games' own events for a step. */
export interface VersusEvents {
  /** A clear has made garbage. */
  readonly attack: AttackEvent;
  /** Waiting garbage has risen. */
  readonly garbage: GarbageEvent;
  /** The match is decided. */
  readonly end: VersusEndEvent;
  /** Any step has been taken, in the match or in either game. */
  readonly change: ChangeEvent;
}

export const VERSUS_EVENT_NAMES: readonly (keyof VersusEvents)[] = [
  "attack",
  "garbage",
  "end",
  "change",
];
