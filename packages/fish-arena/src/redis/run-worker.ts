import { setTimeout } from "node:timers/promises";
import type { Job, Worker } from "bullmq";
import * as v from "valibot";
import { type JobOptions, JobPool } from "../games/job-pool.js";
import type { Plan } from "../games/plan.js";
import { type Entry, type LeaguePlayer, leaguePlayers, readRoster } from "../games/roster.js";
import { type Contender, identify, isVersion, labelOf } from "../games/versions.js";
import { type IsolationOptions, loadBot } from "../isolation/load-player.js";
import { parsePlayerSource } from "../isolation/player-source.js";
import * as option from "../options.js";
import { KEYS, type Offer, offerSchema, taskSchema } from "./protocol.js";
import { Session } from "./session.js";

const TICK_MS = 250;
const PRESENCE_MS = 5000;
/** A reply to a match that has gone mustn't stay for ever. */
const REPLY_LIFE_MS = 15_000;
/** A dead worker's games go to another when their locks run out, however often that happens. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 1000 };

/** What {@link runWorker} offers. */
export interface MatchWorkerOptions extends JobOptions {
  /** The URL of the Redis server that the matches use. */
  readonly redis: string;
  /** The only players that it will run, each named as the matches and leagues name it. */
  readonly players: readonly string[];
  /** Told, in words, when it is ready, and of each match that it joins or passes over. */
  readonly onNotice?: (message: string) => void;
  /** Stops the worker. The games that it was playing go to another. */
  readonly signal?: AbortSignal;
}

const WORKER = {
  redis: option.text,
  players: leaguePlayers,
  onNotice: option.callback,
  signal: option.signal,
  ...option.JOBS,
};

/** This worker's versions of a plan's players, or the reason why it can't play them. */
function ownVersions(plan: Plan, own: readonly Contender[]): Contender[] | string {
  const found = plan.players.map((wanted) => own.find((mine) => isVersion(wanted, mine)));
  const lacking = plan.players[found.indexOf(undefined)];
  if (!lacking) return found as Contender[];
  const label = labelOf(lacking);
  const hasName = own.some((mine) => labelOf(mine) === label);
  return `${label} is ${hasName ? "a different file here" : "not one of this worker's players"}`;
}

/** A bot that doesn't load is no error here, since a league has to be told of it. */
async function loadFault(entry: Entry, limits: Required<IsolationOptions>) {
  if (entry.fault !== undefined) return entry.fault;
  if (entry.cwd === undefined) parsePlayerSource(entry.argument);
  try {
    await (await loadBot(entry.argument, { ...limits, cwd: entry.cwd })).close();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/**
 * Plays games for the matches and leagues on a Redis server, until it is stopped. It joins only
 * those whose players are all among its own, so nothing that Redis holds can make it run other
 * code. It needs the packages `bullmq` and `ioredis`.
 *
 * @returns A promise that resolves once the signal has stopped it.
 * @throws {@link FishError} if there is no such player, or if Redis refuses a command or is down
 * for more than a few seconds.
 *
 * @example
 * ```ts no-run
 * import { runWorker } from "@x/fish-arena";
 *
 * await runWorker({ redis: "redis://127.0.0.1:6379", players: ["./bot.js", "search"] });
 * ```
 */
export async function runWorker(
  options: Omit<MatchWorkerOptions, "players"> & {
    readonly players: readonly (string | LeaguePlayer)[];
  },
): Promise<void> {
  const settings = option.checkOptions(WORKER, options);
  const { signal, onNotice = () => undefined } = options;
  const roster = await readRoster(settings.players, onNotice);
  const own = roster.map(identify);
  for (const entry of roster) {
    const fault = await loadFault(entry, settings);
    if (fault !== undefined) onNotice(fault);
  }
  const session = await Session.open(settings.redis);
  const { bullmq, redis } = session;
  const pool = new JobPool(roster, settings);
  /** Each match that is on, with this worker's taker of its tasks if it has joined. */
  const matches = new Map<string, { readonly offer: string; readonly taker?: Worker }>();

  async function reply(id: string, message: object): Promise<void> {
    await redis.rpush(KEYS.replies(id), JSON.stringify(message));
    await redis.pexpire(KEYS.replies(id), REPLY_LIFE_MS);
  }

  function join(id: string, { plan, keepsLogs }: Offer, players: Contender[]): Worker {
    const names = plan.league ? `${players.length} players` : players.map(labelOf).join(", ");
    onNotice(`joining the ${plan.league ? "league" : "match"} of ${names}`);
    const perform = async ({ data }: Job) => {
      const batch = { plan: { ...plan, players }, tasks: [v.parse(taskSchema, data)], keepsLogs };
      const message = await pool.run(batch).then(
        ([outcome]) => outcome && { players, ...outcome },
        (error: unknown) => ({ fault: (error as Error).message }),
      );
      if (message && matches.has(id)) await reply(id, message);
    };
    const taking = { ...session.options, ...RECOVERY, concurrency: pool.jobs };
    const taker = session.watch(new bullmq.Worker(id, perform, taking));
    return taker.on("failed", (_, error) => taker.emit("error", error));
  }

  async function leave(id: string): Promise<void> {
    const taker = matches.get(id)?.taker;
    matches.delete(id);
    if (taker) await session.tidy(taker.close(true));
  }

  /** An offer changes when its match fixes the version of a bot. */
  async function consider(id: string, offer: string): Promise<void> {
    const parsed = v.safeParse(offerSchema, offer);
    const found = parsed.success ? ownVersions(parsed.output.plan, own) : "its format is unknown";
    if (typeof found === "string") {
      onNotice(`passing over a match: ${found}`);
      await leave(id);
      matches.set(id, { offer });
    } else {
      const taker = matches.get(id)?.taker ?? join(id, parsed.output as Offer, found);
      matches.set(id, { offer, taker });
    }
  }

  async function followMatches(): Promise<void> {
    const listed = await session.ask(redis.smembers(KEYS.matches));
    for (const id of new Set([...matches.keys(), ...listed])) {
      if (!/^[\da-f-]{36}$/.test(id)) continue;
      const offer = await session.ask(redis.get(KEYS.offer(id)));
      if (offer === null) {
        // The match is over, or was killed before it could tidy up.
        await leave(id);
        await session.tidy(session.forget(id));
        continue;
      }
      if (matches.get(id)?.offer !== offer) await consider(id, offer);
      if (matches.get(id)?.taker)
        await session.ask(redis.set(KEYS.hasWorker(id), 1, "PX", PRESENCE_MS));
    }
  }

  try {
    onNotice(`waiting for matches on ${session.address}`);
    while (!signal?.aborted) {
      await followMatches();
      await setTimeout(TICK_MS);
    }
  } catch (error) {
    // Every worker would meet the same refusal, so its matches shouldn't wait for another.
    const joined = [...matches].filter(([, { taker }]) => taker && session.wasRefused);
    const fault = (error as Error).message.replace(`${session.address}: `, "");
    await session.tidy(Promise.all(joined.map(([id]) => reply(id, { fault }))));
    throw error;
  } finally {
    await Promise.all([...matches.keys()].map(leave));
    redis.disconnect();
    await pool.close();
  }
}
