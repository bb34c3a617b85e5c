import { once } from "node:events";
import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import { FishError } from "@x/fish-tree";
import pTimeout from "p-timeout";
import { systemCause } from "../system-cause.js";
import { KEYS } from "./protocol.js";

/** How long Redis may be silent before it counts as down. */
const PATIENCE_MS = 5000;
const RECONNECT_MS = 250;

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
    try {
      decodeURIComponent(`${parsed.username}:${parsed.password}`);
    } catch {
      const cause = "the user or password has a % that starts no escape; write it as %25";
      throw new FishError("invalid-option", `redis: ${cause}`);
    }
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
  /** A command of BullMQ's own that Redis turned down. */
  #refusal: string | undefined;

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

  get wasRefused(): boolean {
    return this.#refusal !== undefined;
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
    if (typeof outcome === "object" && this.#refusal === undefined) return outcome.value;
    const failure = typeof outcome === "string" ? outcome : undefined;
    const cause =
      this.#refusal ?? failure ?? this.#lastFault ?? `no answer within ${PATIENCE_MS} ms`;
    throw new FishError("connection-failed", `${this.address}: Redis is not available (${cause})`);
  }

  /** Runs a step of tidying up, which may fail or never end if Redis is down. */
  async tidy(step: Promise<unknown>): Promise<void> {
    const milliseconds = this.redis.status === "ready" ? PATIENCE_MS : RECONNECT_MS;
    await pTimeout(step, { milliseconds }).catch(() => undefined);
  }

  /**
   * BullMQ reports its faults as events. It recovers from a lost connection or lock, and `ask`
   * notices a Redis that stays down. It can't recover from a refusal, so the next `ask` throws that.
   */
  watch<T extends { on(event: "error", listener: (error: Error) => void): unknown }>(
    emitter: T,
  ): T {
    emitter.on("error", ({ name, message }) => {
      if (name === "ReplyError" && !message.startsWith("LOADING")) this.#refusal ??= message;
    });
    return emitter;
  }

  /** Removes all that a match left in Redis. */
  async forget(id: string): Promise<void> {
    // A new Queue writes its settings in the background, which could outlast the removal.
    const queue = this.watch(new this.bullmq.Queue(id, { ...this.options, skipMetasUpdate: true }));
    const obliterate = () => queue.obliterate({ force: true });
    try {
      await this.redis.del(KEYS.offer(id), KEYS.hasWorker(id), KEYS.replies(id));
      // The match and its workers all do this, and one's removal undoes the pause that another needs.
      await obliterate().catch(obliterate);
      await this.redis.srem(KEYS.matches, id);
    } finally {
      await queue.close();
    }
  }
}
