import { Checker, describe, isRecord } from "../errors/check.js";
import { TetrisError } from "../errors/error.js";
import type { Core } from "../play/core.js";
import type { Status } from "../play/events.js";
import type { Snapshot } from "../stored/snapshot.js";
import type { StoredOptions } from "../stored/stored-options.js";

/** How a game stood when its replay was taken. */
export interface ReplayResult {
  /** It is `"playing"` for a game that was saved part-way. */
  readonly status: Status;
  /** The points. */
  readonly score: number;
  /** The lines cleared. */
  readonly lines: number;
  /** The level reached. */
  readonly level: number;
  /** The ticks played. */
  readonly frames: number;
  /** The pieces locked. */
  readonly placed: number;
}

/** A game as plain JSON: how it began, every input, and what they came to. */
export interface Replay {
  /** The version of the format. */
  readonly version: 1;
  /** How the game began. */
  readonly options: StoredOptions;
  /** Where the recording began, if that was not the start of the game. */
  readonly state?: Snapshot["state"];
  /**
   * The inputs in order, with nothing between them:
   *
   * | Written | Meaning |
   * | --- | --- |
   * | `l r c a f s d h` | An `act`, in the order of `ACTIONS` |
   * | `L R C A F S D H` | That action's key goes down, or comes up again |
   * | `12` | That many ticks |
   * | `g(2,7)` | Garbage: its rows, and the hole's column |
   * | `p(1,4,0,2)` | A direct placement: rotation, x, y, and spin (0 none, 1 mini, 2 full) |
   * | `w(1,4,0,2)`, `n` | The same in two parts, if a listener played between them: the lock, and the next piece |
   */
  readonly inputs: string;
  /** What playing the inputs must give. */
  readonly result: ReplayResult;
  /** A hash of the rest, which shows damage that happens to give the same result. */
  readonly checksum: string;
}

export const VERSION = 1;
export const MAX_CHARACTERS = 20_000_000;
/** Nineteen days of play. */
const MAX_TICKS = 100_000_000;

/** In the order of `ACTIONS`. */
export const ACT_LETTERS = "lrcafsdh";
export const KEY_LETTERS = "LRCAFSDH";
/** In a match, these say whose inputs follow. */
export const SEAT_LETTERS = "xy";

export const checkReplay: Checker = new Checker("invalid-replay");
export const checkMismatch: Checker = new Checker("replay-mismatch");

/** Holds what a replay says of its result, or of a part of it, to what its inputs give. */
export function checkClaim(claimed: unknown, actual: unknown, place: string): void {
  if (Array.isArray(actual)) {
    const items = checkReplay.array(claimed, place, [actual.length, actual.length], (item) => item);
    items.forEach((item, at) => {
      checkClaim(item, actual[at], `${place}[${at}]`);
    });
  } else if (isRecord(actual)) {
    const fields = checkReplay.object(claimed, place, Object.keys(actual));
    for (const key in actual) checkClaim(fields[key], actual[key], `${place}.${key}`);
  } else if (claimed !== actual) {
    const cause = `it says ${describe(claimed)}, but the inputs give ${describe(actual)}`;
    checkMismatch.fail(place, cause);
  }
}

export function checkTicks(ticks: number): void {
  if (ticks <= MAX_TICKS) return;
  const cause = `there are more ticks than the limit of ${MAX_TICKS}`;
  throw new TetrisError("limit-exceeded", `replay.inputs: ${cause}`);
}

export function resultOf(core: Core): ReplayResult {
  const { score, lines, level, frames, placed } = core;
  return { status: core.status(), score, lines, level, frames, placed };
}
