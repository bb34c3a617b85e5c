import pTimeout from "p-timeout";
import type { Batch, JobPool } from "./job-pool.js";
import type { Outcome } from "./records.js";

/** Quick games go to a thread in batches of about this long, so that it seldom waits for work. */
const BATCH_MS = 50;

/** The tasks that are still to do, and where to report them. */
export interface Work extends Batch {
  readonly report: (outcomes: readonly Outcome[]) => void;
  readonly signal: AbortSignal;
}

export async function playLocally(pool: JobPool, work: Work): Promise<void> {
  const { plan, tasks, keepsLogs, report, signal } = work;
  let next = 0;
  let isOver = false;
  const goesOn = () => !isOver && !signal.aborted;

  async function keepOneJobBusy(): Promise<void> {
    for (let size = 1; next < tasks.length && goesOn();) {
      const started = performance.now();
      const outcomes = await pool.run({
        plan,
        tasks: tasks.slice(next, (next += size)),
        keepsLogs,
      });
      if (goesOn()) report(outcomes);
      const fitting = Math.floor((size * BATCH_MS) / (performance.now() - started));
      size = Math.max(1, Math.min(fitting, 2 * size));
    }
  }

  try {
    const jobs = Array.from({ length: pool.jobs }, keepOneJobBusy);
    await pTimeout(Promise.all(jobs), { milliseconds: Infinity, signal });
  } finally {
    isOver = true;
  }
}
