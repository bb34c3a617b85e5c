import { Checker } from "../errors/check.js";
import { TetrisError } from "../errors/error.js";
import type { Piece } from "../rules/pieces.js";

/** One diagram of a fumen. Its field is 10 cells wide and 23 high. */
export interface FumenPage {
  /** The bottom rows, top first, spelled as a game's `board` is. The piece is not in them. */
  readonly board: readonly string[];
  /** The piece that is shown on the board. */
  readonly piece: Piece | null;
  /** Whether the piece locks, and full rows clear, on the way to the next page. */
  readonly lock: boolean;
  /** The caption. A quiz, `#Q=[hold](current)next`, lists the pieces to play. */
  readonly comment: string;
}

export const WIDTH = 10;
export const ROWS = 23;
export const MAX_PAGES = 10_000;
/** Beyond this, `tetris-fumen` reads in quadratic time. */
export const MAX_CHARACTERS = 50_000;

export const checkFumen: Checker = new Checker("invalid-fumen");

/** A quiz can't say that the hold has been used, but it may end in a remark, which viewers keep. */
export const HOLD_USED = ";hold-used";

export function limitPages(count: number, place: string): void {
  if (count <= MAX_PAGES) return;
  throw new TetrisError("limit-exceeded", `${place}: ${count} is over the limit of ${MAX_PAGES}`);
}

/** Runs `tetris-fumen`, whose errors name no place. */
export function throughLibrary<T>(place: string, fault: string, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    throw new TetrisError("invalid-fumen", `${place}: ${fault}`, { cause });
  }
}
