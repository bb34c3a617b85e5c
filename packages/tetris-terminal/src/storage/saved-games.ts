// A saved game is the replay of an unfinished game. Each has a file of its own, so that games that
// quit together don't write over each other.
import { TetrisError } from "@x/tetris-engine";
import { Recorder } from "@x/tetris-engine/replay";
import { VersusRecorder } from "@x/tetris-engine/versus";
import { readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { requireFit } from "../model/field-size.js";
import type { Notices } from "../model/notices.js";
import { isMatch, type Recording } from "../model/store.js";
import {
  causeOf,
  isDamage,
  readJson,
  setAside,
  uniqueName,
  unlessMissing,
  writeJson,
} from "./json-file.js";

export const MAX_REPLAY_BYTES = 32 << 20;

export interface SavedGame {
  readonly recorder: Recorder | VersusRecorder;
  readonly path: string;
}

function parseSavedGame(json: unknown): SavedGame["recorder"] {
  const recorder = isMatch(json) ? VersusRecorder.resume(json) : Recorder.resume(json);
  const games = recorder instanceof Recorder ? [recorder.game] : recorder.versus.games;
  requireFit(games[0].rules);
  if (games.every((game) => game.status() === "playing")) return recorder;
  throw new TetrisError("invalid-replay", "result.status: the game is over");
}

/** The unfinished games on disk. No method rejects: trouble goes to `notices`. */
export class SavedGames {
  readonly #folder: string;
  readonly #notices: Notices;

  constructor(dataDir: string, notices: Notices) {
    this.#folder = join(dataDir, "saves");
    this.#notices = notices;
  }

  /** The newest one that opens. */
  async latest(): Promise<SavedGame | undefined> {
    const names = await readdir(this.#folder).catch(() => []);
    for (const name of names
      .filter((name) => name.endsWith(".json"))
      .sort()
      .reverse()) {
      const path = join(this.#folder, name);
      const recorder = await readJson(path, { maxBytes: MAX_REPLAY_BYTES, parse: parseSavedGame })
        .catch(unlessMissing)
        .catch((error: unknown) => this.#report(path, error));
      if (recorder) return { recorder, path };
    }
    return undefined;
  }

  /** Resolves to whether it reached the disk. */
  async add(replay: Recording): Promise<boolean> {
    try {
      await writeJson(join(this.#folder, `${uniqueName()}.json`), replay);
      this.#notices.add("Game saved. The next start offers to go on with it.");
      return true;
    } catch (error) {
      this.#notices.add(`The game can't be saved: ${causeOf(error)}`, this.#folder);
      return false;
    }
  }

  async remove(path: string): Promise<void> {
    await rm(path, { force: true }).catch((error: unknown) => {
      this.#notices.add(`A saved game can't be deleted: ${causeOf(error)}`, path);
    });
  }

  async #report(path: string, error: unknown): Promise<undefined> {
    const kept = isDamage(error) ? await setAside(path).catch(() => null) : null;
    const summary =
      kept === null
        ? `A saved game can't be opened: ${basename(path)}`
        : `Damaged file renamed: ${basename(kept)}`;
    this.#notices.add(summary, causeOf(error));
  }
}
