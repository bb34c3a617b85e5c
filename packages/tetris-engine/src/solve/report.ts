import { checkOption } from "../errors/check.js";
import { formatFumen } from "../fumen/format.js";
import { parseFumen } from "../fumen/parse.js";
import type { Placement } from "../search/placements.js";
import { drawClear, parseDrawing } from "./drawing.js";
import { perfectClears } from "./perfect-clears.js";
import { parsePuzzle, PUZZLE_KEYS, type PuzzleOptions } from "./puzzle.js";
import { type PerfectClearRate, perfectClearRate } from "./rate.js";

/** What {@link solveReport} solves. */
export interface SolveReportOptions extends Omit<PuzzleOptions, "board"> {
  /**
   * A fumen, whose first page is read, or a drawing. That has ten cells to a line, top row first:
   * `.` or `_` is empty, and `X`, `G`, `#` or a piece's letter is filled.
   */
  readonly board: string;
  /** The queues, as {@link perfectClearRate} takes them. */
  readonly pattern: string;
  /** How many solutions to give, up to 1,000. The default is 3. */
  readonly solutions?: number;
  /** Called as the queues are solved, up to 10,000 times. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** One way to clear a field. */
export interface Solution {
  /** The queue that it is for. */
  readonly queue: string;
  /** What to play. */
  readonly placements: readonly Placement[];
  /**
   * Its picture, top row first and as if no line had been cleared. `G` is a cell of the board, and
   * a piece that lies across a cleared line is in two parts.
   */
  readonly drawing: readonly string[];
  /** A fumen with a page for each piece. */
  readonly fumen: string;
}

/** The answer of `tetris solve`. */
export interface SolveReport extends PerfectClearRate {
  /** The queues that have no perfect clear, in alphabetical order. */
  readonly failures: readonly string[];
  /** Different arrangements of the pieces, for the first queue in that order that has any. */
  readonly solutions: readonly Solution[];
}

const KEYS = [...PUZZLE_KEYS, "pattern", "solutions", "onProgress"];
const MAX_CHARACTERS = 100_000;
const PROGRESS_CALLS = 10_000;
const FAILURES_SHOWN = 100;
const LINE_WIDTH = 80;

/**
 * Solves a pattern on a board that is given as text, as `tetris solve` does.
 *
 * @throws {@link TetrisError} as {@link perfectClearRate} does, or `invalid-fumen`.
 * @example
 * ```ts
 * import { solveReport } from "@x/tetris-engine/solve";
 *
 * const report = solveReport({ board: "XXXXXX____\nXXXXXX____", lines: 2, pattern: "[OT],O" });
 * console.log(report.failures.join()); // => TO
 * ```
 */
export function solveReport(options: SolveReportOptions): SolveReport {
  checkOption.object(options, "options", KEYS);
  const { board: given, pattern, solutions: wanted = 3, onProgress, ...rest } = options;
  checkOption.integer(wanted, "solutions", 0, 1000);
  const text = checkOption.string(given, "board", MAX_CHARACTERS);
  const board = /@|%40/.test(text) ? parseFumen(text)[0]!.board : parseDrawing(text);

  const failures: string[] = [];
  let queue: string | undefined;
  let done = 0;
  const onQueue = (letters: string, isSolved: boolean, total: number) => {
    if (!isSolved) failures.push(letters);
    else if (queue === undefined || letters < queue) queue = letters;
    if (++done % Math.ceil(total / PROGRESS_CALLS) === 0) onProgress?.(done, total);
  };
  const rate = perfectClearRate({ ...rest, board, pattern, onQueue });

  const solutions: Solution[] = [];
  if (queue !== undefined && wanted > 0) {
    const puzzle = parsePuzzle({ ...rest, board });
    for (const placements of perfectClears({ ...rest, board, queue, distinct: true })) {
      const fumen = formatFumen(
        placements.map((piece, at) => (at === 0 ? { board, piece } : { piece })),
      );
      const drawing = drawClear(puzzle, placements);
      if (solutions.push({ queue, placements, drawing, fumen }) === wanted) break;
    }
  }
  return { ...rate, failures: failures.sort(), solutions };
}

function formatFailures(failures: readonly string[]): string {
  const shown = failures.slice(0, FAILURES_SHOWN);
  const perLine = Math.max(1, Math.floor(LINE_WIDTH / (shown[0]!.length + 2)));
  const queues = shown.map((queue, at) => (at % perLine === 0 ? `\n  ${queue}` : `  ${queue}`));
  const which =
    shown.length < failures.length
      ? `The first ${shown.length} of the ${failures.length} queues`
      : "The queues";
  return `${which} that fail:${queues.join("")}`;
}

function formatSolution({ queue, placements, drawing, fumen }: Solution): string {
  const order = placements.map(({ type, hold }) => (hold ? `hold ${type}` : type)).join(", ");
  const rows = drawing.map((row) => `  ${row.replaceAll("G", "#")}`);
  return [`For ${queue}: ${order}`, ...rows, `  ${fumen}`].join("\n");
}

/**
 * A report as text: the rate, the solutions, and up to 100 of the queues that fail.
 *
 * @example
 * ```ts
 * import { formatSolveReport, solveReport } from "@x/tetris-engine/solve";
 *
 * const report = solveReport({ board: "XXXXXX____", lines: 1, pattern: "*" });
 * console.log(formatSolveReport(report)); // => 1 of 7 queues can be cleared (14.28%).
 * ```
 */
export function formatSolveReport({ solved, total, failures, solutions }: SolveReport): string {
  // It is rounded down, so that only a sure clear shows as 100.
  const percent = (Math.floor((10_000 * solved) / total) / 100).toFixed(2);
  const parts = [
    `${solved} of ${total} ${total === 1 ? "queue" : "queues"} can be cleared (${percent}%).`,
    ...solutions.map(formatSolution),
    ...(failures.length > 0 ? [formatFailures(failures)] : []),
  ];
  return `${parts.join("\n\n")}\n`;
}
