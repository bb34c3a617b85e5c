import type { Core } from "../play/core.js";
import { addGarbage } from "../play/lock.js";
import type { Outcome } from "../rules/outcome.js";
import type { GarbageQueue } from "./garbage-queue.js";

/** How one player of a match has played so far. A rate is 0 until it has something to divide by. */
export interface PlayerStats {
  /** The pieces locked. */
  readonly pieces: number;
  /** The rows that the player's clears made, before cancelling. */
  readonly attack: number;
  /** Those of them that went on to the opponent. */
  readonly sent: number;
  /** The rows that rose from the player's own queue. */
  readonly received: number;
  /** `attack` for each piece. */
  readonly attackPerPiece: number;
  /** Pieces for each second of ticks. */
  readonly piecesPerSecond: number;
  /** `attack` for each minute of ticks. */
  readonly attackPerMinute: number;
}

/** A lock's rows as separate attacks, each with its own hole. A surge goes first, in three parts. */
function attacksOf({ attack, surge }: Outcome): number[] {
  const third = Math.round(surge / 3);
  return [third, third, surge - 2 * third, attack - surge].filter((rows) => rows > 0);
}

const per = (count: number, unit: number) => (unit === 0 ? 0 : count / unit);

/** One player of a match: a game, and the garbage that goes in and out of it. */
export class Seat {
  readonly core: Core;
  readonly queue: GarbageQueue;
  /** Attacks that reach the opponent when the step is complete. */
  readonly outgoing: number[] = [];
  attack = 0;
  sent = 0;
  received = 0;

  constructor(core: Core, queue: GarbageQueue) {
    this.core = core;
    this.queue = queue;
  }

  clone(): Seat {
    const { attack, sent, received } = this;
    const copy = new Seat(this.core.clone(), this.queue.clone());
    return Object.assign(copy, { attack, sent, received });
  }

  /** Cancels waiting rows with a clear's attack, and sends the rest. */
  send(outcome: Outcome): { attack: number; cancelled: number; sent: number } {
    const { core, queue } = this;
    const isOpener = core.placed <= (core.tables.attack?.openerPieces ?? 0);
    const total = { attack: outcome.attack, cancelled: 0, sent: 0 };
    for (const rows of attacksOf(outcome)) {
      const waiting = queue.rows;
      const cancelled = Math.min(waiting, isOpener && waiting >= this.sent ? 2 * rows : rows);
      const sent = Math.max(0, rows - cancelled);
      queue.take(cancelled);
      if (sent > 0) this.outgoing.push(sent);
      this.sent += sent;
      total.sent += sent;
      total.cancelled += cancelled;
    }
    this.attack += outcome.attack;
    return total;
  }

  receive(rows: number): void {
    const { tables, field, frames } = this.core;
    this.queue.add(rows, field.width, frames + (tables.attack?.delay ?? 0));
  }

  /** Raises the rows that are ready, up to the cap. Returns how many rose. */
  raiseGarbage(): number {
    const { core, received } = this;
    const cap = Math.min(core.tables.attack?.cap ?? 0, core.field.rows);
    for (const { rows, hole } of this.queue.take(cap, core.frames)) {
      if (core.ending !== null) break;
      addGarbage(core, rows, hole);
      this.received += rows;
    }
    return this.received - received;
  }

  stats(): PlayerStats {
    const { attack, sent, received } = this;
    const { placed, frames, rules } = this.core;
    const seconds = frames / rules.framesPerSecond;
    return {
      pieces: placed,
      attack,
      sent,
      received,
      attackPerPiece: per(attack, placed),
      piecesPerSecond: per(placed, seconds),
      attackPerMinute: per(60 * attack, seconds),
    };
  }
}
