import pTimeout from "p-timeout";
import type { GameRecord } from "./game-record.js";
import type { JobPool } from "./job-pool.js";
import type { Plan } from "./plan.js";

/** Quick games go to a thread in batches of about this long, so that it seldom waits for work. */
const BATCH_MS = 50;

/** The games that a match still lacks, and where to report them. */
export interface Work {
  readonly plan: Plan;
  readonly games: readonly number[];
  readonly report: (records: readonly GameRecord[]) => void;
  readonly signal: AbortSignal | undefined;
}

export async function playLocally(pool: JobPool, work: Work): Promise<void> {
  const { plan, games, report, signal } = work;
  let next = 0;
  let isOver = false;

  async function keepOneJobBusy(): Promise<void> {
    for (let size = 1; next < games.length && !isOver && !signal?.aborted;) {
      const started = performance.now();
      const records = await pool.play({ plan, games: games.slice(next, (next += size)) });
      report(records);
      const fitting = Math.floor((size * BATCH_MS) / (performance.now() - started));
      size = Math.max(1, Math.min(fitting, 2 * size));
    }
  }

  try {
    const jobs = Array.from({ length: pool.jobs }, keepOneJobBusy);
    await pTimeout(Promise.all(jobs), { milliseconds: Infinity, signal });
  } finally {
    isOver = true;
    await pool.close();
  }
}
