import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { FishError } from "@x/fish-tree";
import * as v from "valibot";
import { recordSchema } from "../games/game-record.js";
import type { Work } from "../games/play-locally.js";
import { KEYS, Session } from "./session.js";

const TICK_MS = 100;
/** How long workers go on with a match that has stopped renewing its plan. */
const PLAN_LIFE_MS = 15_000;
/** How many games are queued at once, so that a long match takes little of Redis's memory. */
const WINDOW = 1000;
const NOTICE_AFTER_MS = 3000;
const GIVE_UP_AFTER_MS = 60_000;

/** Returns a function to call on each tick, which speaks up and then throws if no worker comes. */
function staffWatch(wanted: string, address: string, onNotice?: (message: string) => void) {
  let lastStaffed = performance.now();
  let hasSpoken = false;
  return (isStaffed: boolean) => {
    if (isStaffed) [lastStaffed, hasSpoken] = [performance.now(), false];
    const waitedMs = performance.now() - lastStaffed;
    if (waitedMs > GIVE_UP_AFTER_MS) {
      const cause = `no worker with the players ${wanted} came in ${GIVE_UP_AFTER_MS / 1000} s`;
      throw new FishError("connection-failed", `${address}: ${cause}`);
    }
    if (waitedMs > NOTICE_AFTER_MS && !hasSpoken) {
      hasSpoken = true;
      onNotice?.(`waiting for a worker with the players ${wanted}`);
    }
  };
}

/** Queues a match's games for workers, and reports each result that comes back. */
export async function playOnRedis(
  url: string,
  { plan, games, report, signal }: Work,
  onNotice?: (message: string) => void,
): Promise<void> {
  const session = await Session.open(url);
  const { address, bullmq, redis } = session;
  const id = randomUUID();
  const queue = session.quiet(new bullmq.Queue(id, session.options));
  const events = session.quiet(
    new bullmq.QueueEvents(id, { ...session.options, lastEventId: "0-0" }),
  );
  const inbox: unknown[] = [];
  const failures: string[] = [];
  events.on("completed", ({ returnvalue }) => inbox.push(returnvalue));
  events.on("failed", ({ failedReason }) => failures.push(failedReason));

  const schema = v.array(recordSchema(plan.players.length));
  const outstanding = new Set<number>();
  let queued = 0;

  function collect(): void {
    const records = v.safeParse(schema, inbox.splice(0));
    if (!records.success) {
      throw new FishError("malformed-message", `${address}: a worker sent no game's record`);
    }
    report(records.output.filter(({ game }) => outstanding.delete(game)));
    if (failures.length === 0) return;
    throw new FishError("invalid-player", `${address}: a worker failed: ${failures[0]!}`);
  }

  async function topUp(): Promise<void> {
    const next = games.slice(queued, (queued += WINDOW - outstanding.size));
    for (const game of next) outstanding.add(game);
    const opts = { removeOnComplete: true };
    const jobs = next.map((game) => ({ name: "game", data: { game }, opts }));
    if (jobs.length > 0) await session.ask(queue.addBulk(jobs));
  }

  const wanted = [...new Set(plan.players.map(({ name }) => name))].join(", ");
  const watch = staffWatch(wanted, address, onNotice);
  try {
    await session.ask(redis.set(KEYS.plan(id), JSON.stringify(plan), "PX", PLAN_LIFE_MS));
    await session.ask(redis.sadd(KEYS.matches, id));
    while (queued < games.length || outstanding.size > 0) {
      if ((await session.ask(redis.pexpire(KEYS.plan(id), PLAN_LIFE_MS))) === 0) {
        throw new FishError("connection-failed", `${address}: Redis no longer holds this match`);
      }
      await topUp();
      watch((await session.ask(redis.exists(KEYS.staffed(id)))) === 1);
      await setTimeout(TICK_MS);
      signal?.throwIfAborted();
      collect();
    }
  } finally {
    await session.tidy(Promise.all([events.close(), queue.close(), session.forget(id)]));
    redis.disconnect();
  }
}
