import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Queue } from "bullmq";
import { FishError } from "@x/fish-tree";
import * as v from "valibot";
import type { Plan } from "../games/plan.js";
import type { Work } from "../games/play-locally.js";
import { type Outcome, type Task, taskName, taskOf } from "../games/records.js";
import { type Contender, isVersion, labelOf } from "../games/versions.js";
import { KEYS, type Offer, replySchema } from "./protocol.js";
import { Session } from "./session.js";

const TICK_MS = 100;
/** How long workers go on with a match that has stopped renewing its offer. */
const OFFER_LIFE_MS = 15_000;
/** How many tasks are queued at once, so that a long match takes little of Redis's memory. */
const WINDOW = 1000;
/** How often the unanswered tasks are queued again, in case Redis or a worker has lost them. */
const REQUEUE_MS = 3000;
const NOTICE_AFTER_MS = 3000;
const GIVE_UP_AFTER_MS = 60_000;

interface Listeners {
  readonly onNotice: (message: string) => void;
  /** Told when the plan gains the version of a bot that isn't on this machine. */
  readonly onPlan: (plan: Plan) => void;
}

/** Returns a function to call on each tick, which speaks up and then throws if no worker comes. */
function workerWatch(plan: Plan, address: string, onNotice: Listeners["onNotice"]) {
  const wanted = [...new Set(plan.players.map(labelOf))].join(", ");
  let lastSeen = performance.now();
  let hasSpoken = false;
  return (hasWorker: boolean) => {
    if (hasWorker) [lastSeen, hasSpoken] = [performance.now(), false];
    const waitedMs = performance.now() - lastSeen;
    if (waitedMs > GIVE_UP_AFTER_MS) {
      const cause = `no worker with the players ${wanted} came in ${GIVE_UP_AFTER_MS / 1000} s`;
      throw new FishError("connection-failed", `${address}: ${cause}`);
    }
    if (waitedMs > NOTICE_AFTER_MS && !hasSpoken) {
      hasSpoken = true;
      onNotice(`waiting for a worker with the players ${wanted}`);
    }
  };
}

/**
 * After a lost connection ioredis sends its commands again, except the rest of a batch that was half
 * answered. Those tasks are outstanding, so they will be queued again.
 */
function unlessCutShort(error: unknown): void {
  if ((error as Error).name !== "AbortError") throw error;
}

/** The match's side of Redis. Only this process knows what is done, so Redis may forget anything. */
class Dispatcher {
  readonly id = randomUUID();
  readonly queue: Queue;
  readonly #session: Session;
  readonly #work: Work;
  readonly #listeners: Listeners;
  readonly #outstanding = new Map<string, Task>();
  readonly #refused = new Set<string>();
  #plan: Plan;
  #published: Plan | undefined;
  #queued = 0;
  #requeuedAt = performance.now();

  constructor(session: Session, work: Work, listeners: Listeners) {
    this.#session = session;
    this.#work = work;
    this.#listeners = listeners;
    this.#plan = work.plan;
    this.queue = session.watch(new session.bullmq.Queue(this.id, session.options));
  }

  get isDone(): boolean {
    return this.#queued >= this.#work.tasks.length && this.#outstanding.size === 0;
  }

  async publish(): Promise<void> {
    const { redis } = this.#session;
    const key = KEYS.offer(this.id);
    const offer: Offer = { plan: this.#plan, keepsLogs: this.#work.keepsLogs };
    const isHeld = (await this.#session.ask(redis.pexpire(key, OFFER_LIFE_MS))) === 1;
    if (!isHeld || this.#published !== this.#plan) {
      await this.#session.ask(redis.set(key, JSON.stringify(offer), "PX", OFFER_LIFE_MS));
      this.#published = this.#plan;
    }
    await this.#session.ask(redis.sadd(KEYS.matches, this.id));
  }

  async topUp(): Promise<void> {
    const room = WINDOW - this.#outstanding.size;
    let tasks = this.#work.tasks.slice(this.#queued, (this.#queued += room));
    for (const task of tasks) this.#outstanding.set(taskName(task), task);
    if (performance.now() - this.#requeuedAt > REQUEUE_MS) {
      tasks = [...this.#outstanding.values()];
      this.#requeuedAt = performance.now();
      this.#published = undefined;
    }
    // BullMQ ignores a job whose id it still holds.
    const jobs = tasks.map((task) => ({
      name: task.kind,
      data: task,
      opts: { jobId: taskName(task), removeOnComplete: true, removeOnFail: true },
    }));
    if (jobs.length > 0) await this.#session.ask(this.queue.addBulk(jobs).catch(unlessCutShort));
  }

  async collect(): Promise<void> {
    const { redis, address } = this.#session;
    const texts = (await this.#session.ask(redis.lpop(KEYS.replies(this.id), WINDOW))) ?? [];
    const replies = v.safeParse(v.array(replySchema(this.#plan)), texts);
    if (!replies.success) {
      throw new FishError("malformed-message", `${address}: a worker sent no game's record`);
    }
    const outcomes: Outcome[] = [];
    for (const reply of replies.output) {
      if ("fault" in reply || !this.#acceptVersions(reply.players)) continue;
      if (this.#outstanding.delete(taskName(taskOf(reply.record)))) outcomes.push(reply);
    }
    this.#work.report(outcomes);
    const failed = replies.output.find((reply) => "fault" in reply);
    if (failed)
      throw new FishError("invalid-player", `${address}: a worker failed: ${failed.fault}`);
  }

  /** The first reply fixes the versions that the plan lacks. Replies of other versions are dropped. */
  #acceptVersions(found: readonly Contender[]): boolean {
    const { onNotice, onPlan } = this.#listeners;
    const wanted = this.#plan.players;
    const other = found.find((one, at) => !isVersion(wanted[at]!, one));
    if (other) {
      const isNews = this.#refused.size < this.#refused.add(JSON.stringify(other)).size;
      if (isNews) onNotice(`leaving out a worker that has another version of ${labelOf(other)}`);
      return false;
    }
    const learnt = found.filter((one, at) => !isVersion(one, wanted[at]!));
    if (learnt.length > 0) {
      const names = [...new Set(learnt.map(labelOf))].join(", ");
      onNotice(`only the first worker's version will play, as there is none here, of ${names}`);
      this.#plan = { ...this.#plan, players: found };
      onPlan(this.#plan);
    }
    return true;
  }
}

/** Queues tasks for workers, and reports each outcome that comes back. */
export async function playOnRedis(url: string, work: Work, listeners: Listeners): Promise<void> {
  const session = await Session.open(url);
  const dispatcher = new Dispatcher(session, work, listeners);
  const { id, queue } = dispatcher;
  const watch = workerWatch(work.plan, session.address, listeners.onNotice);
  try {
    while (!dispatcher.isDone) {
      await dispatcher.publish();
      await dispatcher.topUp();
      watch((await session.ask(session.redis.exists(KEYS.hasWorker(id)))) === 1);
      await setTimeout(TICK_MS);
      work.signal.throwIfAborted();
      await dispatcher.collect();
    }
  } finally {
    await session.tidy(Promise.all([queue.close(), session.forget(id)]));
    session.redis.disconnect();
  }
}
