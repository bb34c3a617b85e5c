import { FishError } from "@x/fish-tree";
import type { Awaitable } from "../player-interface.js";
import type { Chunks } from "./decode-text.js";
import { readJsonValues } from "./read-json-values.js";

/** One end of a two-way stream, such as a socket or the pipes to a process. */
export interface Connection {
  /** What the other end sends. It is read only while a message is awaited. */
  readonly input: Chunks;
  /** Sends text to the other end. A promise holds back the next message until it settles. */
  send(text: string): Awaitable<void>;
  /** Ends the connection, and with it `input`. It may be called more than once. */
  close(): Awaitable<void>;
}

/** A connection, as whole messages. Each fault is a `FishError` that the referee knows. */
export interface Channel {
  /** Resolves to `undefined` if the other end has closed. */
  receive(): Promise<unknown>;
  send(message: unknown): Promise<void>;
}

const MAX_DEPTH = 16;

export function openChannel(connection: Connection, maxLength: number): Channel {
  const values = readJsonValues(connection.input, { maxLength, maxDepth: MAX_DEPTH });
  return {
    async receive() {
      try {
        return (await values.next()).value?.value;
      } catch (error) {
        if (!(error instanceof FishError)) return undefined;
        if (error.code !== "invalid-json" && error.code !== "limit-exceeded") throw error;
        throw new FishError("malformed-message", error.message);
      }
    },
    async send(message) {
      try {
        await connection.send(`${JSON.stringify(message)}\n`);
      } catch {
        // What the other end sent before it left still counts, and then `receive` reports its going.
      }
    },
  };
}

export function unexpected(place: string, expected: string, found: unknown): FishError {
  const text = found === undefined ? "nothing" : JSON.stringify(found);
  const excerpt = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return new FishError("malformed-message", `${place}: expected ${expected}, got ${excerpt}`);
}

export function parseName(json: unknown): string {
  if (typeof json === "string" && /^\p{L}{1,12}$/u.test(json)) return json;
  throw unexpected("name", "a string of 1 to 12 letters", json);
}
