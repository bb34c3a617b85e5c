import { checkOption } from "../errors/check.js";
import { Field } from "../play/field.js";
import { parseBoard, parsePieces } from "../play/options.js";
import { deriveRules, tablesOf } from "../rules/derive-rules.js";
import { CELL_LETTERS } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import { type Generator, generatorsFor } from "./generator.js";
import { bottomOf, leftOf, rotationOf, newMoveList } from "./move.js";
import { Stack } from "./stack.js";

/** What {@link perft} counts. */
export interface PerftOptions {
  /** The pieces to place, in order, such as `"IOL"`. */
  readonly queue: string;
  /** The bottom rows, as in a game's options. The default is an empty field. */
  readonly board?: readonly string[];
  /** Whether a T counts once for each of no spin, a mini and a full spin. The default is false. */
  readonly spins?: boolean;
}

const MAX_QUEUE = 64;

/** One piece of the queue, with the stack that it meets and room for its moves. */
interface Ply {
  readonly generator: Generator;
  readonly stack: Stack;
  readonly moves: Int32Array;
  readonly next: Ply | null;
}

let perftTables: Tables | undefined;

function countLeaves({ generator, stack, moves, next }: Ply, spins: boolean): number {
  const start = generator.startOn(stack);
  if (start === null) return 0;
  if (next === null) return generator.generate(stack, start, spins, null);
  const count = generator.generate(stack, start, spins, moves);
  let leaves = 0;
  for (let at = 0; at < count; at++) {
    const move = moves[at]!;
    const { shape } = generator.footprints[rotationOf(move)]!;
    next.stack.setAfter(stack, shape, leftOf(move), bottomOf(move));
    leaves += countLeaves(next, spins);
  }
  return leaves;
}

/**
 * Counts the ways to place a queue of pieces, which tests and times a move generator.
 *
 * The rules are those of the cobra generator's published counts: SRS on 10 by 40 cells, a spawn at
 * (4, 19), no hold and no lock out. Lines clear, and equal boards are not merged. Each piece makes
 * the count, and the time, 10 to 40 times as large.
 *
 * @throws {@link TetrisError} `invalid-option`, `invalid-board` or `limit-exceeded`.
 * @example
 * ```ts
 * import { perft } from "@x/tetris-engine/search";
 *
 * console.log(perft({ queue: "IOL" })); // => 5266
 * ```
 */
export function perft(options: PerftOptions): number {
  const given = checkOption.object(options, "options", ["queue", "board", "spins"]);
  const queue = parsePieces(checkOption.string(given.queue, "queue", MAX_QUEUE), "queue");
  const spins = given.spins !== undefined && checkOption.boolean(given.spins, "spins");
  const tables = (perftTables ??= tablesOf(
    deriveRules("guideline", { spawn: { dy: -1, fall: false } }),
  ));
  const field = new Field(tables.rules.width, tables.rows);
  if (given.board !== undefined) field.load(parseBoard(given.board, tables));

  const first = Array.from(queue).reduceRight<Ply | null>(
    (next, letter) => ({
      generator: generatorsFor(tables)[CELL_LETTERS.indexOf(letter)]!,
      stack: new Stack(tables).load(field),
      moves: newMoveList(tables),
      next,
    }),
    null,
  );
  return first === null ? 1 : countLeaves(first, spins);
}
