// A depth-first search of a field graph for a perfect clear with one queue.
//
// With a hold, a player always has two pieces to choose from: a spare one, and the next in the
// queue. So the search needn't know which is active. Every piece fills four cells, so a field also
// fixes how far along the queue the player is, and its verdict depends only on the spare piece and
// the queue's tail. Each field keeps the verdicts for the last tail that it met. Queues that are
// taken in order of their tails therefore share nearly all of their work.
import { NO_PIECE } from "../rules/pieces.js";
import { CLEARED, doubled, END, FieldGraph } from "./field-graph.js";
import type { Puzzle } from "./puzzle.js";

export class Solver {
  readonly graph: FieldGraph;
  /** The puzzle's field. */
  readonly root: number;
  /** The queue, and then `NO_PIECE`. */
  readonly #queue: Int32Array;
  /** For each place in the queue, a number that changes whenever the tail from there does. */
  readonly #tails: Int32Array;
  #lastTail = 1;
  /** Two words a field: a tail's number, and by spare piece, a bit for "tried" and one for "won". */
  #verdicts: Int32Array = new Int32Array(1024);

  constructor({ tables, stack, lines, pieces }: Puzzle) {
    this.graph = new FieldGraph(tables);
    this.root = this.graph.numberOf(stack, lines);
    this.#queue = new Int32Array(pieces + 2).fill(NO_PIECE);
    this.#tails = new Int32Array(pieces + 2).fill(this.#lastTail);
  }

  /** Takes a queue of at most one piece more than the puzzle needs, as long as any before it. */
  setQueue(pieces: ArrayLike<number>): void {
    const queue = this.#queue;
    let at = pieces.length - 1;
    while (at >= 0 && queue[at] === pieces[at]) at--;
    for (this.#lastTail++; at >= 0; at--) {
      queue[at] = pieces[at]!;
      this.#tails[at] = this.#lastTail;
    }
  }

  /** Whether a field can be cleared with the queue from `at` on, and a spare piece or `NO_PIECE`. */
  canClear(field: number, spare: number, at: number): boolean {
    if (field === CLEARED) return true;
    while (2 * field >= this.#verdicts.length) this.#verdicts = doubled(this.#verdicts);
    const tried = 1 << (2 * (spare + 1));
    const won = tried << 1;
    const known =
      this.#verdicts[2 * field] === this.#tails[at] ? this.#verdicts[2 * field + 1]! : 0;
    if ((known & tried) !== 0) return (known & won) !== 0;

    const next = this.#queue[at]!;
    const wins =
      this.#canClearAfter(field, spare, next, at + 1) ||
      (next !== spare && this.#canClearAfter(field, next, spare, at + 1));
    this.#verdicts[2 * field] = this.#tails[at]!;
    this.#verdicts[2 * field + 1] = known | tried | (wins ? won : 0);
    return wins;
  }

  #canClearAfter(field: number, piece: number, spare: number, at: number): boolean {
    if (piece === NO_PIECE) return false;
    const { graph } = this;
    for (let edge = graph.edgesOf(field, piece); graph.edges[edge] !== END; edge += 2) {
      if (this.canClear(graph.edges[edge]!, spare, at)) return true;
    }
    return false;
  }
}
