import { Random } from "../play/random.js";

/** Real queues hold a handful. The limit keeps a player who never locks from making work pile up. */
export const MAX_BATCHES = 1000;

/** One attack in a player's queue. Its hole stays secret until it rises. */
export interface WaitingGarbage {
  /** The rows that are left of it. */
  readonly rows: number;
  /** The frames until it can rise. With 0, it rises at the next lock that clears nothing. */
  readonly wait: number;
}

/** The rows of one attack. */
export interface Batch {
  readonly rows: number;
  readonly hole: number;
  /** The first frame on which they can rise. */
  readonly readyAt: number;
}

/** The garbage that waits for one player, oldest first. */
export class GarbageQueue {
  readonly batches: Batch[];
  readonly holes: Random;

  constructor(batches: Batch[], holes: Random) {
    this.batches = batches;
    this.holes = holes;
  }

  /** Both players' queues start alike, so the nth attack on either has the same hole. */
  static seeded(seed: number): GarbageQueue {
    // Seeding a second time sets this generator apart from the one that deals the pieces.
    return new GarbageQueue([], Random.seeded(Random.seeded(seed).next() - 2 ** 52));
  }

  get rows(): number {
    return this.batches.reduce((sum, { rows }) => sum + rows, 0);
  }

  clone(): GarbageQueue {
    return new GarbageQueue(this.batches.slice(), this.holes.clone());
  }

  add(rows: number, width: number, readyAt: number): void {
    if (this.batches.length === MAX_BATCHES) return;
    this.batches.push({ rows, hole: this.holes.below(width), readyAt });
  }

  /** Removes up to `limit` rows of those that are ready by `frame`, and returns them. */
  take(limit: number, frame = Infinity): Batch[] {
    const taken: Batch[] = [];
    for (let first = this.batches[0]; first && first.readyAt <= frame; first = this.batches[0]) {
      if (limit === 0) break;
      const rows = Math.min(first.rows, limit);
      taken.push({ ...first, rows });
      limit -= rows;
      if (rows === first.rows) this.batches.shift();
      else this.batches[0] = { ...first, rows: first.rows - rows };
    }
    return taken;
  }

  view(frame: number): WaitingGarbage[] {
    return this.batches.map(({ rows, readyAt }) => ({ rows, wait: Math.max(0, readyAt - frame) }));
  }
}
