import type { Replay } from "@x/tetris-engine/replay";
import type { HighScore, HighScoreTables } from "../model/high-scores.js";
import type { Notices } from "../model/notices.js";
import type { Store } from "../model/store.js";
import { type SavedGame, SavedGames } from "./saved-games.js";
import { ScoreStore } from "./score-store.js";

/** Does a session's saving in the background, so that a slow disk never holds up a frame. */
export class DiskStore implements Store {
  readonly scores: ScoreStore;
  readonly #games: SavedGames;
  #work: Promise<unknown> = Promise.resolve();

  constructor(dataDir: string, notices: Notices) {
    this.scores = new ScoreStore(dataDir, notices);
    this.#games = new SavedGames(dataDir, notices);
  }

  /** Loads the scores, and resolves to the saved game to offer, if there is one. */
  async open(): Promise<SavedGame | undefined> {
    const [saved] = await Promise.all([this.#games.latest(), this.scores.open()]);
    return saved;
  }

  /** Resolves once all that can be saved is. */
  async close(): Promise<void> {
    await this.#work;
    await this.scores.close();
  }

  tables(): HighScoreTables {
    return this.scores.tables;
  }

  refreshScores(): void {
    this.scores.refresh();
  }

  saveScore(table: string, score: HighScore, replay: Replay, replaces: string | null): void {
    this.#replace(replaces, this.scores.add(table, score, replay));
  }

  saveGame(replay: Replay, replaces: string | null): void {
    this.#replace(replaces, this.#games.add(replay));
  }

  deleteGame(savedAs: string): void {
    this.#replace(savedAs, Promise.resolve(true));
  }

  #replace(old: string | null, saving: Promise<boolean>): void {
    const done = saving.then((saved) =>
      saved && old !== null ? this.#games.remove(old) : undefined,
    );
    this.#work = Promise.all([this.#work, done]);
  }
}
