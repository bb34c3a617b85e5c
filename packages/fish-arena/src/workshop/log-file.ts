import {
  closeSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statSync,
  writeSync,
} from "node:fs";
import { emptyLog, type GameEvent, type Observer } from "@x/fish-player-api/referee";
import { FishError, type State } from "@x/fish-tree";
import { replaceFile } from "../replace-file.js";
import { systemCause } from "../system-cause.js";

const TAIL = "\n]}\n";
/** More than the plies of a game can take: a move and three skips a tile, and the ejections. */
const ROOM = { perTile: 200, ejections: 2 ** 14 };
const LOG_START = /^\s*\{\s*"version":\s*(1,\s*"board"|2,\s*"rules")/;

/** Whether writing to this path would destroy anything but a log of a version that it knows. */
function holdsSomethingElse(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const start = Buffer.alloc(64);
  const file = openSync(path, "r");
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return !LOG_START.test(start.toString());
}

/**
 * A log with a ply on each line. Each write replaces the closing brackets and ends with new ones,
 * so the file is valid JSON however the process ends. Room for the whole game is taken first, as
 * spaces, so that a full disk shows before an earlier log is replaced.
 */
export class LogFile {
  readonly #path: string;
  readonly #failure = new AbortController();
  #file: number | undefined;
  #tailAt = 0;
  #separator = "\n";

  constructor(path: string) {
    this.#path = path;
    if (holdsSomethingElse(path)) {
      const cause = "exists, and is no game log that this release wrote; name another file";
      throw new FishError("invalid-option", `${path}: ${cause}`);
    }
  }

  /** Aborts if a write fails, since the referee ignores what an observer throws. */
  get failed(): AbortSignal {
    return this.#failure.signal;
  }

  readonly observer: Observer = (event, state) => {
    try {
      this.#record(event, state);
    } catch (error) {
      const cause = `could not write the log: ${systemCause(error) ?? (error as Error).message}`;
      this.#failure.abort(new FishError("invalid-option", `${this.#path}: ${cause}`));
    }
  };

  close(): void {
    if (this.#file === undefined) return;
    if (fstatSync(this.#file).isFile()) ftruncateSync(this.#file, this.#tailAt + TAIL.length);
    closeSync(this.#file);
  }

  #record(event: GameEvent, state: State): void {
    if (event.type === "start") {
      // The plies come last, so the text ends in the brackets that close them.
      const head = JSON.stringify(emptyLog(state, event.players))
        .slice(0, -"]}".length)
        .replace(/,(?="(board|players|plies)":)/g, ",\n");
      const room = " ".repeat(state.board.flat().length * ROOM.perTile + ROOM.ejections);
      replaceFile(this.#path, head + TAIL + room);
      this.#file = openSync(this.#path, "r+");
      this.#tailAt = Buffer.byteLength(head);
    } else if (event.type !== "over") {
      this.#append(this.#separator + JSON.stringify(event));
      this.#separator = ",\n";
    }
  }

  #append(text: string): void {
    const bytes = Buffer.from(text + TAIL);
    for (let done = 0; done < bytes.length;) {
      done += writeSync(this.#file!, bytes, done, bytes.length - done, this.#tailAt + done);
    }
    this.#tailAt += bytes.length - TAIL.length;
  }
}
