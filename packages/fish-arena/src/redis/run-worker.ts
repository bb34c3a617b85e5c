import { setTimeout } from "node:timers/promises";
import type { Job, Worker } from "bullmq";
import * as v from "valibot";
import * as option from "../options.js";
import { loadPlayer } from "../isolation/load-player.js";
import { type JobOptions, JobPool } from "../games/job-pool.js";
import {
  type Contender,
  identify,
  isSameContender,
  MAX_GAMES,
  type Plan,
  planSchema,
} from "../games/plan.js";
import { KEYS, Session } from "./session.js";

const TICK_MS = 250;
const STAFFED_LIFE_MS = 5000;
/** A dead worker's games go to another when their locks run out, however often that happens. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 1000 };

const storedPlanSchema = v.pipe(v.string(), v.parseJson(), planSchema);
const jobSchema = v.object({ game: option.wholeNumber(0, MAX_GAMES - 1) });

/** What {@link runWorker} offers. */
export interface MatchWorkerOptions extends JobOptions {
  /** The URL of the Redis server that the matches use. */
  readonly redis: string;
  /** The only players that it will run, each named as the matches name it. */
  readonly players: readonly string[];
  /** Told, in words, when it is ready, and of each match that it joins or passes over. */
  readonly onNotice?: (message: string) => void;
  /** Stops the worker. The games that it was playing go to another. */
  readonly signal?: AbortSignal;
}

const WORKER = {
  redis: option.text,
  players: option.playerNames,
  onNotice: option.callback,
  signal: option.signal,
  ...option.JOBS,
};

function obstacle(plan: Plan, own: readonly Contender[]): string | undefined {
  const lacking = plan.players.find((one) => !own.some((mine) => isSameContender(mine, one)));
  if (!lacking) return undefined;
  const hasName = own.some(({ name }) => name === lacking.name);
  return `${lacking.name} is ${hasName ? "a different file here" : "not one of this worker's players"}`;
}

/**
 * Plays games for the matches on a Redis server, until it is stopped. It joins only those whose
 * players are all among its own, so nothing that Redis holds can make it run other code. It needs
 * the packages `bullmq` and `ioredis`.
 *
 * @returns A promise that resolves once the signal has stopped it.
 * @throws {@link FishError} if a player doesn't load, or if Redis is down for more than a few seconds.
 *
 * @example
 * ```ts no-run
 * import { runWorker } from "@x/fish-arena";
 *
 * await runWorker({ redis: "redis://127.0.0.1:6379", players: ["./bot.js", "search"] });
 * ```
 */
export async function runWorker(options: MatchWorkerOptions): Promise<void> {
  const { players, jobs, memoryMb, startupMs } = option.checkOptions(WORKER, options);
  const { onNotice, signal } = options;
  for (const name of players) await (await loadPlayer(name, { memoryMb, startupMs })).close();
  const pool = new JobPool(players, { jobs, memoryMb, startupMs });
  const own = players.map(identify);
  const session = await Session.open(options.redis);
  const { bullmq, redis } = session;
  /** Each match that is on, with this worker's taker of its games if it has joined. */
  const matches = new Map<string, Worker | undefined>();

  function join(id: string, stored: string): Worker | undefined {
    const parsed = v.safeParse(storedPlanSchema, stored);
    const cause = parsed.success ? obstacle(parsed.output, own) : "its format is unknown";
    if (!parsed.success || cause !== undefined) {
      onNotice?.(`passing over a match: ${cause!}`);
      return undefined;
    }
    const plan = parsed.output;
    onNotice?.(`joining the match of ${plan.players.map(({ name }) => name).join(", ")}`);
    const play = async (job: Job) => {
      const { game } = v.parse(jobSchema, job.data);
      return (await pool.play({ plan, games: [game] }))[0];
    };
    const settings = { ...session.options, ...RECOVERY, concurrency: pool.jobs };
    return session.quiet(new bullmq.Worker(id, play, settings));
  }

  async function leave(id: string): Promise<void> {
    const worker = matches.get(id);
    matches.delete(id);
    if (worker) await session.tidy(worker.close(true));
  }

  async function followMatches(): Promise<void> {
    const listed = await session.ask(redis.smembers(KEYS.matches));
    for (const id of new Set([...matches.keys(), ...listed])) {
      if (!/^[\da-f-]{36}$/.test(id)) continue;
      const stored = await session.ask(redis.get(KEYS.plan(id)));
      if (stored === null) {
        // The match is over, or was killed before it could tidy up.
        await leave(id);
        await session.tidy(session.forget(id));
        continue;
      }
      if (!matches.has(id)) matches.set(id, join(id, stored));
      if (matches.get(id)) await session.ask(redis.set(KEYS.staffed(id), 1, "PX", STAFFED_LIFE_MS));
    }
  }

  try {
    onNotice?.(`waiting for matches on ${session.address}`);
    while (!signal?.aborted) {
      await followMatches();
      await setTimeout(TICK_MS);
    }
  } finally {
    await Promise.all([...matches.keys()].map(leave));
    redis.disconnect();
    await pool.close();
  }
}
