import type { Game } from "@x/tetris-engine";
import type { BotChoice } from "@x/tetris-engine/tbp";
import * as v from "valibot";
import { integer, TIMES } from "../options.js";

/** Our `Bot`, our `AttackBot`, or a shell command that starts a bot of the Tetris Bot Protocol. */
export type BotSpec = "survive" | "attack" | `tbp:${string}`;

/** How long bots think. `survive` takes no notice. */
export interface ThinkingOptions {
  /** The placements that `attack` rates for a move. Without `thinkMs`, the default is 30,000. */
  readonly nodes?: number;
  /** The time for a move, for `attack` and for outside bots. Their default is 20. */
  readonly thinkMs?: number;
  /** How long an outside bot has to start, and to answer once asked. The default is 5000. */
  readonly timeLimitMs?: number;
}

/** A bot that thinks in a thread or a process of its own. */
export interface RunningBot {
  /** What to call it. For an outside bot this is its own name, cut to 40 printable characters. */
  readonly name: string;
  /**
   * Its choice in the game as it stands at the call, which may go on meanwhile. Any position will
   * do, and calls are answered in turn. One that is cut short by `close` has no placement.
   */
  choose(
    game: Game,
    options?: {
      /** The rows of garbage that are waiting. The protocol can't tell an outside bot of them. */
      readonly incoming?: number;
    },
  ): Promise<BotChoice>;
  /** Stops it at once, and resolves when nothing of it is left running. */
  close(): Promise<void>;
}

export const BOT_SPEC = v.message(
  v.pipe(v.string(), v.regex(/^(survive|attack|tbp:\s*[^\s\0][^\0]*)$/)),
  'expected "survive", "attack" or "tbp:" and a command',
);

export const THINKING = { ...TIMES, nodes: integer(1, 10_000_000) };
