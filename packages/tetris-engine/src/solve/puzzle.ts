import { Checker, checkOption } from "../errors/check.js";
import { Stack } from "../movegen/stack.js";
import { Field } from "../play/field.js";
import { parseBoard } from "../play/options.js";
import { tablesOf } from "../rules/derive-rules.js";
import type { Rules, RuleSetName } from "../rules/rules.js";
import type { Tables } from "../rules/tables.js";
import { MAX_LINES, MAX_WIDTH } from "./field-graph.js";

/** A field to clear. */
export interface PuzzleOptions {
  /** The bottom rows, as in a game's options. The default is an empty field. */
  readonly board?: readonly string[];
  /** How many lines to clear, from 1 to 12. Every piece must lie within them. The default is 4. */
  readonly lines?: number;
  /** Whether the hold may be used. The default is true, if the rules have one. */
  readonly hold?: boolean;
  /** The rules, which give the turns and the spins. The default is `"guideline"`. */
  readonly rules?: RuleSetName | Rules;
}

export const PUZZLE_KEYS = ["board", "lines", "hold", "rules"];

export interface Puzzle {
  readonly tables: Tables;
  readonly stack: Stack;
  readonly lines: number;
  readonly hold: boolean;
  /** How many pieces fill its lines. */
  readonly pieces: number;
}

const checkBoard: Checker = new Checker("invalid-board");

export function parsePuzzle(given: Record<string, unknown>): Puzzle {
  const tables = tablesOf(given.rules ?? "guideline");
  const { width, height } = tables.rules;
  if (width > MAX_WIDTH) checkOption.expected(`at most ${MAX_WIDTH}`, width, "rules.width");
  const mostLines = Math.min(MAX_LINES, height);
  const lines = checkOption.integer(given.lines ?? 4, "lines", 1, mostLines);
  const hold = checkOption.boolean(given.hold ?? tables.rules.hold, "hold");
  if (hold && !tables.rules.hold) checkOption.fail("hold", "these rules have no hold");
  const board = parseBoard(given.board ?? [], tables);
  const field = new Field(width, tables.rows);
  field.load(board);

  const filled = board.join("").replaceAll(".", "").length;
  const emptyIn = (rows: number) => rows * width - filled;
  const isPossible = (rows: number) => rows > 0 && rows >= field.top && emptyIn(rows) % 4 === 0;
  if (!isPossible(lines)) {
    const cause =
      lines < field.top
        ? `it is ${field.top} rows high, so clearing ${lines} can't empty it`
        : `its lowest ${lines} rows have ${emptyIn(lines)} empty cells, and each piece fills 4`;
    const other = [...Array(mostLines + 1).keys()].find(isPossible);
    const cure = other ? `try ${other} for lines` : `no number of lines up to ${mostLines} will do`;
    checkBoard.fail("board", `${cause}; ${cure}`);
  }
  return { tables, stack: new Stack(tables).load(field), lines, hold, pieces: emptyIn(lines) / 4 };
}

/** Refuses too few pieces, which would otherwise pass for a puzzle with no solution. */
export function checkEnoughPieces({ pieces, lines }: Puzzle, count: number, place: string): void {
  if (count >= pieces) return;
  checkOption.fail(place, `clearing ${lines} lines takes ${pieces} pieces, and it has ${count}`);
}
