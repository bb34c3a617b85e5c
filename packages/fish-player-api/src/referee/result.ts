import { finalScores, leaders, rulesOf, type State } from "@x/fish-tree";
import type { Ejection, GameLog, GameResult, Ply } from "../player-interface.js";

function ejectionsIn(ply: Ply): Ejection[] {
  const { type, ...ejection } = ply;
  return type === "eject" ? [ejection as Ejection] : [];
}

/** The result of a game that ended in this state. */
export function resultOf(log: GameLog, state: State): GameResult {
  const finals = finalScores(state);
  const byColor = (key: "score" | "tiles") =>
    Object.fromEntries(finals.map((final) => [final.color, final[key]]));
  return {
    winners: leaders(state),
    scores: byColor("score"),
    ...(rulesOf(state).tilesBreakTies && { tiles: byColor("tiles") }),
    ejections: log.plies.flatMap(ejectionsIn),
    log,
  };
}
