import { ACTIONS } from "../play/actions.js";
import type { Journal } from "../play/core.js";
import { SPINS } from "../rules/pieces.js";
import {
  ACT_LETTERS,
  checkReplay,
  checkTicks,
  KEY_LETTERS,
  MAX_CHARACTERS,
  SEAT_LETTERS,
} from "./format.js";

/** A string that grows a letter at a time takes 32 bytes a letter, so inputs are joined in batches. */
const BATCH_SIZE = 256;

/** Where a text of inputs leaves off. */
export interface InputState {
  /** The keys that are down: eight bits for each seat, with seat 0's lowest. */
  readonly keys: number;
  /** The seat that the next input is for, unless it says otherwise. A lone game is seat 0. */
  readonly seat: number;
}

/** Writes the inputs of a game, or of both games of a match, as the text of a replay's `inputs`. */
export class InputWriter {
  private written = "";
  private batch: string[] = [];
  private keys = 0;
  private seat = 0;
  /** Ticks with these keys that are not written yet, since more may follow. */
  private run = 0;

  /** Goes on from `text`, and forgets what was written before. */
  resume(text = "", { keys, seat }: InputState = { keys: 0, seat: 0 }): void {
    let end = text.length;
    while (/\d/.test(text.charAt(end - 1))) end--;
    this.written = text.slice(0, end);
    this.batch = [];
    this.run = Number(text.slice(end));
    this.keys = keys;
    this.seat = seat;
  }

  /** The inputs so far, which hold `ticks` ticks. It refuses what could not be read back. */
  text(ticks: number): string {
    checkTicks(ticks);
    const text = this.written + this.batch.join("") + this.runText();
    return checkReplay.string(text, "replay.inputs", MAX_CHARACTERS);
  }

  /** One frame of every seat. `keys` is as in `InputState`. */
  tick(keys: number): void {
    for (let changed = keys ^ this.keys, key = 0; changed !== 0; changed >>= 1, key++) {
      if ((changed & 1) !== 0) this.write(key >> 3, KEY_LETTERS.charAt(key & 7));
    }
    this.keys = keys;
    this.run++;
  }

  /** What one seat's game tells of its inputs. */
  journal(seat: number): Journal {
    return {
      act: (action) => this.write(seat, ACT_LETTERS.charAt(ACTIONS.indexOf(action))),
      tick: (keys) => this.tick(keys),
      garbage: (rows, hole) => this.write(seat, `g(${rows},${hole})`),
      place: (rotation, x, y, spin, isWaiting) =>
        this.write(seat, `${isWaiting ? "w" : "p"}(${rotation},${x},${y},${SPINS.indexOf(spin)})`),
      skipWait: () => this.skipWait(seat),
    };
  }

  /** With nothing between them, `w` and `n` make a `p`. */
  private skipWait(seat: number): void {
    const last = this.run === 0 && seat === this.seat ? this.batch.at(-1) : undefined;
    if (last?.includes("w")) this.batch[this.batch.length - 1] = last.replace("w", "p");
    else this.write(seat, "n");
  }

  private write(seat: number, input: string): void {
    if (this.batch.length === BATCH_SIZE) this.written += this.batch.splice(0).join("");
    const seatLetter = seat === this.seat ? "" : SEAT_LETTERS.charAt(seat);
    this.batch.push(this.runText() + seatLetter + input);
    this.seat = seat;
    this.run = 0;
  }

  private runText(): string {
    return this.run === 0 ? "" : String(this.run);
  }
}
