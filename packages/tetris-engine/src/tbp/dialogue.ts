import pTimeout from "p-timeout";
import { describe } from "../errors/check.js";
import { TetrisError } from "../errors/error.js";
import type { TbpMessage } from "./messages.js";
import { checkMessage, parseRecord } from "./moves.js";

/** The way to an outside bot, such as a process or a Web Worker. */
export interface TbpConnection {
  /** Sends the bot a message. */
  send(message: TbpMessage): void;
  /**
   * Resolves to the bot's next message. To make it forfeit, reject: with a {@link TetrisError} for
   * a message that can't be read, and with any other error if the bot has gone.
   */
  receive(): Promise<unknown>;
}

/** Why an outside bot's game was stopped. */
export interface Forfeit {
  /** The kind of fault. */
  readonly reason: "timeout" | "disconnected" | "invalid-message" | "illegal-move" | "refused";
  /** What happened, in a sentence. */
  readonly message: string;
}

const MAX_IGNORED = 10_000;
const MAX_PAUSE_MS = 50;

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A forfeit, on its way out of the conversation. */
export class Fault extends Error {
  readonly reason: Forfeit["reason"];

  constructor(reason: Forfeit["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Runs a step that depends on the bot, so that whatever it throws is the bot's fault. */
export async function blamingBot<T>(step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof Fault) throw error;
    const reason = error instanceof TetrisError ? "invalid-message" : "disconnected";
    throw new Fault(reason, error instanceof Error ? error.message : describe(error));
  }
}

/** The front end's half of a conversation. */
export class Dialogue {
  readonly #connection: TbpConnection;
  readonly #timeLimitMs: number;

  constructor(connection: TbpConnection, timeLimitMs: number) {
    this.#connection = connection;
    this.#timeLimitMs = timeLimitMs;
  }

  send(...messages: TbpMessage[]): Promise<void> {
    return blamingBot(() => messages.forEach((message) => this.#connection.send(message)));
  }

  expect(type: string): Promise<Record<string, unknown>> {
    return this.#inTime(
      this.#skipTo(type),
      () => new Fault("timeout", `no "${type}" within ${this.#timeLimitMs} ms`),
    );
  }

  /** Asks for moves. A bot that has yet to find any is asked again, until the time limit. */
  suggestedMoves(): Promise<unknown> {
    const limit = `within ${this.#timeLimitMs} ms`;
    let late = new Fault("timeout", `no "suggestion" ${limit}`);
    const asking = new AbortController();
    const ask = async () => {
      for (let pauseMs = 1; !asking.signal.aborted; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
        await this.send({ type: "suggest" });
        const { moves } = await this.#skipTo("suggestion");
        if (!Array.isArray(moves) || moves.length > 0) return moves;
        late = new Fault("illegal-move", `it suggested no move ${limit}`);
        await sleep(pauseMs);
      }
      return [];
    };
    return this.#inTime(ask(), () => late).finally(() => asking.abort());
  }

  #inTime<T>(work: Promise<T>, late: () => Fault): Promise<T> {
    const fallback = () => Promise.reject(late());
    return blamingBot(() => pTimeout(work, { milliseconds: this.#timeLimitMs, fallback }));
  }

  async #skipTo(type: string): Promise<Record<string, unknown>> {
    for (let ignored = 0; ignored <= MAX_IGNORED; ignored++) {
      const message = parseRecord(await this.#connection.receive(), "message");
      if (message.type === type) return message;
      if (message.type === "error")
        throw new Fault("refused", `it sent the error ${describe(message.reason)}`);
      const isKnown = ["info", "ready", "suggestion"].includes(message.type as string);
      if (isKnown || typeof message.type !== "string") {
        checkMessage.expected(`"${type}"`, message.type, "message.type");
      }
    }
    return checkMessage.fail("message", `over ${MAX_IGNORED} of unknown types, and no "${type}"`);
  }
}
