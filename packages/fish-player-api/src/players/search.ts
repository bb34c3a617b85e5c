import * as v from "valibot";
import { Budget } from "../engine/budget.js";
import { Search } from "../engine/search.js";
import type { Player } from "../player-interface.js";
import { checkOptions, remainingMsOf, seedSchema, thinkMsSchema } from "../schema.js";
import { cursorPlayer, randomAt, shuffled } from "./cursor-player.js";

/** How {@link searchPlayer} plays. */
export interface SearchOptions {
  /**
   * Fixes the player's chance. Left out, one is drawn at random. How deep the full search gets depends
   * on the machine, so a seed doesn't make its games repeat.
   */
  readonly seed?: number;
  /** After how many milliseconds of a call it stops searching. The default is 250. */
  readonly thinkMs?: number;
}

export const searchEntries = { seed: seedSchema, thinkMs: v.optional(thinkMsSchema, 250) };

/**
 * What it uses of the referee's time. A busy machine can hold a process up for tens of milliseconds
 * whatever the limit, so most of a short one is kept back.
 */
const usableMs = (remainingMs: number) => Math.max((remainingMs - 5) / 4, remainingMs * 0.75 - 100);

/** Setting up a search can't be interrupted, and may take this long for each cell. */
const SET_UP_MS = 0.003;

/**
 * The strongest player here, for any board and number of players. It searches placements and moves
 * with alpha-beta, values a position by the fish that each player can reach first, and plays for
 * its lead over the best of its rivals. An endgame that it has time to solve, it plays perfectly.
 *
 * It thinks for `thinkMs`, but for no more than a quarter of a short `turn.remainingMs()` and three
 * quarters of a long one, and answers sooner once it is sure. It blocks its thread meanwhile:
 * `SearchWorker` runs it on another.
 *
 * @example
 * ```ts
 * import { greedyPlayer, searchPlayer } from "@x/fish-player-api/players";
 * import { runGame } from "@x/fish-player-api/referee";
 * import { standardBoard } from "@x/fish-tree";
 *
 * const players = [searchPlayer({ thinkMs: 10 }), greedyPlayer()];
 * const { scores } = await runGame({ players, board: standardBoard({ seed: 1 }) });
 * console.log(scores);
 * ```
 */
export function searchPlayer(options: SearchOptions = {}): Player {
  const { seed, thinkMs } = checkOptions(searchEntries, options);
  return cursorPlayer(({ board }, turn) => {
    const ms = Math.min(thinkMs, usableMs(remainingMsOf(turn)));
    if (board.length * (board[0]?.length ?? 0) * SET_UP_MS >= ms) return undefined;
    const budget = new Budget({ ms });
    return (cursor, actions) =>
      new Search(cursor, budget).best(shuffled(actions, randomAt(cursor, seed))).action;
  });
}
