// A thread that referees games, one at a time. `JobPool` is the other side.
import { parentPort } from "node:worker_threads";
import { FishError } from "@x/fish-tree";
import { Piscina } from "piscina";
import { BotCache } from "../games/bot-cache.js";
import type { Batch, JobReply, JobSetup } from "../games/job-pool.js";
import { performTask } from "../games/perform-task.js";

const CLOSING_CHECK_MS = 20;

const { roster, limits, isClosing } = Piscina.workerData as JobSetup;
const closing = new AbortController();
const { signal } = closing;
const place = { cache: new BotCache(roster, limits), startupMs: limits.startupMs, signal };

async function perform({ plan, tasks, keepsLogs }: Batch): Promise<JobReply> {
  try {
    const outcomes = [];
    for (const task of tasks) {
      const { record, log } = await performTask(plan, task, place);
      // What a bot did while it was being ended is no fault of its own.
      signal.throwIfAborted();
      outcomes.push(keepsLogs ? { record, log } : { record });
    }
    return { outcomes };
  } catch (error) {
    if (signal.aborted) return { outcomes: [] };
    if (error instanceof FishError) return { code: error.code, message: error.message };
    throw error;
  }
}

let working: Promise<JobReply> | undefined;

export default (batch: Batch) => (working = perform(batch));

async function close(): Promise<void> {
  clearInterval(watch);
  closing.abort();
  await place.cache.close();
  await working?.catch(() => undefined);
  // The task may have been loading one more.
  await place.cache.close();
  parentPort!.postMessage("closed");
}

// The pool has no way to address each of its threads, busy or not.
const watch = setInterval(() => Atomics.load(isClosing, 0) && void close(), CLOSING_CHECK_MS);
