import { Checker, describe } from "../errors/check.js";
import { ACTIONS } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { tick } from "../play/frame.js";
import { addGarbage } from "../play/lock.js";
import { act, place } from "../play/moves.js";
import { ROTATIONS, SPINS } from "../rules/pieces.js";
import { canPlace } from "../search/reach.js";
import { ACT_LETTERS, checkReplay, checkTicks, KEY_LETTERS } from "./format.js";

/** Key changes count only with the ticks that follow them. */
const INPUT =
  /[lrcafsdh]|[LRCAFSDH]{0,8}([1-9]\d*)|g\((\d\d?),(\d\d?)\)|p\(([0-3]),(-?\d\d?),(-?\d\d?),([0-2])\)/y;

export const checkMatch: Checker = new Checker("replay-mismatch");

function inputAt(text: string, at: number): RegExpExecArray {
  INPUT.lastIndex = at;
  const input = INPUT.exec(text);
  return input ?? checkReplay.expected("an input", text.slice(at, at + 12), `replay.inputs[${at}]`);
}

/** Checks the spelling of inputs without playing them, which is quick. Returns their ticks. */
export function countTicks(text: string): number {
  let ticks = 0;
  for (let at = 0; at < text.length;) {
    const [whole, run] = inputAt(text, at);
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
  place(core, rotation, x!, y!, spin);
  return true;
}

/** Plays the text of `Replay.inputs`. Only inputs that were accepted are recorded, so all must be. */
export class InputReader {
  private readonly text: string;
  /** The input that is being played: where it starts and ends, and the ticks left of it. */
  private start = 0;
  private end = 0;
  private run = 0;
  /** The keys that are down. */
  keys = 0;

  constructor(text: string) {
    this.text = text;
  }

  get done(): boolean {
    return this.run === 0 && this.end === this.text.length;
  }

  /** Plays one act, tick, batch of garbage or placement. There must be one left. */
  playNext(core: Core): void {
    if (this.run > 0) {
      this.playTick(core);
      return;
    }
    const input = inputAt(this.text, this.end);
    const [whole, run, rows, hole] = input;
    this.start = this.end;
    this.end += whole.length;
    if (run !== undefined) {
      for (const key of whole.slice(0, -run.length)) this.keys ^= 1 << KEY_LETTERS.indexOf(key);
      this.run = Number(run);
      this.playTick(core);
      return;
    }
    this.requirePlaying(core);
    let accepted: boolean;
    if (whole.length === 1) accepted = act(core, ACTIONS[ACT_LETTERS.indexOf(whole)]!);
    else if (rows !== undefined) accepted = playGarbage(core, Number(rows), Number(hole));
    else accepted = playPlacement(core, input.slice(4).map(Number));
    if (!accepted) this.fail(`is refused after ${core.frames} ticks and ${core.placed} pieces`);
  }

  private playTick(core: Core): void {
    this.requirePlaying(core);
    this.run--;
    tick(core, this.keys);
  }

  private requirePlaying(core: Core): void {
    if (core.ending !== null) this.fail("goes on after the end of the game");
  }

  private fail(cause: string): never {
    const input = describe(this.text.slice(this.start, this.end));
    checkMatch.fail(`replay.inputs[${this.start}]`, `${input} ${cause}`);
  }
}
