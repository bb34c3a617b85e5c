import type { Tables } from "../rules/tables.js";
import { measure } from "./features.js";
import { type Generator, generatorsFor } from "./generator.js";
import { bottomOf, leftOf, mostMoves, NO_START, rotationOf } from "./move.js";
import { startOn } from "./spawn.js";
import { Stack } from "./stack.js";

/** An entry of `Backend.measures` is the eroded cells, then the seven features of the stack. */
export const MEASURES = 8;

/**
 * The work that a search spends its time on, under one rule set. The SIMD kernel and JavaScript
 * each do it, with the same answers in the same order. Any call overwrites both arrays.
 */
export interface Backend {
  readonly name: "simd" | "javascript";
  readonly moves: Int32Array;
  readonly measures: Int32Array;
  /** Lists a piece's moves. Returns how many there are. */
  listMoves(stack: Stack, piece: number, start: number, tellSpins: boolean): number;
  /** Lists a piece's moves, and measures what each leaves. Returns how many there are. */
  measureMoves(stack: Stack, piece: number, start: number, tellSpins: boolean): number;
  /** Measures a stack into the first entry, apart from its eroded cells. */
  measureStack(stack: Stack): void;
  /** Counts the ways to place one or more pieces, under rules whose pieces don't fall at once. */
  perft(stack: Stack, pieces: readonly number[], tellSpins: boolean): number;
}

export class JavaScriptBackend implements Backend {
  readonly name = "javascript";
  readonly moves: Int32Array;
  readonly measures: Int32Array;
  readonly #tables: Tables;
  readonly #generators: readonly Generator[];
  readonly #after: Stack;

  constructor(tables: Tables) {
    this.moves = new Int32Array(mostMoves(tables));
    this.measures = new Int32Array(mostMoves(tables) * MEASURES);
    this.#tables = tables;
    this.#generators = generatorsFor(tables);
    this.#after = new Stack(tables);
  }

  listMoves(stack: Stack, piece: number, start: number, tellSpins: boolean): number {
    return this.#generators[piece]!.generate(stack, start, tellSpins, this.moves);
  }

  measureMoves(stack: Stack, piece: number, start: number, tellSpins: boolean): number {
    const { moves, measures } = this;
    const count = this.listMoves(stack, piece, start, tellSpins);
    for (let index = 0; index < count; index++) {
      measures[index * MEASURES] = this.#lock(this.#after, stack, piece, moves[index]!);
      measure(this.#after, measures, index * MEASURES + 1);
    }
    return count;
  }

  measureStack(stack: Stack): void {
    measure(stack, this.measures, 1);
  }

  perft(first: Stack, pieces: readonly number[], tellSpins: boolean): number {
    const tables = this.#tables;
    const plies = pieces.map((piece) => ({
      piece,
      after: new Stack(tables),
      moves: this.moves.slice(),
    }));
    const countLeaves = (stack: Stack, depth: number): number => {
      const { piece, after, moves } = plies[depth]!;
      const generator = this.#generators[piece]!;
      const start = startOn(tables, stack, piece, false);
      if (start === NO_START) return 0;
      if (depth === plies.length - 1) return generator.generate(stack, start, tellSpins, null);
      const count = generator.generate(stack, start, tellSpins, moves);
      let leaves = 0;
      for (let index = 0; index < count; index++) {
        this.#lock(after, stack, piece, moves[index]!);
        leaves += countLeaves(after, depth + 1);
      }
      return leaves;
    };
    return countLeaves(first, 0);
  }

  #lock(after: Stack, before: Stack, piece: number, move: number): number {
    const shape = this.#tables.shapes[piece * 4 + rotationOf(move)]!;
    return after.setAfter(before, shape, leftOf(move), bottomOf(move));
  }
}
