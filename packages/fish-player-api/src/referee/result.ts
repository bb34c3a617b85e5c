import { leaders, type State } from "@x/fish-tree";
import type { Ejection, GameLog, GameResult, Ply } from "../player-interface.js";

function ejectionsIn(ply: Ply): Ejection[] {
  const { type, ...ejection } = ply;
  return type === "eject" ? [ejection as Ejection] : [];
}

/** The result of a game that ended in this state. */
export function resultOf(log: GameLog, state: State): GameResult {
  const survivors = log.players.flatMap((seat) =>
    state.players.filter(({ color }) => color === seat.color),
  );
  return {
    winners: leaders(state),
    scores: Object.fromEntries(survivors.map(({ color, score }) => [color, score])),
    ejections: log.plies.flatMap(ejectionsIn),
    log,
  };
}
