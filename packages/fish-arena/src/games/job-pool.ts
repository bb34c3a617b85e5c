import { on } from "node:events";
import { FishError, type FishErrorCode } from "@x/fish-tree";
import pTimeout from "p-timeout";
import { Piscina } from "piscina";
import { MATCH_JOB } from "../entry-points.js";
import type { IsolationOptions } from "../isolation/load-player.js";
import type { Plan } from "./plan.js";
import type { Outcome, Task } from "./records.js";
import type { Launch } from "./versions.js";

/** How long a thread has to end its bots in good order. After that, their lifelines do it. */
const CLOSE_MS = 5000;

/** How one machine plays its share of a match. */
export interface JobOptions extends IsolationOptions {
  /** How many games to play at once. One for each core by default. */
  readonly jobs?: number;
}

export interface JobSetup {
  /** The only players that a thread will load. */
  readonly roster: readonly Launch[];
  readonly limits: Required<IsolationOptions>;
  /** Shared with every thread, and set to 1 when they are to end their bots. */
  readonly isClosing: Int32Array;
}

export interface Batch {
  readonly plan: Plan;
  readonly tasks: readonly Task[];
  readonly keepsLogs: boolean;
}

/** An error loses its class and its code on the way between threads, so it travels as data. */
export type JobReply =
  { readonly outcomes: Outcome[] } | { readonly code: FishErrorCode; readonly message: string };

/** Threads that each referee one game at a time, and keep their bots loaded between games. */
export class JobPool {
  readonly jobs: number;
  readonly #closing = new Int32Array(new SharedArrayBuffer(4));
  readonly #threads: Piscina<Batch, JobReply>;

  constructor(roster: readonly Launch[], { jobs, memoryMb, startupMs }: Required<JobOptions>) {
    this.jobs = jobs;
    const limits = { memoryMb, startupMs };
    this.#threads = new Piscina({
      filename: MATCH_JOB.href,
      workerData: { roster, limits, isClosing: this.#closing } satisfies JobSetup,
      minThreads: 0,
      maxThreads: jobs,
      idleTimeout: Infinity,
      // An idle thread still has to watch its bots.
      atomics: "disabled",
      recordTiming: false,
      // The caller's own flags, such as --input-type, may not suit a thread.
      execArgv: [],
    });
  }

  async run(batch: Batch): Promise<Outcome[]> {
    const reply = await this.#threads.run(batch);
    if ("outcomes" in reply) return reply.outcomes;
    throw new FishError(reply.code, reply.message);
  }

  /** Abandons the games in play, and resolves once every thread and bot has gone. */
  async close(): Promise<void> {
    const farewells = on(this.#threads, "message");
    Atomics.store(this.#closing, 0, 1);
    const closed = Promise.all(this.#threads.threads.map(() => farewells.next()));
    await pTimeout(closed, { milliseconds: CLOSE_MS, message: false });
    await this.#threads.destroy();
  }
}
