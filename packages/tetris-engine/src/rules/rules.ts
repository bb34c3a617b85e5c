import type { Cell, PieceType } from "./pieces.js";

/** The name of a built-in rule set. */
export type RuleSetName = "classic" | "guideline" | "nes" | "tetrio-1" | "tetrio-2";

/** A turn from one rotation state to another, in SRS notation. */
export type Turn =
  "0>R" | "R>2" | "2>L" | "L>0" | "0>L" | "L>2" | "2>R" | "R>0" | "0>2" | "2>0" | "R>L" | "L>R";

/** How held keys become movement. Times are in frames. */
export interface Handling {
  /** How long Left or Right is held before it repeats. */
  readonly autoShiftDelay: number;
  /** The time between repeats. 0 slides the piece as far as it goes. */
  readonly autoShiftRepeat: number;
  /**
   * How many times faster than gravity a held soft drop falls. `Infinity` reaches the ground at
   * once. The `"nes"` controls ignore it, and drop a row every other frame.
   */
  readonly softDropFactor: number;
}

/** What each move pays. Tables are indexed by the lines cleared, from 0. */
export interface Scoring {
  /** A lock without a spin: five entries. */
  readonly lines: readonly number[];
  /** A mini spin: three to five entries, of which the last repeats. */
  readonly miniSpin: readonly number[];
  /** A full T-spin: four entries. */
  readonly fullSpin: readonly number[];
  /** Added when a clear empties the field: five entries. */
  readonly perfectClear: readonly number[];
  /** Added instead when four lines empty the field back to back. */
  readonly backToBackPerfectClear: number;
  /** The factor for a difficult clear (four lines, or a spin) that follows another. */
  readonly backToBack: number;
  /** Added for each clear before this one in an unbroken run. */
  readonly combo: number;
  /** All of the above are multiplied by the level plus this. */
  readonly levelOffset: number;
  /** Whether that level is the one before the clear or after it. */
  readonly levelAt: "before" | "after";
  /** For each row of a soft drop. The `"nes"` controls pay only for the last unbroken run. */
  readonly softDrop: number;
  /** For each row of a hard drop. */
  readonly hardDrop: number;
}

/** How the level rises. */
export interface Levels {
  /** The lowest start level, and the default. */
  readonly first: number;
  /** The highest start level. */
  readonly lastStart: number;
  /** The lines needed for the first rise, indexed by start level. The last entry repeats. */
  readonly firstRise: readonly number[];
  /** The lines needed for each later rise. With 0, the level never rises at all. */
  readonly linesPerLevel: number;
}

/** Where a new piece's centre appears. */
export interface Spawn {
  /** Columns to the right of the middle one, which is column 4 of ten. */
  readonly dx: number;
  /** Rows above the first hidden row, so -1 is the top visible row. */
  readonly dy: number;
  /** Whether it then falls one row at once, if there is room. */
  readonly fall: boolean;
}

/** Pauses, in frames. */
export interface Delays {
  /** How long the first piece hangs, unless it is soft-dropped. */
  readonly start: number;
  /** From a lock to the next piece, indexed by the row of its centre. The last entry repeats. */
  readonly entry: readonly number[];
  /** Added after a clear. The frame count, modulo the table's length, picks the entry. */
  readonly clear: readonly number[];
}

/** A value that starts to rise late in a game, so that the game can't go on for ever. */
export interface Ramp {
  /** The last frame at which nothing is added. */
  readonly after: number;
  /** What each second adds from then on. */
  readonly perSecond: number;
}

/**
 * The rows of garbage that a clear makes, and how they reach an opponent. The fields apply in the
 * order in which they are listed. Below, `b` counts difficult clears (four lines, or a spin) in a
 * row, and `c` counts clears in a row, both from 0.
 */
