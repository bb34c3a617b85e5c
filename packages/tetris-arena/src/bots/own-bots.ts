import type { Game, Snapshot } from "@x/tetris-engine";
import type { AttackBotOptions } from "@x/tetris-engine/bot";
import type { Placement } from "@x/tetris-engine/search";
import type { BotChoice } from "@x/tetris-engine/tbp";
import { threadPool } from "../thread-pool.js";
import type { BotSpec } from "./running-bot.js";

export type OwnBot = Exclude<BotSpec, `tbp:${string}`>;

export const isOwn = (spec: BotSpec): spec is OwnBot => !spec.startsWith("tbp:");

export interface Question {
  readonly bot: OwnBot;
  readonly snapshot: Snapshot;
  readonly incoming: number;
}

/** Threads for our own bots, which keep nothing between moves, so any thread can take any game. */
export function ownBots(threads: number, { nodes, thinkMs }: AttackBotOptions) {
  const pool = threadPool<Question, Placement | null>("choose", threads, { nodes, thinkMs });
  return {
    async choose(bot: OwnBot, game: Game, incoming: number): Promise<BotChoice> {
      const placement = await pool.run({ bot, snapshot: game.snapshot(), incoming });
      return { placement, forfeit: null };
    },
    close: () => pool.destroy(),
  };
}
