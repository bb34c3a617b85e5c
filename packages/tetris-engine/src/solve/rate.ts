import { checkOption } from "../errors/check.js";
import { CELL_LETTERS, NO_PIECE } from "../rules/pieces.js";
import { MAX_FIELDS } from "./field-graph.js";
import { countQueues, forEachQueue, parsePattern } from "./pattern.js";
import { checkEnoughPieces, parsePuzzle, PUZZLE_KEYS, type PuzzleOptions } from "./puzzle.js";
import { Solver } from "./solver.js";

/** What {@link perfectClearRate} counts. */
export interface RateOptions extends PuzzleOptions {
  /**
   * The queues, as parts with or without commas. `T` is that piece, `[SZ]` one of those, `[^T]` one
   * of the others and `*` any. After a set, `p3` takes three different ones in any order, and `!`
   * takes them all. It may make up to 5,000,000 queues.
   */
  readonly pattern: string;
  /** Called for each queue, in no useful order, with its verdict and the number of queues in all. */
  readonly onQueue?: (queue: string, isSolved: boolean, total: number) => void;
}

/** How many of a pattern's queues have a perfect clear. */
export interface PerfectClearRate {
  /** The queues that have one. */
  readonly solved: number;
  /** All of the queues. */
  readonly total: number;
}

function spell(queue: Int32Array): string {
  let letters = "";
  for (const piece of queue) letters += CELL_LETTERS.charAt(piece);
  return letters;
}

/**
 * Counts the queues of a pattern that have a perfect clear, for a player who sees the whole queue
 * and starts with an empty hold. The counts are those of solution-finder's `percent`.
 *
 * @throws {@link TetrisError} `invalid-option` for a pattern that is malformed or too short,
 * `invalid-board` for a field that no pieces could fill, or `limit-exceeded`.
 * @example
 * ```ts
 * import { perfectClearRate } from "@x/tetris-engine/solve";
 *
 * const board = ["GGGGG....G", "GGGGGG...G", "GGGGGGG..G", "GGGGGG...G"];
 * const { solved, total } = perfectClearRate({ board, pattern: "*p4" });
 * console.log(`${solved} of ${total}`); // => 514 of 840
 * ```
 */
export function perfectClearRate(options: RateOptions): PerfectClearRate {
  const given = checkOption.object(options, "options", [...PUZZLE_KEYS, "pattern", "onQueue"]);
  const puzzle = parsePuzzle(given);
  const places = parsePattern(given.pattern);
  checkEnoughPieces(puzzle, places.length, "pattern");
  const { onQueue } = options;
  if (given.onQueue !== undefined && typeof given.onQueue !== "function") {
    checkOption.expected("a function", onQueue, "onQueue");
  }

  // Queues that differ only in pieces that can't be played are solved once.
  const playable = Math.min(places.length, puzzle.pieces + (puzzle.hold ? 1 : 0));
  const total = countQueues(places);
  const alike = total / countQueues(places.slice(0, playable));
  const indexes = [...places.keys()];
  const ignored = indexes.slice(playable);
  const queue = new Int32Array(places.length).fill(NO_PIECE);
  const head = queue.subarray(0, playable);

  let solver = new Solver(puzzle);
  let solved = 0;
  forEachQueue(places, queue, indexes.slice(0, playable).reverse(), () => {
    if (solver.graph.size > MAX_FIELDS / 4) solver = new Solver(puzzle);
    solver.setQueue(head);
    const isSolved = puzzle.hold
      ? solver.canClear(solver.root, head[0]!, 1)
      : solver.canClear(solver.root, NO_PIECE, 0);
    if (isSolved) solved += alike;
    if (onQueue) forEachQueue(places, queue, ignored, () => onQueue(spell(queue), isSolved, total));
  });
  return { solved, total };
}
