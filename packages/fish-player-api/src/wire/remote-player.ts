import { FishError, type Move, type Position } from "@x/fish-tree";
import type { Player } from "../player-interface.js";
import {
  type Channel,
  type Connection,
  NAME,
  openChannel,
  parseName,
  unexpected,
} from "./connection.js";

const MAX_REPLY_LENGTH = 2 ** 16;
const REPLIES: Partial<Record<string, string>> = {
  setup: "a position such as [0, 1]",
  "take-turn": "a move such as [[0, 1], [2, 1]]",
};

async function receive(channel: Channel, place: string, expected: string): Promise<unknown> {
  const reply = await channel.receive(place, expected);
  if (reply === undefined) throw new FishError("player-disconnected", "the connection closed");
  return reply;
}

function proxy(channel: Channel, connection: Connection): Player {
  const ask = (name: string, ...args: unknown[]) => {
    void channel.send([name, args]);
    return receive(channel, "reply", REPLIES[name] ?? '"void"');
  };
  const tell = async (name: string, argument: unknown) => {
    const reply = await ask(name, argument);
    if (reply !== "void") throw unexpected("reply", '"void"', reply);
  };
  // The referee checks the shape of a position or a move, whoever it comes from.
  return {
    start: () => tell("start", true),
    playingAs: (color) => tell("playing-as", color),
    playingWith: (opponents) => tell("playing-with", opponents),
    setup: (state) => ask("setup", state) as Promise<Position>,
    takeTurn: (state, turn) => ask("take-turn", state, turn.movesSince ?? []) as Promise<Move>,
    end: (won) => tell("end", won),
    close: () => connection.close(),
  };
}

/**
 * A player whose calls go over a connection, to a program that sends no name, such as a bot on
 * standard input and output. The referee ejects it if it sends garbage or disconnects.
 *
 * @example
 * ```ts
 * import { remotePlayer } from "@x/fish-player-api/wire";
 *
 * const sent: string[] = [];
 * const player = remotePlayer({
 *   input: ['"void"'],
 *   send: (text) => void sent.push(text),
 *   close() {},
 * });
 * await player.playingAs?.("red");
 * console.log(sent[0]?.trim()); // => ["playing-as",["red"]]
 * ```
 */
export function remotePlayer(connection: Connection): Player {
  return proxy(openChannel(connection, MAX_REPLY_LENGTH), connection);
}

/** A player with the name that it goes by. Names needn't be unique. */
export interface Entrant {
  /** What to call it. */
  readonly name: string;
  /** The player. */
  readonly player: Player;
}

/**
 * Waits for a client's name, then stands in for it as {@link remotePlayer} does. To stop waiting,
 * close the connection.
 *
 * @throws {@link FishError} with the code `malformed-message` or `player-disconnected`.
 *
 * @example
 * ```ts
 * import { acceptPlayer } from "@x/fish-player-api/wire";
 *
 * const { name } = await acceptPlayer({ input: ['"Adé', 'lie"'], send() {}, close() {} });
 * console.log(name); // => Adélie
 * ```
 */
export async function acceptPlayer(connection: Connection): Promise<Entrant> {
  const channel = openChannel(connection, MAX_REPLY_LENGTH);
  return {
    name: parseName(await receive(channel, "name", NAME)),
    player: proxy(channel, connection),
  };
}
