import type { GameResult, Player } from "@x/fish-player-api";
import { type Observer, runGame } from "@x/fish-player-api/referee";
import { FishError, type RuleName, seededRandom } from "@x/fish-tree";
import * as v from "valibot";
import { type BoardChoice, drawBoard } from "../board-choice.js";
import { seatBots } from "../games/play-game.js";
import { type IsolationOptions, type LoadedPlayer, loadPlayer } from "../isolation/load-player.js";
import * as option from "../options.js";
import { LogFile } from "./log-file.js";

/** What {@link hostGame} plays. */
export interface HostOptions extends IsolationOptions {
  /** Two to four players in seating order, each `"human"` or what `loadPlayer` takes. */
  readonly players: readonly string[];
  /** Takes every seat named `"human"`, in this thread and with no time limit. */
  readonly human?: Player;
  /** The board. `"standard"` by default. */
  readonly board?: BoardChoice;
  /** The rule set. `"course"` by default. */
  readonly rules?: RuleName;
  /** Fixes the board and the players' chance. Left out, one is drawn at random. */
  readonly seed?: number;
  /** The milliseconds for each call to a bot: 1000 by default, and `Infinity` for no limit. */
  readonly timeLimitMs?: number;
  /**
   * Where to save the log. It is written ply by ply, so that a game that is cut short can be
   * replayed. An earlier log there is replaced, and any other file is refused.
   */
  readonly logFile?: string;
  /** Those who watch. */
  readonly observers?: readonly Observer[];
  /** Abandons the game, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const HOST = {
  players: option.twoToFourPlayers,
  human: v.optional(v.unknown()),
  board: v.optional(v.unknown()),
  rules: option.rules,
  seed: v.optional(v.unknown()),
  timeLimitMs: option.timeLimit,
  logFile: v.optional(option.text),
  observers: v.optional(v.unknown()),
  signal: option.signal,
  ...option.ISOLATION,
};

async function loadSeat(name: string, options: HostOptions): Promise<LoadedPlayer> {
  const { human, memoryMb, startupMs } = options;
  if (name !== "human") return loadPlayer(name, { memoryMb, startupMs });
  if (!human) throw new FishError("invalid-option", 'human: missing, though a player is "human"');
  return { name, create: () => human, startupMs: 0, close: () => Promise.resolve() };
}

/**
 * Loads bots in isolation, referees one game between them, and ends their processes.
 *
 * @throws {@link FishError} for bad options, or a bot that doesn't load.
 * @example
 * ```ts
 * import { hostGame } from "@x/fish-arena/workshop";
 *
 * const { log } = await hostGame({ players: ["greedy", "minimax:1"], board: "6x3", seed: 1 });
 * console.log(log.players[1]); // => { color: 'white', name: 'minimax:1' }
 * ```
 */
export async function hostGame(options: HostOptions): Promise<GameResult> {
  const { players: names, rules, timeLimitMs } = option.checkOptions(HOST, options);
  const { seed = seededRandom()(2 ** 32) } = options;
  // The board is the seed's own, or if that has no room for the penguins, a later seed's.
  let boardSeed = seed;
  const board = drawBoard(options.board ?? "standard", () => boardSeed++, names.length, rules);
  const random = seededRandom(seed);
  const log = options.logFile === undefined ? undefined : new LogFile(options.logFile);
  const bots: LoadedPlayer[] = [];
  try {
    for (const name of names) bots.push(await loadSeat(name, options));
    const seeds = bots.map(() => random(2 ** 32));
    const seated = await seatBots(bots, seeds);
    return await runGame({
      ...seated,
      board,
      rules,
      timeLimitMs: names.map((name) => (name === "human" ? Infinity : timeLimitMs)),
      observers: [
        ...seated.observers,
        ...(log ? [log.observer] : []),
        ...(options.observers ?? []),
      ],
      signal: AbortSignal.any([options.signal, log?.failed].filter((one) => one !== undefined)),
    });
  } finally {
    await Promise.all(bots.map((bot) => bot.close()));
    log?.close();
  }
}
