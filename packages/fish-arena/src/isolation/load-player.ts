import type { Player, PlayerFactory } from "@x/fish-player-api";
import pTimeout from "p-timeout";
import { checkOptions, ISOLATION } from "../options.js";
import { BotHost } from "./bot-host.js";
import { builtInFactory } from "./built-in.js";
import { execPlayer } from "./exec-player.js";
import { type HostedSource, invalidPlayer, parsePlayerSource } from "./player-source.js";
import type { Surroundings } from "./supervised-process.js";

/** What a bot may use. */
export interface IsolationOptions {
  /** The most resident memory of each bot's processes, in MiB, from 128. 1024 by default. */
  readonly memoryMb?: number;
  /** How long a bot may take to start, off its clock. 20,000 by default. */
  readonly startupMs?: number;
}

/** A bot that is ready to play any number of games. */
export interface LoadedPlayer {
  /** The argument that it was loaded from. */
  readonly name: string;
  /**
   * Makes a fresh player, which is ready for its first call. It rejects with the code
   * `invalid-player` if the bot's own factory fails.
   */
  readonly create: PlayerFactory;
  /**
   * The referee's `startupMs` for this player. It is 0 unless the bot is a command, whose first
   * reply is the only sign that it has started.
   */
  readonly startupMs: number;
  /** Ends every process of this bot, and resolves once they have gone. */
  close(): Promise<void>;
}

type Setting = Surroundings & { readonly startupMs: number };

function loadCommand(name: string, command: string, setting: Setting): LoadedPlayer {
  const open = new Set<() => Promise<void>>();
  return {
    name,
    startupMs: setting.startupMs,
    create({ seed }) {
      const player = execPlayer(command, seed, setting);
      const close = async () => {
        await player.close?.();
        open.delete(close);
      };
      open.add(close);
      return { ...player, close };
    },
    async close() {
      await Promise.all([...open].map((close) => close()));
    },
  };
}

async function loadHosted(
  name: string,
  source: HostedSource,
  setting: Setting,
): Promise<LoadedPlayer> {
  const { memoryMb, startupMs } = setting;
  const hosts = new Set<BotHost>();
  const idle = new Set<BotHost>();
  const players = new Map<BotHost, Player>();

  async function prepare<T>(host: BotHost, step: string, work: Promise<T>): Promise<T> {
    try {
      return await pTimeout(work, {
        milliseconds: startupMs,
        message: `took over ${startupMs} ms`,
      });
    } catch (error) {
      await host.stop();
      throw invalidPlayer(name, `${step}: ${(error as Error).message}`);
    }
  }

  function startHost(): Promise<BotHost> {
    const host = new BotHost(setting);
    hosts.add(host);
    void host.ended.then(() => [hosts, idle, players].map((known) => known.delete(host)));
    const loading = host.request({ type: "load", source, memoryMb }).then(() => host);
    return prepare(host, "could not load", loading);
  }

  idle.add(await startHost());
  return {
    name,
    startupMs: 0,
    async create({ seed }) {
      const host = [...idle].find(({ isRunning }) => isRunning) ?? (await startHost());
      idle.delete(host);
      const creating = host.createPlayer(seed, () => idle.add(host));
      const player = await prepare(host, "its factory failed", creating);
      players.set(host, player);
      return player;
    },
    async close() {
      await Promise.all([...players.values()].map(async (player) => player.close?.()));
      await Promise.all([...hosts].map((host) => host.stop()));
    },
  };
}

/**
 * Loads a bot so that nothing it does by mistake can harm the caller. An endless loop, an exit, a
 * crash or running out of memory only gets it ejected, and what it prints goes to standard error.
 * This guards against bugs. It is no security sandbox: a bot has all the caller's rights.
 *
 * @param argument - `random`, `greedy`, `minimax:<depth>`, `search`, `search:<ms>`,
 * `level:<1-5>`, `exec:<command>`, or the path of a JavaScript or TypeScript module whose default export is a `PlayerFactory`.
 * @throws {@link FishError} with the code `invalid-player` if there is no such bot or it doesn't load.
 *
 * @example
 * ```ts
 * import { loadPlayer } from "@x/fish-arena";
 * import { runGame } from "@x/fish-player-api/referee";
 * import { standardBoard } from "@x/fish-tree";
 *
 * const bot = await loadPlayer("minimax:1");
 * try {
 *   const players = [await bot.create({ seed: 1 }), await bot.create({ seed: 2 })];
 *   const { ejections } = await runGame({ players, board: standardBoard(), startupMs: bot.startupMs });
 *   console.log(ejections); // => []
 * } finally {
 *   await bot.close();
 * }
 * ```
 */
export async function loadPlayer(
  argument: string,
  options: IsolationOptions = {},
): Promise<LoadedPlayer> {
  return loadBot(argument, checkOptions(ISOLATION, options));
}

export async function loadBot(argument: string, setting: Setting): Promise<LoadedPlayer> {
  const source = parsePlayerSource(argument);
  if (source.kind === "exec") return loadCommand(argument, source.command, setting);
  if (source.kind === "random" || source.kind === "greedy") {
    // These two answer at once, so a process of their own would only slow them.
    const close = () => Promise.resolve();
    return { name: argument, create: builtInFactory(source), startupMs: 0, close };
  }
  return loadHosted(argument, source, setting);
}
