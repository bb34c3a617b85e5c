import type { BowlingError } from "../../error.js";
import type { Game } from "../../game.js";
import type { GameRecord } from "../../record.js";
import type { RuleName } from "../../rules.js";

/** A game from a file, with null for what the file doesn't give. */
export interface ReadGame extends GameRecord {
  /** Who bowled it. */
  readonly bowler: string | null;
  /** The day or week, as written. */
  readonly date: string | null;
  /** The balls, or null if the file has only the total. */
  readonly game: Game | null;
  /** The total that the file records. */
  readonly recordedTotal: number | null;
  /** The rule set. */
  readonly rules: RuleName;
  /** The line or worksheet row where the game starts, from 1. It is null for JSON objects. */
  readonly line: number | null;
}

/** Something in a file that deserves a look, though it stopped no game from being scored. */
export interface ReadWarning {
  /**
   * - `mismatch`: a recorded score differs from the one that the balls give.
   * - `skipped`: a row, a cell or a worksheet was left out.
   * - `guessed`: the encoding, a Baker game, or marks that had become a date had to be worked out.
   * - `suspect`: a game was counted, but looks like a placeholder, a sum or a row pasted twice.
   */
  readonly code: "mismatch" | "skipped" | "guessed" | "suspect";
  /** The place, then the cause. */
  readonly message: string;
  /** The worksheet's name. */
  readonly sheet?: string;
  /** The line of the text, or the row of the worksheet, from 1. */
  readonly line?: number;
  /** The place in that line in UTF-16 code units, or the worksheet's column, from 1. */
  readonly column?: number;
  /** The first frame whose recorded score differs, from 1. */
  readonly frame?: number;
}

/** All that a file held. Each list is in the file's order. */
export interface ReadResult {
  /** The games that were bowled and could be read, finished or not. */
  readonly games: readonly ReadGame[];
  /** One error for each game or row that could not. */
  readonly errors: readonly BowlingError[];
  /** Recorded scores that differ from ours, and whatever was skipped or guessed. */
  readonly warnings: readonly ReadWarning[];
}

/** A table, or a text without titles, and how it was read. */
export interface ReadTable extends Pick<ReadWarning, "sheet" | "line"> {
  /** The layout's name, such as `series-per-row`. */
  readonly layout: string;
  /** Each column's title, and the usual title that it was taken for, or null if it wasn't used. */
  readonly columns: readonly (readonly [title: string, use: string | null])[];
}

/** All that a file held, with an account of how it was read. */
export interface FileReading extends ReadResult {
  /** The games together with the blind and vacant scores, which is what standings need. */
  readonly records: readonly ReadGame[];
  /** The tables that were found. */
  readonly tables: readonly ReadTable[];
  /** Each row and sheet that was left out, and why. One that may hold a game is a warning too. */
  readonly skipped: readonly Pick<ReadWarning, "message" | "sheet" | "line">[];
  /** What became of the rows. Each one that isn't empty is counted once. */
  readonly rows: Readonly<Record<"header" | "read" | "failed" | "skipped", number>>;
}
