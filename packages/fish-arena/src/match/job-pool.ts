import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { FishError, type FishErrorCode } from "@x/fish-tree";
import { checkInteger } from "../check-option.js";
import { MATCH_JOB } from "../entry-points.js";
import {
  checkIsolation,
  ISOLATION_OPTIONS,
  type IsolationOptions,
} from "../isolation/load-player.js";
import { within } from "../within.js";
import type { GameRecord } from "./game-record.js";
import { identify, type Plan } from "./plan.js";

/** How long a thread has to end its bots in good order. After that, their lifelines do it. */
const CLOSE_MS = 5000;

/** How one machine plays its share of a match. */
export interface JobOptions extends IsolationOptions {
  /** How many games to play at once. One for each core by default. */
  readonly jobs?: number;
}

export const JOB_OPTIONS = ["jobs", ...ISOLATION_OPTIONS] as const;

export interface JobSetup {
  /** The only players that a thread will load: the argument for each name in a plan. */
  readonly roster: ReadonlyMap<string, string>;
  readonly isolation: IsolationOptions;
}

export interface Batch {
  readonly plan: Plan;
  readonly games: readonly number[];
}

export type JobReply =
  { readonly records: GameRecord[] } | { readonly code: FishErrorCode; readonly message: string };

/** Threads that each referee one game at a time, and keep their bots loaded between games. */
export class JobPool {
  readonly jobs: number;
  readonly #setup: JobSetup;
  readonly #threads = new Map<Worker, Promise<unknown>>();
  readonly #idle: Worker[] = [];
  readonly #waiting: ((thread: Worker) => void)[] = [];

  constructor(players: readonly string[], options: JobOptions) {
    this.jobs = checkInteger("jobs", options.jobs ?? availableParallelism(), 1, 1024);
    const roster = new Map(players.map((argument) => [identify(argument).name, argument]));
    this.#setup = { roster, isolation: checkIsolation(options) };
  }

  async play(batch: Batch): Promise<GameRecord[]> {
    const thread = this.#idle.pop() ?? (await this.#nextThread());
    thread.postMessage(batch);
    const [reply] = (await once(thread, "message")) as [JobReply];
    const next = this.#waiting.shift();
    if (next) next(thread);
    else this.#idle.push(thread);
    if ("records" in reply) return reply.records;
    throw new FishError(reply.code, reply.message);
  }

  /** Abandons the games in play, and resolves once every thread and bot has gone. */
  async close(): Promise<void> {
    const closing = [...this.#threads].map(async ([thread, exited]) => {
      thread.postMessage("close");
      await within(CLOSE_MS, exited);
      await thread.terminate();
    });
    await Promise.all(closing);
  }

  #nextThread(): Worker | Promise<Worker> {
    if (this.#threads.size >= this.jobs) return new Promise((take) => this.#waiting.push(take));
    // The caller's own flags, such as --input-type, may not suit a thread.
    const thread = new Worker(MATCH_JOB, { workerData: this.#setup, execArgv: [] });
    this.#threads.set(thread, new Promise((resolve) => thread.once("exit", resolve)));
    return thread;
  }
}
