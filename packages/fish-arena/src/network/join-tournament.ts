import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Player } from "@x/fish-player-api";
import { answerCalls } from "@x/fish-player-api/wire";
import { FishError } from "@x/fish-tree";
import pTimeout from "p-timeout";
import * as v from "valibot";
import * as option from "../options.js";
import { LOOPBACK, socketConnection } from "./socket-connection.js";

const RETRY_MS = 100;
/** How long a player may still take over an `end` whose sender didn't wait for the reply. */
const LAST_CALL_MS = 2000;

/** Where and as whom {@link joinTournament} plays. */
export interface JoinOptions {
  /** Who answers the server's calls. It is left open. */
  readonly player: Player;
  /** 1 to 12 letters. */
  readonly name: string;
  /** The server's TCP port. */
  readonly port: number;
  /** The server's address. `127.0.0.1` by default. */
  readonly host?: string;
  /** The server's limit for each call, which it doesn't tell its clients. 1000 by default. */
  readonly timeLimitMs?: number;
  /** How long to keep trying a server that isn't listening yet. 10,000 by default. */
  readonly connectMs?: number;
  /** How long to go without a call to answer before giving up. 300,000 by default. */
  readonly idleMs?: number;
  /** Closes the connection, and makes the client reject with the signal's reason. */
  readonly signal?: AbortSignal;
}

const JOIN = {
  player: v.unknown(),
  name: v.pipe(option.text, v.regex(/^\p{L}{1,12}$/u, "1 to 12 letters")),
  port: option.wholeNumber(1, 65_535),
  host: v.optional(option.text, LOOPBACK),
  timeLimitMs: option.timeLimit,
  connectMs: option.delay(10_000),
  idleMs: option.delay(300_000),
  signal: option.signal,
};

/** Resolves to a socket, or to the reason why there is none. */
async function reach(host: string, port: number, connectMs: number, signal?: AbortSignal) {
  const deadline = performance.now() + connectMs;
  let fault = `no answer within ${connectMs} ms`;
  for (let leftMs = connectMs; leftMs > 0; leftMs = deadline - performance.now()) {
    const socket: Socket = connect({ host, port });
    try {
      const connected = once(socket, "connect", { signal });
      if (await pTimeout(connected, { milliseconds: leftMs, message: false })) return socket;
      socket.destroy();
    } catch (error) {
      socket.destroy();
      signal?.throwIfAborted();
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ECONNREFUSED") return message;
      fault = "no server is listening";
      await sleep(RETRY_MS);
    }
  }
  return fault;
}

/**
 * Signs up with a server over TCP, and plays its tournament to the end.
 *
 * @returns Whether the player is one of the winners.
 * @throws {@link FishError} that says why it didn't get to the end: `connection-failed` if the server is
 * absent, falls silent or hangs up (as it does to eject), `malformed-message` if it sends garbage,
 * and `player-crashed` if the player throws.
 *
 * @example
 * ```ts no-run
 * import { joinTournament } from "@x/fish-arena";
 * import { searchPlayer } from "@x/fish-player-api/players";
 *
 * const won = await joinTournament({ player: searchPlayer(), name: "Emperor", port: 4567 });
 * console.log(won ? "Won!" : "Lost.");
 * ```
 */
export async function joinTournament(options: JoinOptions): Promise<boolean> {
  const { name, host, port, timeLimitMs, connectMs, idleMs } = option.checkOptions(JOIN, options);
  const { player, signal } = options;
  const place = `${host}:${port}`;
  const lost = (cause: string) => new FishError("connection-failed", `${place}: ${cause}`);
  const explain = (error: unknown): never => {
    if (error instanceof FishError && error.code === "malformed-message") {
      throw new FishError(error.code, `${place}: ${error.message}`);
    }
    const cause = error instanceof Error ? error.message : String(error);
    throw new FishError("player-crashed", `${name}: ${cause}`, { cause: error });
  };

  const socket = await reach(host, port, connectMs, signal);
  if (typeof socket === "string") throw lost(socket);
  const connection = socketConnection(socket);
  const idle = new AbortController();
  const timer = setTimeout(() => idle.abort(lost(`nothing happened for ${idleMs} ms`)), idleMs);
  const send = (text: string) => {
    timer.refresh();
    return connection.send(text);
  };
  // A player in an endless loop never gets back to reading, so its ejection shows only here.
  const closed = new Promise((resolve) => socket.once("close", resolve));
  try {
    const playing = answerCalls(player, { ...connection, send }, { name, timeLimitMs }).catch(
      explain,
    );
    const lastCall = () => pTimeout(playing, { milliseconds: LAST_CALL_MS, message: false });
    const won = await pTimeout(Promise.race([playing, closed.then(lastCall)]), {
      milliseconds: Infinity,
      signal: AbortSignal.any(signal ? [signal, idle.signal] : [idle.signal]),
    });
    if (typeof won === "boolean") return won;
    throw lost(
      `the server hung up before the end; it has ejected ${name}, is full, or has stopped`,
    );
  } finally {
    clearTimeout(timer);
    await connection.close();
  }
}
