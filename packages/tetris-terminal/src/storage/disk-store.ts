import type { RuleSetName } from "@x/tetris-engine";
import type { HighScore, HighScoreTables } from "../model/high-scores.js";
import type { Notices } from "../model/notices.js";
import type { ControlChanges } from "../model/settings.js";
import type { Recording, Store } from "../model/store.js";
import { controlsPath, writeControls } from "./controls.js";
import { causeOf } from "./json-file.js";
import { writeMatch } from "./matches.js";
import { type SavedGame, SavedGames } from "./saved-games.js";
import { ScoreStore } from "./score-store.js";

/** Does a session's saving in the background, so that a slow disk never holds up a frame. */
export class DiskStore implements Store {
  readonly scores: ScoreStore;
  readonly #games: SavedGames;
  readonly #dataDir: string;
  readonly #notices: Notices;
  #work: Promise<unknown> = Promise.resolve();

  constructor(dataDir: string, notices: Notices) {
    this.#dataDir = dataDir;
    this.#notices = notices;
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

  saveScore(table: string, score: HighScore, replay: Recording, replaces: string | null): void {
    this.#replace(replaces, this.scores.add(table, score, replay));
  }

  saveGame(replay: Recording, replaces: string | null): void {
    this.#replace(replaces, this.#games.add(replay));
  }

  saveMatch(replay: Recording, replaces: string | null): void {
    const saving = writeMatch(this.#dataDir, replay).then(
      (path) => {
        this.#notices.addForExit("To watch your last match, give its file to tetris replay", path);
        return true;
      },
      (error: unknown) => {
        this.#notices.add(`The match can't be saved: ${causeOf(error)}`, this.#dataDir);
        return false;
      },
    );
    this.#replace(replaces, saving);
  }

  saveControls(rules: RuleSetName, changes: ControlChanges): void {
    const path = controlsPath(this.#dataDir);
    this.#work = this.#work
      .then(() => writeControls(this.#dataDir, rules, changes))
      .catch((error: unknown) => {
        this.#notices.add(
          `Settings can't be saved: ${causeOf(error).replace(`${path}: `, "")}`,
          path,
        );
      });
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
