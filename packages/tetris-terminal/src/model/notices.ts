import { EventEmitter } from "node:events";
import { printable } from "./text.js";

/** What became of files, which the player is told of without being held up. Emits `notice`. */
export class Notices extends EventEmitter {
  readonly #details = new Map<string, string | undefined>();
  readonly #shown = new Set<string>();

  /** `summary` fits the bottom line of the screen, and `detail` names the file. */
  add(summary: string, detail?: string): void {
    this.addForExit(summary, detail);
    this.#shown.add(summary);
    this.emit("notice");
  }

  /** Good news waits until the game has left the screen. */
  addForExit(summary: string, detail?: string): void {
    this.#details.set(summary, detail);
  }

  /** The latest summary, for the screen. */
  get headline(): string | null {
    const summaries = [...this.#shown];
    const more = summaries.length > 1 ? `(${summaries.length}) ` : "";
    return summaries.length === 0 ? null : more + summaries.at(-1)!;
  }

  /** Every notice in full, a line each, for when the game has left the screen. */
  spellOut(): string[] {
    return [...this.#details].map(
      ([summary, detail]) =>
        `${printable(detail === undefined ? summary : `${summary} (${detail})`)}\n`,
    );
  }
}