export interface Attack {
  /** For a clear without a spin, indexed by its lines from 0: five entries. */
  readonly lines: readonly number[];
  /** For a mini spin: five entries. */
  readonly miniSpin: readonly number[];
  /** For a full spin: five entries. */
  readonly fullSpin: readonly number[];
  /** Added when `b` is 1 or more. */
  readonly backToBack: number;
  /**
   * Above 0, that bonus grows with the chain. With L = ln(1 + this × `b`), it is multiplied by
   * floor(1 + L), plus (1 + L's fraction) / 3 when `b` is 2 or more.
   */
  readonly backToBackGrowth: number;
  /** Added, indexed by `c`. The last entry repeats. */
  readonly combo: readonly number[];
  /** The sum is multiplied by 1 + this × `c`. */
  readonly comboFactor: number;
  /** When `c` is 2 or more, the result is at least ln(1 + this × `c`). */
  readonly comboMinimum: number;
  /** The result is multiplied by 1 plus this ramp, and rounded down. */
  readonly ramp: Ramp;
  /** Added when a difficult clear takes a garbage row. */
  readonly garbageClear: number;
  /** Added when a clear empties the field. */
  readonly perfectClear: number;
  /** Whether a perfect clear makes only that, in place of all the above. */
  readonly perfectClearAlone: boolean;
  /** Whether a perfect clear carries on the back-to-back chain, whatever its lines. */
  readonly perfectClearChains: boolean;
  /** Breaking a chain whose `b` was at least this adds `b` rows, sent in three parts. 0 is never. */
  readonly surgeFrom: number;
  /**
   * For this many pieces, an attack cancels double while the rows that wait for its player are at
   * least the rows that the player has sent.
   */
  readonly openerPieces: number;
  /** The frames from when rows arrive until they can rise. */
  readonly delay: number;
  /** The most rows that rise after one lock. */
  readonly cap: number;
}

/** A rule set: plain JSON that one engine plays. Make your own with {@link deriveRules}. */
export interface Rules {
  /** Columns. */
  readonly width: number;
  /** Visible rows. */
  readonly height: number;
  /** Rows above the visible ones. Nothing moves or stands higher. */
  readonly hiddenRows: number;
  /** How many ticks make a second. */
  readonly framesPerSecond: number;
  /** Each piece's cells about its centre, in each of its four rotation states. */
  readonly shapes: Readonly<Record<PieceType, readonly (readonly Cell[])[]>>;
  /** The offsets to try, in order, when a turn doesn't fit in place. */
  readonly kicks: Readonly<Record<PieceType, Readonly<Partial<Record<Turn, readonly Cell[]>>>>>;
  /** Where a new piece appears. */
  readonly spawn: Spawn;
  /** Whether a piece that is blocked as it spawns just after a clear moves up until it fits. */
  readonly clutch?: boolean;
  /**
   * Shuffled bags of all seven pieces, independent draws, the NES's shift register, or bags in the
   * order that TETR.IO deals for the same seed.
   */
  readonly randomizer: "bag" | "uniform" | "nes" | "tetrio";
  /** How many coming pieces {@link Game.next} shows. */
  readonly previews: number;
  /** Whether `"hold"` is allowed. */
  readonly hold: boolean;
  /** Whether `"hardDrop"` is allowed. */
  readonly hardDrop: boolean;
  /** Whether `"rotate180"` is allowed. */
  readonly halfTurns: boolean;
  /** Whether {@link Game.ghost} shows where the piece would land. */
  readonly ghost: boolean;
  /** Whether T-spins are recognised. */
  readonly spins: boolean;
  /**
   * Whether any piece that has just turned, and can move neither left, right, up nor down, makes at
   * least a mini spin. It counts only together with `spins`.
   */
  readonly allSpins?: boolean;
  /**
   * Frames per row, to four decimals, indexed by level. The last entry repeats. With an empty
   * table, pieces fall only when dropped.
   */
  readonly gravity: readonly number[];
  /** Rows a frame that are added to that speed as the game goes on, if the table is not empty. */
  readonly gravityRamp?: Ramp;
  /** Frames on the ground before a lock. With 0, a piece locks when gravity fails to move it. */
  readonly lockDelay: number;
  /** How many shifts and turns on the ground restart the lock delay, for each new lowest row. */
  readonly lockResets: number;
  /** The pauses between pieces. */
  readonly delays: Delays;
  /** When a piece that overlaps the stack ends the game: as it spawns, or only if it locks so. */
  readonly blockOut: "spawn" | "lock";
  /** How much of a piece must lock above the visible rows to end the game, before lines clear. */
  readonly lockOut: "whole" | "any" | "none";
  /** How {@link Game.tick} reads held keys: as today's games do, or as the NES does. */
  readonly controls: "modern" | "nes";
  /** The handling of a game that chooses none. */
  readonly handling: Handling;
  /** How the level rises. */
  readonly levels: Levels;
  /** What each move pays. */
  readonly scoring: Scoring;
  /** What each clear sends to an opponent. Without it, nothing is sent. */
  readonly attack?: Attack;
}

/**
 * Changes to a rule set. A group, such as `scoring` or `kicks`, may be given in part. `null` takes
 * an optional field away.
 */
export type RuleChanges = {
  readonly [Key in keyof Rules]?: Rules[Key] extends readonly unknown[]
    ? Rules[Key]
    : Partial<Rules[Key]> | (undefined extends Rules[Key] ? null : never);
};
