import type { Core, MatchLink } from "../play/core.js";
import { Emitter } from "../play/emitter.js";
import { tick } from "../play/frame.js";
import { start } from "../play/lock.js";
import type { Setup } from "../play/options.js";
import { VERSUS_EVENT_NAMES, type VersusEvents, type Winner } from "./events.js";
import { GarbageQueue } from "./garbage-queue.js";
import { bySeat, type Pair } from "./options.js";
import { Seat } from "./seat.js";

/** Told of a match's own inputs. Each game's journal is told of the rest. */
export interface MatchJournal {
  tick(keys: number): void;
  /** The match has been restored, and `match` has taken its place. */
  restart(match: Match): void;
}

/** All of a match's state. `Versus` is its public face. */
export class Match {
  readonly seats: Pair<Seat>;
  readonly cores: Pair<Core>;
  winner: Winner | null;
  emitter = new Emitter<VersusEvents>(VERSUS_EVENT_NAMES);
  journal: MatchJournal | null = null;
  revision = 0;

  constructor(seats: Pair<Seat>, winner?: Winner | null) {
    this.seats = seats;
    this.cores = bySeat((seat) => seats[seat].core);
    this.winner = winner ?? this.survivor();
    for (const seat of [0, 1] as const) this.cores[seat].link = this.linkFor(seat);
  }

  static start(setups: Pair<Setup>): Match {
    const { seed } = setups[0];
    return new Match(bySeat((seat) => new Seat(start(setups[seat]), GarbageQueue.seeded(seed))));
  }

  get setups(): Pair<Setup> {
    return bySeat((seat) => this.cores[seat].setup);
  }

  get frames(): number {
    return this.cores[0].frames;
  }

  get placed(): number {
    return this.cores[0].placed + this.cores[1].placed;
  }

  /** A copy that no one listens to or records. */
  clone(): Match {
    return new Match(
      bySeat((seat) => this.seats[seat].clone()),
      this.winner,
    );
  }

  /** Plays a frame of both games, with eight bits of keys for each. Returns false after the end. */
  tick(keys: number): boolean {
    if (this.winner !== null) return false;
    tick(this.cores[0], keys & 0xff);
    tick(this.cores[1], keys >> 8);
    this.journal?.tick(keys);
    this.commitBoth();
    return true;
  }

  /** Completes a step that changed both games. */
  commitBoth(): void {
    for (const core of this.cores) core.markChanged();
    this.commit();
  }

  /** Who has won, going by the games as they stand. */
  survivor(): Winner | null {
    const [first, second] = this.cores;
    if (first.ending === null) return second.ending === null ? null : 0;
    return second.ending === null ? 1 : "draw";
  }

  /**
   * Attacks cross, and the match is judged, only now that both games have played their part of the
   * step. So it makes no difference which of them went first.
   */
  private commit(): void {
    const { seats, cores, emitter } = this;
    for (const rows of seats[0].outgoing.splice(0)) seats[1].receive(rows);
    for (const rows of seats[1].outgoing.splice(0)) seats[0].receive(rows);
    if (this.winner === null) {
      this.winner = this.survivor();
      if (this.winner !== null) emitter.queue("end", { winner: this.winner });
    }
    this.revision++;
    emitter.queue("change", { revision: this.revision });
    Emitter.flushAll([cores[0].emitter, cores[1].emitter, emitter]);
  }

  private linkFor(seat: 0 | 1): MatchLink {
    return {
      cleared: (outcome) => {
        if (outcome.attack === 0) return;
        this.emitter.queue("attack", { seat, ...this.seats[seat].send(outcome) });
      },
      raiseGarbage: () => {
        const rows = this.seats[seat].raiseGarbage();
        if (rows > 0) this.emitter.queue("garbage", { seat, rows });
      },
      commit: () => {
        this.commit();
      },
    };
  }
}
