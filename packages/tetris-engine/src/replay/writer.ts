import { type Action, ACTIONS } from "../play/actions.js";
import type { Journal } from "../play/core.js";
import { type Rotation, type Spin, SPINS } from "../rules/pieces.js";
import { ACT_LETTERS, KEY_LETTERS } from "./format.js";

/** A string that grows a letter at a time takes 32 bytes a letter, so inputs are joined in batches. */
const BATCH_SIZE = 256;

/** Writes a game's inputs as the text of `Replay.inputs`. */
export class InputWriter implements Journal {
  private written = "";
  private batch: string[] = [];
  private keys = 0;
  /** Ticks with these keys that are not written yet, since more may follow. */
  private run = 0;
  /** Whether the game has been reset since the writing began. */
  wasReset = false;

  /** Goes on from `text`, which left `keys` down. */
  resume(text: string, keys: number): void {
    let end = text.length;
    while (/\d/.test(text.charAt(end - 1))) end--;
    this.written = text.slice(0, end);
    this.batch = [];
    this.run = Number(text.slice(end));
    this.keys = keys;
  }

  text(): string {
    return this.written + this.batch.join("") + this.runText();
  }

  act(action: Action): void {
    this.write(ACT_LETTERS.charAt(ACTIONS.indexOf(action)));
  }

  tick(keys: number): void {
    for (let changed = keys ^ this.keys, key = 0; changed !== 0; changed >>= 1, key++) {
      if ((changed & 1) !== 0) this.write(KEY_LETTERS.charAt(key));
    }
    this.keys = keys;
    this.run++;
  }

  garbage(rows: number, hole: number): void {
    this.write(`g(${rows},${hole})`);
  }

  place(rotation: Rotation, x: number, y: number, spin: Spin): void {
    this.write(`p(${rotation},${x},${y},${SPINS.indexOf(spin)})`);
  }

  reset(): void {
    this.resume("", 0);
    this.wasReset = true;
  }

  private write(input: string): void {
    this.batch.push(this.runText() + input);
    this.run = 0;
    if (this.batch.length === BATCH_SIZE) this.written += this.batch.splice(0).join("");
  }

  private runText(): string {
    return this.run === 0 ? "" : String(this.run);
  }
}
