import type { Piece, PieceType, Spin } from "../rules/pieces.js";

/** Whether a game is going on, has topped out, or has reached its goal. */
export type Status = "playing" | "lost" | "won";

/**
 * Why a game ended: its goal was reached, a piece had no room, a piece locked above the visible
 * rows, or garbage pushed cells out of the top.
 */
export type EndReason = "goal" | "block-out" | "lock-out" | "garbage";

/** A piece has locked. */
export interface LockEvent {
  /** Where it locked, before any rows were cleared. */
  readonly piece: Piece;
  /** Whether it was a T-spin. */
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
  readonly reason: Exclude<EndReason, "goal">;
}

/** The game is over. */
export interface EndEvent {
  /** How it ended. */
  readonly status: "lost" | "won";
  /** Why it ended. */
  readonly reason: EndReason;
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
}

export const EVENT_NAMES: readonly (keyof GameEvents)[] = [
  "lock",
  "clear",
  "level",
  "hold",
  "wipe",
  "end",
];

interface Subscription {
  readonly name: keyof GameEvents;
  readonly listener: (event: never) => void;
}

/** Holds events back until a step is complete, so that a listener never sees half of one. */
export class Emitter {
  private readonly subscriptions = new Set<Subscription>();
  private readonly pending: [name: keyof GameEvents, event: unknown][] = [];
  private flushing = false;

  get isIdle(): boolean {
    return this.subscriptions.size === 0;
  }

  /** Returns the function that removes the listener. */
  subscribe(subscription: Subscription): () => void {
    this.subscriptions.add(subscription);
    return () => this.subscriptions.delete(subscription);
  }

  queue<Name extends keyof GameEvents>(name: Name, event: GameEvents[Name]): void {
    this.pending.push([name, event]);
  }

  /**
   * A listener may play on: the events that it causes wait their turn. The first error from a
   * listener waits too, since after the end no later step would send the events left behind.
   */
  flush(): void {
    if (this.flushing || this.pending.length === 0) return;
    this.flushing = true;
    const errors: unknown[] = [];
    for (let next = this.pending.shift(); next; next = this.pending.shift()) {
      for (const subscription of [...this.subscriptions]) {
        if (subscription.name !== next[0] || !this.subscriptions.has(subscription)) continue;
        try {
          subscription.listener(next[1] as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.flushing = false;
    if (errors.length > 0) throw errors[0];
  }
}
