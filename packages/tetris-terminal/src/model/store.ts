import type { RuleSetName } from "@x/tetris-engine";
import type { Replay } from "@x/tetris-engine/replay";
import type { VersusReplay } from "@x/tetris-engine/versus";
import type { HighScore, HighScoreTables } from "./high-scores.js";
import type { ControlChanges } from "./settings.js";

/** The replay of a game, or of a match between two players. */
export type Recording = Replay | VersusReplay;

export function isMatch(json: unknown): boolean {
  return typeof json === "object" && json !== null && "kind" in json && json.kind === "versus";
}

/**
 * What a session asks of the disk. Each call returns at once, and none fails. `replaces` is the
 * saved game to delete once the new file is safe.
 */
export interface Store {
  tables(): HighScoreTables;
  /** Looks for scores that other games have saved meanwhile. */
  refreshScores(): void;
  saveScore(table: string, score: HighScore, replay: Recording, replaces: string | null): void;
  saveGame(replay: Recording, replaces: string | null): void;
  /** Keeps the replay of a match that is over. */
  saveMatch(replay: Recording, replaces: string | null): void;
  deleteGame(savedAs: string): void;
  saveControls(rules: RuleSetName, changes: ControlChanges): void;
}
