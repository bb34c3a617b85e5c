import { FishError } from "@x/fish-tree";
import type { Awaitable } from "../player-interface.js";
import { type Chunks, decodeText } from "./decode-text.js";
import { JsonSplitter } from "./json-splitter.js";
import { quote } from "./syntax-fault.js";
import { startsNumber } from "./value-end.js";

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
  /** Resolves to `undefined` if the other end has closed. The arguments go into any error. */
  receive(place: string, expected: string): Promise<unknown>;
  send(message: unknown): Promise<void>;
}

const MAX_DEPTH = 16;

export function openChannel(connection: Connection, maxLength: number): Channel {
  const splitter = new JsonSplitter(maxLength, MAX_DEPTH);
  const values = (async function* () {
    for await (const text of decodeText(connection.input)) {
      yield* splitter.push(text);
      // No message is a number, so there is no use in waiting for more of its digits.
      if (startsNumber(splitter.unread)) yield* splitter.end();
    }
    yield* splitter.end();
  })();

  function explain(error: FishError, place: string, expected: string): FishError {
    const { unread } = splitter;
    const isSyntax = error.code === "invalid-json";
    const code = isSyntax || error.code === "limit-exceeded" ? "malformed-message" : error.code;
    if (unread === "") return new FishError(code, error.message);
    const cause = isSyntax ? "which is not JSON" : `and then: ${error.message}`;
    return new FishError(code, `${place}: expected ${expected}, got ${quote(unread)}, ${cause}`);
  }

  return {
    async receive(place, expected) {
      try {
        return (await values.next()).value?.value;
      } catch (error) {
        if (error instanceof FishError) throw explain(error, place, expected);
        return undefined;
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

export const NAME = "a string of 1 to 12 letters";

export function parseName(json: unknown): string {
  if (typeof json === "string" && /^\p{L}{1,12}$/u.test(json)) return json;
  throw unexpected("name", NAME, json);
}
