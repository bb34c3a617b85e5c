import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { acceptPlayer, type Entrant } from "@x/fish-player-api/wire";
import { FishError } from "@x/fish-tree";
import pTimeout from "p-timeout";
import * as v from "valibot";
import * as option from "../options.js";
import { systemCause } from "../system-cause.js";
import { LOOPBACK, socketConnection } from "./socket-connection.js";

const MAX_CLIENTS = 1000;
/** How many connections may be yet to send a name, beyond the places that there are to fill. */
const MAX_NAMELESS = 256;

/** How a server gathers its clients. The defaults are the course's. */
export interface SignUpOptions {
  /** The TCP port. 0 takes any free one. */
  readonly port: number;
  /** The address to listen on. The default, `127.0.0.1`, admits only this machine. */
  readonly host?: string;
  /** The fewest clients to play with. 5 by default, or `maxClients` if that is less. */
  readonly minClients?: number;
  /**
   * The number of clients with which play starts at once. 10 by default, or `minClients` if that is
   * more. With 0, the server doesn't listen at all.
   */
  readonly maxClients?: number;
  /** How long to wait for clients. With too few, it waits once more. 30,000 by default. */
  readonly waitMs?: number;
  /** How long a client has to send its name. 10,000 by default. */
  readonly nameMs?: number;
  /** Told the port, once clients can connect. */
  readonly onListening?: (port: number) => void;
  /** Told, in words, of each sign-up, refusal and failure. It can quote a client's text. */
  readonly onNotice?: (message: string) => void;
  /** Closes every connection, and makes the server reject with the signal's reason. */
  readonly signal?: AbortSignal;
}

export const SIGN_UP = {
  port: option.wholeNumber(0, 65_535),
  host: v.optional(option.text, ""),
  minClients: v.nullish(option.wholeNumber(0, MAX_CLIENTS)),
  maxClients: v.nullish(option.wholeNumber(0, MAX_CLIENTS)),
  waitMs: option.delay(30_000),
  nameMs: option.delay(10_000),
  onListening: option.callback,
  onNotice: option.callback,
  signal: option.signal,
};

/** Listens until enough clients have sent their names, and returns them in that order. */
export async function signUp(options: option.Checked<typeof SIGN_UP>): Promise<Entrant[]> {
  const { port, waitMs, nameMs, onListening, onNotice, signal } = options;
  // Node would take an empty host for every interface.
  const host = options.host || LOOPBACK;
  const maxClients = options.maxClients ?? Math.max(10, options.minClients ?? 0);
  const { minClients } = option.checkOptions(
    { minClients: option.wholeNumber(0, maxClients) },
    { minClients: options.minClients ?? Math.min(5, maxClients) },
  );
  const entrants: Entrant[] = [];
  if (maxClients === 0) return entrants;
  const nameless = new Set<Socket>();
  let onFull: () => void;
  const full = new Promise<void>((resolve) => (onFull = resolve));

  function turnAway(socket: Socket, cause: string): void {
    if (!nameless.delete(socket)) return;
    socket.destroy();
    onNotice?.(`refused a client: ${cause}`);
  }

  async function admit(socket: Socket): Promise<void> {
    // The oldest goes, so that silent connections can't lock out a client that names itself.
    if (nameless.add(socket).size > maxClients + MAX_NAMELESS) {
      turnAway(nameless.values().next().value!, "too many connections are yet to send a name");
    }
    // Ending the input with the error lets the wire add what the client has sent so far.
    const late = new FishError("malformed-message", `no name within ${nameMs} ms`);
    const timer = setTimeout(() => socket.destroy(late), nameMs);
    const entrant = await acceptPlayer(socketConnection(socket)).catch(
      (error: unknown) => (error as Error).message,
    );
    clearTimeout(timer);
    if (typeof entrant === "string") turnAway(socket, entrant);
    else if (entrants.length === maxClients) turnAway(socket, "the tournament is full");
    else if (nameless.delete(socket)) {
      if (entrants.push(entrant) === maxClients) onFull();
      onNotice?.(`${entrant.name} signed up (${entrants.length} of ${maxClients})`);
    }
  }

  const server = createServer((socket) => void admit(socket));
  try {
    await once(server.listen({ port, host, backlog: MAX_CLIENTS }), "listening").catch(
      (error: unknown) => {
        const cause = systemCause(error) ?? (error as Error).message;
        throw new FishError("connection-failed", `${host}:${port}: ${cause}`);
      },
    );
    server.on("error", (error) => onNotice?.(`could not accept a client: ${error.message}`));
    onListening?.((server.address() as AddressInfo).port);
    for (let wait = 0; wait < 2; wait++) {
      await pTimeout(full, { milliseconds: waitMs, message: false, signal: signal ?? undefined });
      if (entrants.length >= minClients) return entrants;
    }
    const cause = `${entrants.length} of the ${minClients} clients needed came`;
    throw new FishError("too-few-players", `sign-up: ${cause} in ${(2 * waitMs) / 1000} s`);
  } catch (error) {
    await Promise.all(entrants.map(async ({ player }) => player.close?.()));
    throw error;
  } finally {
    server.close();
    for (const socket of nameless) turnAway(socket, "sign-up has closed");
  }
}
