import type { Game } from "@x/tetris-engine";
import {
  rankOf,
  ranksByTime,
  resultText,
  type HighScore,
  type HighScoreTables,
} from "../model/high-scores.js";
import type { Figure, Outcome } from "../screen/view.js";
import { elapsedMs } from "./presenter.js";

/** A game, and the top ten that it plays for. */
interface Entrant {
  readonly game: Game;
  readonly table: string;
}

/** How a game ended, once the player has left it. */
export function outcomeOf(game: Game): Outcome {
  const status = game.status();
  return status === "playing" ? "ended" : status;
}

export function scoreOf(game: Game, name: string): HighScore {
  const { score, lines, level } = game;
  return { name, score, lines, level, timeMs: elapsedMs(game) };
}

function isUnfinishedSprint({ game, table }: Entrant): boolean {
  return ranksByTime(table) && game.status() !== "won";
}

/** The figure that counts. A sprint that wasn't finished has no time. */
export function resultOf(entrant: Entrant): Figure {
  const { game, table } = entrant;
  if (isUnfinishedSprint(entrant)) return { label: "Lines", text: String(game.lines) };
  return {
    label: ranksByTime(table) ? "Time" : "Score",
    text: resultText(table, scoreOf(game, "")),
  };
}

export function rankIn(tables: HighScoreTables, entrant: Entrant): number | null {
  return isUnfinishedSprint(entrant)
    ? null
    : rankOf(tables, entrant.table, scoreOf(entrant.game, ""));
}
