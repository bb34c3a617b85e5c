import { Checker, checkOption, describe } from "../errors/check.js";
import { tablesOf } from "../rules/derive-rules.js";
import { parseHandling } from "../rules/parse-rules.js";
import { PIECE_TYPES, type PieceType } from "../rules/pieces.js";
import type { Handling, Rules, RuleSetName } from "../rules/rules.js";
import type { Tables } from "../rules/tables.js";

/** What wins a game. With more than one, the first to be reached does. */
export interface Goal {
  /** Lines to clear, such as 40 for a sprint. */
  readonly lines?: number;
  /** Seconds of ticks to last, such as 120 for an ultra. */
  readonly seconds?: number;
  /** Rows with garbage in them to clear, for a dig race. */
  readonly garbage?: number;
}

/** How a game starts. */
export interface GameOptions {
  /** A rule set, by name or as data. The default is `"guideline"`. */
  readonly rules?: RuleSetName | Rules;
  /** A safe integer that fixes the pieces. Left out, one is drawn at random. */
  readonly seed?: number;
  /** The default is the rule set's lowest: 0 in `classic` and `nes`, and 1 in the others. */
  readonly startLevel?: number;
  /** Pieces to deal before the randomizer's, such as `"TIO"`. */
  readonly pieces?: string;
  /**
   * Whether the game ends when `pieces` run out, as a puzzle does. No others are dealt, and a piece
   * that is left in the hold comes out last.
   */
  readonly endAfterPieces?: boolean;
  /** A piece that starts in the hold, for a puzzle. The rules must have a hold. */
  readonly held?: PieceType;
  /** The bottom rows, top first. `.` is empty, and a piece letter or `G` is filled. */
  readonly board?: readonly string[];
  /** Changes to the rule set's handling. */
  readonly handling?: Partial<Handling>;
  /** What wins the game. Without one, it goes on until it is lost. */
  readonly goal?: Goal;
  /** Whether a top-out empties the field and play goes on, as in a zen mode. */
  readonly endless?: boolean;
}

/** Checked options, with the defaults filled in. Games share it, and nothing changes it. */
export interface Setup {
  readonly tables: Tables;
  readonly seed: number;
  readonly startLevel: number;
  readonly pieces: string;
  readonly endAfterPieces: boolean;
  readonly held: PieceType | null;
  readonly board: readonly string[];
  readonly handling: Handling;
  readonly goal: Goal;
  readonly endless: boolean;
}

export const OPTION_KEYS: readonly (keyof GameOptions)[] = [
  "rules",
  "seed",
  "startLevel",
  "pieces",
  "endAfterPieces",
  "held",
  "board",
  "handling",
  "goal",
  "endless",
];

const MAX_PIECES = 1_000_000;
const NO_BOARD: readonly string[] = [];
const NO_GOAL: Goal = Object.freeze({ lines: undefined, seconds: undefined, garbage: undefined });

const checkBoard: Checker = new Checker("invalid-board");

export const parseSeed = (seed: unknown): number =>
  seed === undefined
    ? Math.floor(Math.random() * 2 ** 32)
    : checkOption.integer(seed, "seed", Number.MIN_SAFE_INTEGER);

export function parsePieces(value: unknown, place: string, check = checkOption): string {
  const letters = check.string(value, place, MAX_PIECES);
  const at = letters.search(/[^IOTJLSZ]/);
  if (at >= 0) check.expected("one of I, O, T, J, L, S, Z", letters[at], `${place}[${at}]`);
  return letters;
}

/** Checks rows of letters. A full row is allowed, as a diagram or a lost game may have one. */
export function parseRows(value: unknown, place: string, width: number, rows: number): string[] {
  return checkBoard.array(value, place, [0, rows], (row, rowPlace) => {
    if (typeof row !== "string") return checkBoard.expected("a string", row, rowPlace);
    if (row.length !== width)
      checkBoard.fail(rowPlace, `expected ${width} cells, got ${row.length}`);
    const at = row.search(/[^.IOTJLSZG]/);
    if (at < 0) return row;
    return checkBoard.fail(
      `${rowPlace}[${at}]`,
      `${describe(row[at])} is not ".", "G" or a piece letter`,
    );
  });
}

/** Checks a board that a game can be played on. */
export function parseBoard(value: unknown, { rules, rows }: Tables): string[] {
  const board = parseRows(value, "board", rules.width, rows);
  const full = board.findIndex((row) => !row.includes("."));
  if (full >= 0)
    checkBoard.fail(`board[${full}]`, "the row is full, so it would have been cleared");
  return board;
}

function parseHeld(value: unknown, rules: Rules): PieceType {
  if (!rules.hold) checkOption.fail("held", "these rules have no hold");
  return checkOption.oneOf(value, "held", PIECE_TYPES);
}

function parseGoal(value: unknown): Goal {
  const { lines, seconds, garbage } = checkOption.object(value, "goal", Object.keys(NO_GOAL));
  return Object.freeze({
    lines: lines === undefined ? undefined : checkOption.integer(lines, "goal.lines", 1),
    seconds:
      seconds === undefined ? undefined : checkOption.number(seconds, "goal.seconds", 0.001, 1e9),
    garbage: garbage === undefined ? undefined : checkOption.integer(garbage, "goal.garbage", 1),
  });
}

function parseEndAfterPieces(value: unknown, pieces: unknown): boolean {
  const ends = checkOption.boolean(value, "endAfterPieces");
  if (ends && pieces === undefined) checkOption.fail("endAfterPieces", "no pieces are given");
  return ends;
}

export function parseOptions(options: unknown): Setup {
  const given = checkOption.object(options, "options", OPTION_KEYS);
  const { rules = "guideline", startLevel, pieces, held, board, handling, goal, endless } = given;
  const tables = tablesOf(rules);
  const { levels, handling: defaults } = tables.rules;
  return {
    tables,
    seed: parseSeed(given.seed),
    startLevel:
      startLevel === undefined
        ? levels.first
        : checkOption.integer(startLevel, "startLevel", levels.first, levels.lastStart),
    pieces: pieces === undefined ? "" : parsePieces(pieces, "pieces"),
    endAfterPieces:
      given.endAfterPieces !== undefined && parseEndAfterPieces(given.endAfterPieces, pieces),
    held: held === undefined ? null : parseHeld(held, tables.rules),
    board: board === undefined ? NO_BOARD : parseBoard(board, tables),
    handling:
      handling === undefined
        ? defaults
        : parseHandling(checkOption, handling, "handling", defaults),
    goal: goal === undefined ? NO_GOAL : parseGoal(goal),
    endless: endless !== undefined && checkOption.boolean(endless, "endless"),
  };
}
