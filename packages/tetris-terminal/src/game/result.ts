import type { Game } from "@x/tetris-engine";
import { type HighScore, ranksByTime, resultText } from "../model/high-scores.js";
import type { Figure, Result } from "../screen/view.js";
import { elapsedMs, progressOf } from "./presenter.js";

export const HEADINGS = {
  won: { heading: "You win!", tone: "success" },
  lost: { heading: "Game over", tone: "warning" },
  playing: { heading: "Well played", tone: "strong" },
} as const;

export function scoreOf(game: Game, name: string): HighScore {
  const { score, lines, level } = game;
  return { name, score, lines, level, timeMs: elapsedMs(game) };
}

/** A race that wasn't finished has no time, and so no place in its table. */
export function counts(game: Game, table: string): boolean {
  return !ranksByTime(table) || game.status() === "won";
}

/** How a game for that table ended, once the player has left it. */
export function resultOf(game: Game, table: string, details: readonly Figure[] = []): Result {
  const figure = counts(game, table)
    ? { label: ranksByTime(table) ? "Time" : "Score", text: resultText(table, scoreOf(game, "")) }
    : progressOf(game);
  return { ...HEADINGS[game.status()], figure, details };
}
