// What the referee and the replayer share: the start of a log, and what a ply does to a game.
import { type Game, type GameStep, parseState, SKIP, type State } from "@x/fish-tree";
import type { GameLog, Ply, Seat } from "../player-interface.js";

/**
 * The log of a game before its first ply, for an observer that keeps a log as the game goes.
 *
 * @param state - The state that came with the `start` event.
 * @param players - That event's players.
 * @example
 * ```ts
 * import { emptyLog } from "@x/fish-player-api/referee";
 * import { createState } from "@x/fish-tree";
 *
 * const state = createState([[1, 1]], 2, { rules: "retail" });
 * console.log(emptyLog(state, [{ color: "red" }, { color: "white" }]).rules); // => retail
 * ```
 */
export function emptyLog(state: State, players: readonly Seat[]): GameLog {
  const { board, rules } = parseState(state);
  return { version: rules ? 2 : 1, ...(rules && { rules }), board, players, plies: [] };
}

export function tryPly(game: Game, ply: Ply): GameStep {
  if (ply.type === "eject") return { legal: true, game: game.removePlayer(ply.color) };
  if (ply.type === "place") return game.tryPlace(ply.position);
  return game.tryAction(ply.type === "move" ? ply.move : SKIP);
}
