import { checkOption } from "../errors/check.js";
import { Field } from "../play/field.js";
import { parseBoard, parsePieces } from "../play/options.js";
import { deriveRules, tablesOf } from "../rules/derive-rules.js";
import { CELL_LETTERS } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import { Stack } from "../movegen/stack.js";
import { backendFor } from "./backends.js";

/** What {@link perft} counts. */
export interface PerftOptions {
  /** The pieces to place, in order, such as `"IOL"`. */
  readonly queue: string;
  /** The bottom rows, as in a game's options. The default is an empty field. */
  readonly board?: readonly string[];
  /** Whether a T counts once for each of no spin, a mini and a full spin. The default is false. */
  readonly spins?: boolean;
  /** Whether to use the SIMD kernel where it can run. The default is true. */
  readonly simd?: boolean;
}

const MAX_QUEUE = 64;

let perftTables: Tables | undefined;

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
  const given = checkOption.object(options, "options", ["queue", "board", "spins", "simd"]);
  const queue = parsePieces(checkOption.string(given.queue, "queue", MAX_QUEUE), "queue");
  const spins = given.spins !== undefined && checkOption.boolean(given.spins, "spins");
  const simd = checkOption.boolean(given.simd ?? true, "simd");
  const tables = (perftTables ??= tablesOf(
    deriveRules("guideline", { spawn: { dy: -1, fall: false } }),
  ));
  const field = new Field(tables.rules.width, tables.rows);
  if (given.board !== undefined) field.load(parseBoard(given.board, tables));

  const pieces = Array.from(queue, (letter) => CELL_LETTERS.indexOf(letter));
  if (pieces.length === 0) return 1;
  return backendFor(tables, simd).perft(new Stack(tables).load(field), pieces, spins);
}
