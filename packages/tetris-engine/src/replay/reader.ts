import { describe } from "../errors/check.js";
import { ACTIONS } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { tick } from "../play/frame.js";
import { addGarbage } from "../play/lock.js";
import { act, lockAt, skipWait } from "../play/moves.js";
import { ROTATIONS, SPINS } from "../rules/pieces.js";
import { canPlace } from "../search/reach.js";
import {
  ACT_LETTERS,
  checkMismatch,
  checkReplay,
  checkTicks,
  KEY_LETTERS,
  SEAT_LETTERS,
} from "./format.js";
import type { InputState } from "./writer.js";

/** Key changes count only with the ticks that follow them. */
const inputPattern = (seat: string, keys: number) =>
  new RegExp(
    String.raw`(?:${seat}[LRCAFSDH]){0,${keys}}([1-9]\d*)|${seat}(?:([lrcafsdhn])|g\((\d\d?),(\d\d?)\)|([pw])\(([0-3]),(-?\d\d?),(-?\d\d?),([0-2])\))`,
    "y",
  );
/** By the number of seats. */
const PATTERNS = { 1: inputPattern("", 8), 2: inputPattern("[xy]?", 16) };

/** What inputs are played on: a lone game, or a match. */
export interface InputTarget {
  readonly cores: readonly [Core] | readonly [Core, Core];
  /** Plays a frame of every seat, with eight bits of keys for each. Returns false after the end. */
  tick(keys: number): boolean;
}

export const loneGame = (core: Core): InputTarget => ({
  cores: [core],
  tick(keys) {
    if (core.ending !== null) return false;
    tick(core, keys);
    core.commit();
    return true;
  },
});

function inputAt(text: string, at: number, seats: 1 | 2): RegExpExecArray {
  const pattern = PATTERNS[seats];
  pattern.lastIndex = at;
  const input = pattern.exec(text);
  return input ?? checkReplay.expected("an input", text.slice(at, at + 12), `replay.inputs[${at}]`);
}

/** Checks the spelling of inputs without playing them, which is quick. Returns their ticks. */
export function countTicks(text: string, seats: 1 | 2): number {
  let ticks = 0;
  for (let at = 0; at < text.length;) {
    const [whole, run] = inputAt(text, at, seats);
    if (run !== undefined) checkTicks((ticks += Number(run)));
    at += whole.length;
  }
  return ticks;
}

function playGarbage(core: Core, rows: number, hole: number): boolean {
  if (rows < 1 || rows > core.field.rows || hole >= core.field.width) return false;
  addGarbage(core, rows, hole);
  return true;
}

function playPlacement(core: Core, [turns, x, y, spinIndex]: number[]): boolean {
  const rotation = ROTATIONS[turns!]!;
  const spin = SPINS[spinIndex!]!;
  if (!canPlace(core, rotation, x!, y!, spin)) return false;
  lockAt(core, rotation, x!, y!, spin);
  return true;
}

/** Plays an input that is not a tick. Returns whether the game accepted it. */
function playInput(core: Core, input: RegExpExecArray): boolean {
  const [, , letter, rows, hole, placement] = input;
  if (letter === "n") return skipWait(core);
  if (letter !== undefined) return act(core, ACTIONS[ACT_LETTERS.indexOf(letter)]!);
  if (rows !== undefined) return playGarbage(core, Number(rows), Number(hole));
  if (!playPlacement(core, input.slice(6).map(Number))) return false;
  if (placement === "p") skipWait(core);
  return true;
}

/** Plays the text of a replay's `inputs`. Only accepted inputs are recorded, so all must be. */
export class InputReader implements InputState {
  private readonly text: string;
  /** The input that is being played: where it starts and ends, and the ticks left of it. */
  private start = 0;
  private end = 0;
  private run = 0;
  keys = 0;
  seat = 0;

  constructor(text: string) {
    this.text = text;
  }

  get done(): boolean {
    return this.run === 0 && this.end === this.text.length;
  }

  /** Plays one act, tick, batch of garbage or placement, as a whole step. There must be one left. */
  playNext(target: InputTarget): void {
    if (this.run === 0) {
      const input = this.read(target.cores.length);
      if (input[1] === undefined) {
        this.playOn(target.cores[this.seat]!, input);
        return;
      }
    }
    this.run--;
    if (!target.tick(this.keys)) this.fail("goes on after the end of the game");
  }

  /** Moves on to the next input, and takes in its seat, its keys and its ticks. */
  private read(seats: 1 | 2): RegExpExecArray {
    const input = inputAt(this.text, this.end, seats);
    const [whole, run] = input;
    this.start = this.end;
    this.end += whole.length;
    this.run = Number(run ?? 0);
    for (const letter of run === undefined ? whole.charAt(0) : whole.slice(0, -run.length)) {
      if (SEAT_LETTERS.includes(letter)) this.seat = SEAT_LETTERS.indexOf(letter);
      else if (run !== undefined) this.keys ^= 1 << (8 * this.seat + KEY_LETTERS.indexOf(letter));
    }
    return input;
  }

  private playOn(core: Core, input: RegExpExecArray): void {
    if (core.ending !== null) this.fail("goes on after the end of the game");
    if (!playInput(core, input)) {
      this.fail(`is refused after ${core.frames} ticks and ${core.placed} pieces`);
    }
    core.commit();
  }

  private fail(cause: string): never {
    const input = describe(this.text.slice(this.start, this.end));
    checkMismatch.fail(`replay.inputs[${this.start}]`, `${input} ${cause}`);
  }
}
