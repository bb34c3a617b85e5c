import { randomInt } from "node:crypto";
import {
  runTournament,
  type TournamentObserver,
  type TournamentResult,
} from "@x/fish-player-api/tournament";
import type { Entrant } from "@x/fish-player-api/wire";
import { FishError, type RuleName, seededRandom } from "@x/fish-tree";
import * as v from "valibot";
import { type BoardChoice, drawBoard } from "../board-choice.js";
import { failedPlayer } from "../failed-player.js";
import { type IsolationOptions, type LoadedPlayer, loadPlayer } from "../isolation/load-player.js";
import { parsePlayerSource } from "../isolation/player-source.js";
import { logName, oneLine } from "../wording.js";
import * as option from "../options.js";
import { labelPlayers } from "../label-players.js";
import { SIGN_UP, signUp, type SignUpOptions } from "./sign-up.js";

/** What {@link serveTournament} plays. The defaults are the course's. */
export interface ServeOptions extends SignUpOptions, IsolationOptions {
  /**
   * Bots of this machine, each named as for {@link loadPlayer}, which sign up before any client.
   * One that doesn't load fails at `start`, and the rest play on.
   */
  readonly players?: readonly string[];
  /** The boards. `"5x5:2"` by default. */
  readonly board?: BoardChoice;
  /** The rule set. `"course"` by default. With `"retail"`, the default board is `"standard"`. */
  readonly rules?: RuleName;
  /** Those who watch each game as it is played. Its first event has the players' names. */
  readonly observers?: readonly TournamentObserver[];
  /** Fixes the boards and the local bots' seeds. Left out, it is drawn at random. */
  readonly seed?: number;
  /** The milliseconds for each call: 1000 by default, and `Infinity` for no limit. */
  readonly timeLimitMs?: number;
}

/** How a served tournament ended. It is plain JSON. */
export interface ServeResult extends TournamentResult {
  /** Every player's name, in sign-up order. The other fields' numbers are indices into this. */
  readonly names: readonly string[];
  /** The seed that repeats its boards. */
  readonly seed: number;
}

const SERVE = {
  players: v.nullish(option.playerNames, []),
  board: v.optional(v.unknown()),
  seed: v.optional(v.unknown()),
  rules: option.rules,
  observers: v.optional(v.array(v.function("a function"), "an array of functions")),
  timeLimitMs: option.timeLimit,
  ...SIGN_UP,
  ...option.ISOLATION,
};

/**
 * Gathers clients over TCP, then plays a knock-out between them and any local bots. A client that
 * is silent or slow, sends garbage or disconnects is ejected, and the rest play on. When it settles,
 * no socket, process or timer of its own is left.
 *
 * @throws {@link FishError} for bad options, a port that can't be used (`connection-failed`), or too
 * few clients (`too-few-players`).
 *
 * @example
 * ```ts
 * import { joinTournament, serveTournament } from "@x/fish-arena";
 * import { greedyPlayer } from "@x/fish-player-api/players";
 *
 * const { names } = await serveTournament({
 *   port: 0,
 *   players: ["random"],
 *   maxClients: 1,
 *   onListening: (port) => void joinTournament({ player: greedyPlayer(), name: "Guest", port }),
 * });
 * console.log(names); // => [ 'random', 'Guest' ]
 * ```
 */
export async function serveTournament(options: ServeOptions): Promise<ServeResult> {
  const checked = option.checkOptions(SERVE, options);
  const { players: local, rules, timeLimitMs, memoryMb, startupMs } = checked;
  const { seed = randomInt(2 ** 32), observers, onNotice, signal } = options;
  // The course's board has no one-fish tile to place on.
  const { board = rules === "course" ? "5x5:2" : "standard" } = options;
  local.forEach(parsePlayerSource);
  if (local.length === 0 && options.maxClients === 0) {
    throw new FishError("invalid-option", "players: with no clients allowed, name at least one");
  }
  const random = seededRandom(seed);
  // A small board is refused before anyone has waited. Three players have the most penguins.
  const mostPlayers = local.length + (options.maxClients ?? Infinity);
  drawBoard(board, seededRandom(0), mostPlayers < 3 ? 2 : 3, rules);

  const bots = new Map<string, LoadedPlayer>();
  const entrants: Entrant[] = [];
  async function enter(name: string) {
    const bot = bots.get(name) ?? (await loadPlayer(name, { memoryMb, startupMs }));
    bots.set(name, bot);
    return bot.create({ seed: random(2 ** 32) });
  }

  try {
    for (const name of local) {
      signal?.throwIfAborted();
      entrants.push({ name, player: await enter(name).catch(failedPlayer) });
    }
    entrants.push(...(await signUp(checked)));
    const names = entrants.map(({ name }) => name);
    const labels = labelPlayers(names);
    const result = await runTournament({
      players: entrants.map(({ player }) => player),
      board: ({ players }) => drawBoard(board, random, players.length, rules),
      rules,
      names: labels.map(logName),
      observers,
      timeLimitMs,
      startupMs: entrants.map((_, index) => bots.get(local[index] ?? "")?.startupMs ?? 0),
      onFailure({ player: index, call, reason, message }) {
        void entrants[index]!.player.close?.();
        onNotice?.(oneLine(`${labels[index]!} is out: ${call}, ${reason}: ${message}`));
      },
      signal,
    });
    return { names, seed, ...result };
  } finally {
    await Promise.all(entrants.map(async ({ player }) => player.close?.()));
    await Promise.all([...bots.values()].map((bot) => bot.close()));
  }
}
