import { FishError, seededRandom } from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import type { Player } from "../player-interface.js";
import { best, fishAt, placements, stuck } from "./choices.js";
import { checkOptionNames } from "./options.js";

/** How {@link searchPlayer} plays. */
export interface SearchOptions {
  /** Fixes its choice among equal moves. Left out, one is drawn at random. */
  readonly seed?: number;
  /** The most milliseconds that it spends on a call. The default is 250. */
  readonly thinkMs?: number;
}

/** A player that tries each move in random games for as long as its clock allows. */
export function searchPlayer(options: SearchOptions = {}): Player {
  checkOptionNames(options, "seed", "thinkMs");
  const { thinkMs = 250 } = options;
  if (!(thinkMs > 0)) throw new FishError("invalid-option", "thinkMs: expected a number above 0");
  const random = seededRandom(options.seed);
  return {
    setup: (state) => best(placements(state), (tile) => fishAt(state, tile)),
    takeTurn(state, turn) {
      const deadline = Date.now() + Math.min(thinkMs, turn.remainingMs() / 2);
      const cursor = new Cursor(state);
      const listed = new Int32Array(cursor.maxActions);
      const moves = Array.from(listed.subarray(0, cursor.listActions(listed, 0)), (packed) => ({
        packed,
        fish: 0,
      }));
      if (moves.length === 0) throw stuck();
      while (Date.now() < deadline) {
        for (const move of moves) {
          cursor.play(move.packed);
          cursor.playout(random);
          move.fish += cursor.score(0);
          cursor.reset();
        }
      }
      const action = cursor.unpack(best(moves, ({ fish }) => fish).packed);
      if (!action) throw stuck();
      return action;
    },
  };
}
