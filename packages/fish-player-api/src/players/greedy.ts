import type { Player } from "../player-interface.js";
import { richestMove, richestTile } from "./choices.js";

/**
 * A player that always goes for the tile with the most fish, when placing and when moving. Ties go
 * to the lowest from-row, from-column, to-row and to-column.
 *
 * @example
 * ```ts
 * import { greedyPlayer } from "@x/fish-player-api/players";
 * import { createState } from "@x/fish-tree";
 *
 * const turn = { remainingMs: () => Infinity, movesSince: null };
 * console.log(await greedyPlayer().setup(createState([[1, 3, 2]], 2), turn)); // => [ 0, 1 ]
 * ```
 */
export function greedyPlayer(): Player {
  return {
    setup: (state) => richestTile(state),
    takeTurn: (state) => richestMove(state),
  };
}
