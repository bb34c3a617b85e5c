import { FishError, type Move, type State } from "@x/fish-tree";
import type { Player, Turn } from "../player-interface.js";
import { type Connection, openChannel, parseName } from "./connection.js";
import { leadsTo } from "./moves-since.js";
import { parseCall, type WireCall } from "./parse-call.js";

const MAX_CALL_LENGTH = 2 ** 20;
/** The share of the server's limit that a player may think for. The rest is for the trip. */
const THINKING_SHARE = 0.8;

/** How {@link answerCalls} presents a player. */
export interface AnswerOptions {
  /** 1 to 12 letters, sent first. A TCP client needs one, and a bot on standard input has none. */
  readonly name?: string;
  /**
   * The server's limit for each call, which the protocol doesn't carry. The player is told that it
   * has four fifths of it. 1000 by default.
   */
  readonly timeLimitMs?: number;
}

/** Turns calls into replies, and remembers enough to vouch for `movesSince`. */
function responder(player: Player, thinkMs: number): (call: WireCall) => Promise<unknown> {
  let last: { state: State; move: Move } | undefined;
  return async (call) => {
    const deadline = performance.now() + thinkMs;
    const turn = (movesSince: Turn["movesSince"]) => ({
      remainingMs: () => Math.max(0, deadline - performance.now()),
      movesSince,
    });
    const previous = last;
    last = undefined;
    switch (call.name) {
      case "setup":
        return player.setup(call.state, turn(null));
      case "take-turn": {
        const { state, moves } = call;
        const isExact = previous && leadsTo(previous.state, [previous.move, ...moves], state);
        const move = await player.takeTurn(structuredClone(state), turn(isExact ? moves : null));
        last = { state, move };
        return move;
      }
      case "start":
        await player.start?.();
        break;
      case "playing-as":
        await player.playingAs?.(call.color);
        break;
      case "playing-with":
        await player.playingWith?.(call.opponents);
        break;
      case "end":
        await player.end?.(call.won);
    }
    return "void";
  };
}

/**
 * Plays the client's side: answers each call that arrives with a local player's reply. It closes
 * the connection when it is done, and leaves the player open.
 *
 * @returns What `end` said of the player, or `null` if the server closed the connection without
 * one, as it does after a single game or an ejection.
 * @throws {@link FishError} with the code `malformed-message` for a bad call, or what the player threw.
 *
 * @example
 * ```ts
 * import { greedyPlayer } from "@x/fish-player-api/players";
 * import { answerCalls } from "@x/fish-player-api/wire";
 *
 * const input = ['["start", [true]]', '["end", [true]]'];
 * const won = await answerCalls(greedyPlayer(), { input, send() {}, close() {} });
 * console.log(won); // => true
 * ```
 */
export async function answerCalls(
  player: Player,
  connection: Connection,
  options: AnswerOptions = {},
): Promise<boolean | null> {
  try {
    const { name, timeLimitMs = 1000 } = options;
    if (typeof timeLimitMs !== "number" || !(timeLimitMs > 0)) {
      throw new FishError("invalid-option", "timeLimitMs: must be a number above 0");
    }
    const channel = openChannel(connection, MAX_CALL_LENGTH);
    const respond = responder(player, timeLimitMs * THINKING_SHARE);
    if (name !== undefined) await channel.send(parseName(name));
    while (true) {
      const message = await channel.receive("call", 'an array such as ["start", [true]]');
      if (message === undefined) return null;
      const call = parseCall(message);
      await channel.send((await respond(call)) ?? null);
      if (call.name === "end") return call.won;
    }
  } finally {
    await connection.close();
  }
}
