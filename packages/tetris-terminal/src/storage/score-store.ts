import { EventEmitter } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pTimeout from "p-timeout";
import {
  resultText,
  type HighScore,
  type HighScoreTables,
  withScore,
} from "../model/high-scores.js";
import type { Notices } from "../model/notices.js";
import {
  causeOf,
  hasCode,
  isDamage,
  readJson,
  setAside,
  uniqueName,
  unlessMissing,
  writeJson,
} from "./json-file.js";
import { parseTables, tablesToJson } from "./score-file.js";

const MAX_BYTES = 1 << 20;
/** A lock that nobody has touched for this long was left by a game that was killed. */
const STALE_LOCK_MS = 5000;
const LOCK_WAIT_MS = 15_000;
const OPEN_WAIT_MS = 1000;

/** A replay's path as we store it. The score file can't point us at any other file. */
export const REPLAY_PATH = /^replays\/[\w-]+\.json$/;

function scoresPath(folder: string): string {
  return join(folder, "highscores.json");
}

export function readTables(folder: string): Promise<HighScoreTables | undefined> {
  return readJson(scoresPath(folder), { maxBytes: MAX_BYTES, parse: parseTables }).catch(
    unlessMissing,
  );
}

async function takeLock(path: string): Promise<() => Promise<void>> {
  // Loading it sets signal handlers, which a program that only imports us must not get.
  const { lock } = await import("proper-lockfile");
  const deadline = performance.now() + LOCK_WAIT_MS;
  while (true) {
    try {
      // A game suspended with the lock in hand may lose it, which is no reason to crash.
      return await lock(path, {
        realpath: false,
        stale: STALE_LOCK_MS,
        onCompromised: () => undefined,
      });
    } catch (error) {
      if (!hasCode(error, "ELOCKED") || performance.now() > deadline) throw error;
      await sleep(25);
    }
  }
}

function replaysOf(tables: HighScoreTables): string[] {
  return Object.values(tables).flatMap((scores) => scores.flatMap(({ replay }) => replay ?? []));
}

interface Unsaved {
  readonly table: string;
  readonly score: HighScore;
  readonly replay: unknown;
}

/**
 * The top tens on disk. No method rejects: trouble goes to `notices`, and a score that could not be
 * saved stays in the tables and is tried again with the next one. Emits `change`.
 */
export class ScoreStore extends EventEmitter {
  readonly #folder: string;
  readonly #notices: Notices;
  #stored: HighScoreTables = {};
  #unsaved: readonly Unsaved[] = [];
  #tables: HighScoreTables = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(folder: string, notices: Notices) {
    super();
    this.#folder = folder;
    this.#notices = notices;
  }

  get tables(): HighScoreTables {
    return this.#tables;
  }

  /** Loads the tables. A missing or damaged file is made anew, without a long wait for its lock. */
  async open(): Promise<void> {
    if (await this.#load()) return;
    await pTimeout(this.#save(), { milliseconds: OPEN_WAIT_MS, message: false });
  }

  /** Takes in what other games have saved meanwhile. */
  refresh(): void {
    this.#queue = this.#queue.then(() => this.#load());
  }

  /** Enters a score at once, dated now, and resolves to whether it reached the disk. */
  async add(table: string, score: HighScore, replay: unknown): Promise<boolean> {
    const path = `replays/${table.replace("/", "-")}-${uniqueName()}.json`;
    const entry = {
      table,
      score: { ...score, date: new Date().toISOString(), replay: path },
      replay,
    };
    this.#update(this.#stored, [...this.#unsaved, entry]);
    await this.#save();
    return !this.#unsaved.includes(entry);
  }

  /** Waits for saves under way, and has a last try at those that failed. */
  async close(): Promise<void> {
    await this.#queue;
    if (this.#unsaved.length > 0) await this.#save();
    for (const { table, score } of this.#unsaved) {
      this.#notices.add(`Not saved: ${score.name}, ${resultText(table, score)} in ${table}`);
    }
  }

  #update(stored: HighScoreTables, unsaved: readonly Unsaved[]): void {
    this.#stored = stored;
    this.#unsaved = unsaved;
    this.#tables = unsaved.reduce(
      (tables, { table, score }) => withScore(tables, table, score),
      stored,
    );
    this.emit("change");
  }

  async #load(): Promise<boolean> {
    const stored = await readTables(this.#folder).catch(() => undefined);
    if (stored !== undefined) this.#update(stored, this.#unsaved);
    return stored !== undefined;
  }

  #save(): Promise<unknown> {
    const path = scoresPath(this.#folder);
    return (this.#queue = this.#queue.then(async () => {
      try {
        await mkdir(this.#folder, { recursive: true });
        const release = await takeLock(path);
        await this.#merge(path).finally(() => release().catch(() => undefined));
      } catch (error) {
        this.#notices.add(
          `Scores can't be saved: ${causeOf(error).replace(`${path}: `, "")}`,
          path,
        );
      }
    }));
  }

  /** Adds our scores to what the file holds now. The caller has the lock. */
  async #merge(path: string): Promise<void> {
    const stored = await readTables(this.#folder).catch(async (error: unknown) => {
      if (!isDamage(error)) throw error;
      const kept = await setAside(path);
      this.#notices.add(`Damaged file renamed: ${basename(kept)}`, causeOf(error));
      return undefined;
    });
    // If the file has gone in mid-game, the scores that we loaded from it are the best copy.
    const before = stored ?? this.#stored;
    const saving = this.#unsaved;
    let after = before;
    for (const { table, score, replay } of saving) {
      after = withScore(after, table, await this.#keepReplay(score, replay));
    }
    await writeJson(path, tablesToJson(after), 2);
    this.#update(after, this.#unsaved.slice(saving.length));

    const kept = new Set(replaysOf(after));
    const known = [...replaysOf(before), ...saving.map(({ score }) => score.replay!)];
    for (const replay of known.filter((replay) => !kept.has(replay) && REPLAY_PATH.test(replay))) {
      await rm(join(this.#folder, replay)).catch(() => undefined);
    }
  }

  /** Writes a score's replay. If there is room only for the score, the score goes on without it. */
  async #keepReplay(score: HighScore, replay: unknown): Promise<HighScore> {
    const path = join(this.#folder, score.replay!);
    try {
      await writeJson(path, replay);
      return score;
    } catch (error) {
      this.#notices.add(`The replay can't be saved: ${causeOf(error)}`, path);
      return { ...score, replay: undefined };
    }
  }
}
