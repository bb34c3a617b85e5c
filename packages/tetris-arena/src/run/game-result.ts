import type { Game } from "@x/tetris-engine";
import type { Forfeit } from "@x/tetris-engine/tbp";

/** How one game of a run went. */
export interface GameResult {
  /** The seed that plays this game again. */
  readonly seed: number;
  /** The lines cleared. */
  readonly lines: number;
  /** The pieces placed. */
  readonly pieces: number;
  /** The points, with none for drops. */
  readonly score: number;
  /** Whether it topped out, was stopped at `maxPieces`, or was forfeited. */
  readonly ending: "lost" | "capped" | "forfeit";
  /** What an outside bot did wrong, if anything. */
  readonly forfeit: Forfeit | null;
}

export function resultOf(game: Game, forfeit: Forfeit | null): GameResult {
  const { seed, lines, placed: pieces, score } = game;
  const ending = forfeit ? "forfeit" : game.status() === "lost" ? "lost" : "capped";
  return { seed, lines, pieces, score, ending, forfeit };
}
