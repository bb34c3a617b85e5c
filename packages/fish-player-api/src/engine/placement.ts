// Alpha-beta over the placements still to come. Far too many tiles are free to try them all at each
// ply, so only those that the evaluator likes best at first sight are followed.
import type { Clock } from "./clock.js";
import { type Bitboard, place, unplace } from "./bitboard.js";
import type { Evaluator } from "./evaluator.js";

/** How many of the best tiles are followed: at the root, and at each later ply. */
const ROOT_WIDTH = 12;
const WIDTH = 4;
/** Later plies choose among this many of the root's best tiles. */
const POOL = 16;

export class PlacementSearch {
  /** The best cell so far. */
  best: number | undefined;

  readonly #bits: Bitboard;
  readonly #evaluator: Evaluator;
  readonly #clock: Clock;
  /** For each ply, the cell that last refuted a line there. */
  readonly #killers: number[] = [];

  constructor(bits: Bitboard, evaluator: Evaluator, clock: Clock) {
    this.#bits = bits;
    this.#evaluator = evaluator;
    this.#clock = clock;
  }

  /** Searches ever deeper among the free cells, as far as `plies` placements. */
  deepen(cells: readonly number[], plies: number): void {
    let ranked = this.#rank(cells, 0);
    for (let depth = 2; depth <= plies; depth++) {
      let top = -Infinity;
      for (const cell of ranked.slice(0, ROOT_WIDTH)) {
        const value = this.#try(cell, ranked, 0, depth, top, Infinity);
        if (value > top) [top, this.best] = [value, cell];
      }
      ranked = [this.best!, ...ranked.filter((cell) => cell !== this.best)];
    }
  }

  /** The cells, best first for the seat that places at `ply`. */
  #rank(cells: readonly number[], ply: number): number[] {
    const sign = ply % this.#bits.scores.length === 0 ? 1 : -1;
    let top = -Infinity;
    const rated = cells.map((cell) => {
      const value = sign * this.#try(cell, cells, ply, 1, -Infinity, Infinity);
      if (ply === 0 && value > top) [top, this.best] = [value, cell];
      return { cell, value };
    });
    return rated.sort((a, b) => b.value - a.value).map(({ cell }) => cell);
  }

  /** The value for seat 0 of placing on a cell, looking at `depth` placements in all. */
  #try(
    cell: number,
    cells: readonly number[],
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const bits = this.#bits;
    const seats = bits.scores.length;
    this.#clock.spend(bits.cells);
    place(bits, ply % seats, cell);
    const value =
      depth === 1
        ? this.#evaluator.evaluate((ply + 1) % seats)
        : this.#search(
            cells.filter((other) => other !== cell),
            ply + 1,
            depth - 1,
            alpha,
            beta,
          );
    unplace(bits, ply % seats);
    return value;
  }

  #search(
    cells: readonly number[],
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const mine = ply % this.#bits.scores.length === 0;
    const pool = cells.slice(0, POOL);
    const killer = this.#killers[ply];
    let ranked = depth > 1 ? this.#rank(pool, ply).slice(0, WIDTH) : pool;
    if (killer !== undefined && cells.includes(killer))
      ranked = [killer, ...ranked.filter((cell) => cell !== killer)];
    for (const cell of ranked) {
      const value = this.#try(cell, cells, ply, depth, alpha, beta);
      if (mine ? value <= alpha : value >= beta) continue;
      this.#killers[ply] = cell;
      if (mine) alpha = value;
      else beta = value;
      if (alpha >= beta) break;
    }
    return mine ? alpha : beta;
  }
}
