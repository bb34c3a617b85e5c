import { seededRandom } from "@x/fish-tree";
import type { Player } from "../player-interface.js";
import { checkOptions, seedSchema } from "../schema.js";
import { legalMoves, placements } from "./choices.js";

/** How {@link randomPlayer} plays. */
export interface RandomOptions {
  /** Fixes its choices. Left out, one is drawn at random. */
  readonly seed?: number;
}

/**
 * A player that picks among its placements and moves with equal chance.
 *
 * @example
 * ```ts
 * import { randomPlayer } from "@x/fish-player-api/players";
 * import { runGame } from "@x/fish-player-api/referee";
 * import { standardBoard } from "@x/fish-tree";
 *
 * const players = [randomPlayer({ seed: 1 }), randomPlayer({ seed: 2 })];
 * const { ejections } = await runGame({ players, board: standardBoard({ seed: 1 }) });
 * console.log(ejections); // => []
 * ```
 */
export function randomPlayer(options: RandomOptions = {}): Player {
  const random = seededRandom(checkOptions({ seed: seedSchema }, options).seed);
  const pick = <T>(choices: readonly T[]) => choices[random(choices.length)]!;
  return {
    setup: (state) => pick(placements(state)),
    takeTurn: (state) => pick(legalMoves(state)),
  };
}
