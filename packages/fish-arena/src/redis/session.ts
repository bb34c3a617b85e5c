import { once } from "node:events";
import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import { FishError } from "@x/fish-tree";
import pTimeout from "p-timeout";
import { systemCause } from "../system-cause.js";

/** How long Redis may be silent before it counts as down. */
const PATIENCE_MS = 5000;
const RECONNECT_MS = 250;

/** What matches and workers keep in Redis. Each match has a BullMQ queue, named by its id. */
export const KEYS = {
  prefix: "fish-arena",
  /** The set of the matches' ids. */
  matches: "fish-arena:matches",
  /** A match's plan, which expires unless the match keeps renewing it. */
  plan: (id: string) => `fish-arena:plan:${id}`,
  /** Exists while some worker is taking a match's games. */
  staffed: (id: string) => `fish-arena:staffed:${id}`,
};

async function importClients() {
  try {
    const [bullmq, ioredis] = await Promise.all([import("bullmq"), import("ioredis")]);
    return { bullmq, Client: ioredis.Redis };
  } catch (error) {
    if (!String((error as NodeJS.ErrnoException).code).endsWith("MODULE_NOT_FOUND")) throw error;
    const cause = "needs two optional packages; add them with: npm install bullmq ioredis";
    throw new FishError("missing-dependency", `redis: ${cause}`, { cause: error });
  }
}

/** The address to name in messages, which leaves out any password. */
function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed && /^rediss?:$/.test(parsed.protocol) && parsed.host !== "") {
    return `${parsed.protocol}//${parsed.host}`;
  }
  throw new FishError("invalid-option", "redis: expected a URL, such as redis://127.0.0.1:6379");
}

/** A refusal from every address of a name comes with a code and no message. */
const causeOf = (error: NodeJS.ErrnoException) => systemCause(error) ?? error.code ?? error.message;

/** A connection to Redis that says so when Redis is down, where its clients would wait for ever. */
export class Session {
  readonly address: string;
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  #lastFault: string | undefined;

  private constructor(address: string, bullmq: typeof BullMq, redis: Redis) {
    this.address = address;
    this.bullmq = bullmq;
    this.redis = redis;
    redis.on("error", (error) => (this.#lastFault ??= causeOf(error)));
    redis.on("ready", () => (this.#lastFault = undefined));
  }

  static async open(url: string): Promise<Session> {
    const address = addressOf(url);
    const { bullmq, Client } = await importClients();
    const redis = new Client(url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      disconnectTimeout: 0,
    });
    const session = new Session(address, bullmq, redis);
    try {
      // A first attempt that fails is a wrong address or password, not worth waiting out.
      await session.ask(once(redis, "ready"));
      return session;
    } catch (error) {
      redis.disconnect();
      throw error;
    }
  }

  /** The options for a BullMQ object. */
  get options() {
    return { connection: this.redis, prefix: KEYS.prefix };
  }

  /** Awaits a command, and throws `connection-failed` if it fails or Redis doesn't answer. */
  async ask<T>(command: Promise<T>): Promise<T> {
    const answer = command.then(
      (value) => ({ value }),
      (error: unknown) => causeOf(error as Error),
    );
    const outcome = await pTimeout(answer, { milliseconds: PATIENCE_MS, message: false });
    if (typeof outcome === "object") return outcome.value;
    const cause = outcome ?? this.#lastFault ?? `no answer within ${PATIENCE_MS} ms`;
    throw new FishError("connection-failed", `${this.address}: Redis is not available (${cause})`);
  }

  /** Runs a step of tidying up, which may fail or never end if Redis is down. */
  async tidy(step: Promise<unknown>): Promise<void> {
    const milliseconds = this.redis.status === "ready" ? PATIENCE_MS : RECONNECT_MS;
    await pTimeout(step, { milliseconds }).catch(() => undefined);
  }

  /** BullMQ repeats each fault of the connection as an event, which `ask` reports better. */
  quiet<T extends { on(event: "error", listener: () => void): unknown }>(emitter: T): T {
    emitter.on("error", () => undefined);
    return emitter;
  }

  /** Removes all that a match left in Redis. */
  async forget(id: string): Promise<void> {
    const queue = this.quiet(new this.bullmq.Queue(id, this.options));
    try {
      await this.redis.del(KEYS.plan(id), KEYS.staffed(id));
      await queue.obliterate({ force: true });
      await this.redis.srem(KEYS.matches, id);
    } finally {
      await queue.close();
    }
  }
}
