import type { Replay } from "@x/tetris-engine/replay";
import type { HighScore, HighScoreTables } from "./high-scores.js";

/** What a session asks of the disk. Each call returns at once, and none fails. */
export interface Store {
  tables(): HighScoreTables;
  /** Looks for scores that other games have saved meanwhile. */
  refreshScores(): void;
  /** `replaces` is the saved game to delete once this is safe. */
  saveScore(table: string, score: HighScore, replay: Replay, replaces: string | null): void;
  saveGame(replay: Replay, replaces: string | null): void;
  deleteGame(savedAs: string): void;
}
