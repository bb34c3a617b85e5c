import type { Position } from "@x/fish-tree";
import type { Ply } from "../player-interface.js";

function spell([row, column]: Position): string {
  return `[${row}, ${column}]`;
}

/**
 * A ply in words, as a caption. That of an ejection can quote the player, so it is untrusted text.
 *
 * @example
 * ```ts
 * import { describePly } from "@x/fish-player-api/referee";
 *
 * const caption = describePly({ type: "place", color: "red", position: [2, 1] });
 * console.log(caption); // => red places on [2, 1]
 * ```
 */
export function describePly(ply: Ply): string {
  switch (ply.type) {
    case "place":
      return `${ply.color} places on ${spell(ply.position)}`;
    case "move":
      return `${ply.color} moves from ${spell(ply.move[0])} to ${spell(ply.move[1])}`;
    case "skip":
      return `${ply.color} is stuck`;
    case "eject":
      return `${ply.color} is ejected in ${ply.call} (${ply.reason}): ${ply.message}`;
  }
}
