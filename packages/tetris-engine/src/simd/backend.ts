import { type Backend, MEASURES } from "../movegen/backend.js";
import { mostMoves } from "../movegen/move.js";
import { startOn } from "../movegen/spawn.js";
import { inEights, Stack } from "../movegen/stack.js";
import type { Tables } from "../rules/tables.js";
import { defineRules, fitsKernel } from "./define-rules.js";
import { type Kernel, loadKernel } from "./kernel.js";

/**
 * One instance serves every search, since each would reserve gigabytes of address space. It keeps
 * nothing between calls but a rule set's tables and the last stack, and this remembers which.
 */
let shared: { kernel: Kernel; rules: Uint8Array | null; top: number } | null | undefined;

export class SimdBackend implements Backend {
  readonly name = "simd";
  readonly moves: Int32Array;
  readonly measures: Int32Array;
  readonly #tables: Tables;
  readonly #shared: NonNullable<typeof shared>;
  readonly #kernel: Kernel;
  readonly #rules: Uint8Array;
  readonly #rowPairs: Int32Array;

  /** Null where the kernel can't run, or can't hold the rule set's field and kicks. */
  static for(tables: Tables): SimdBackend | null {
    if (!fitsKernel(tables)) return null;
    if (shared === undefined) {
      const kernel = loadKernel();
      shared = kernel && { kernel, rules: null, top: 0 };
    }
    return shared && new SimdBackend(tables, shared);
  }

  private constructor(tables: Tables, state: NonNullable<typeof shared>) {
    const { kernel } = state;
    const { buffer } = kernel.memory;
    this.moves = new Int32Array(buffer, kernel.MOVES.value, mostMoves(tables));
    this.measures = new Int32Array(buffer, kernel.MEASURES.value, mostMoves(tables) * MEASURES);
    this.#tables = tables;
    this.#shared = state;
    this.#kernel = kernel;
    this.#rules = state.rules = defineRules(kernel, tables);
    this.#rowPairs = new Int32Array(buffer, kernel.STACK.value, 32);
  }

  listMoves(stack: Stack, piece: number, start: number, tellSpins: boolean): number {
    return this.#kernel.listMoves(this.#send(stack), piece, start, tellSpins ? 1 : 0);
  }

  measureMoves(stack: Stack, piece: number, start: number, tellSpins: boolean): number {
    return this.#kernel.measureMoves(this.#send(stack), piece, start, tellSpins ? 1 : 0);
  }

  measureStack(stack: Stack): void {
    this.#kernel.measureStack(this.#send(stack));
  }

  perft(stack: Stack, pieces: readonly number[], tellSpins: boolean): number {
    const { memory, QUEUE, perft } = this.#kernel;
    const empty = new Stack(this.#tables);
    const queue = pieces.flatMap((piece) => [piece, startOn(this.#tables, empty, piece, false)]);
    new Int32Array(memory.buffer, QUEUE.value).set(queue);
    return perft(this.#send(stack), pieces.length, tellSpins ? 1 : 0);
  }

  /** Puts these rules and a stack into the kernel's memory. Returns the stack's top. */
  #send({ rows: source, top }: Stack): number {
    const state = this.#shared;
    if (state.rules !== this.#rules) this.#sendRules();
    const pairs = this.#rowPairs;
    for (let y = 0, end = inEights(top); y < end; y += 4) {
      pairs[y >> 1] = source[y]! | (source[y + 1]! << 16);
      pairs[(y >> 1) + 1] = source[y + 2]! | (source[y + 3]! << 16);
    }
    for (let y = inEights(top); y < state.top; y += 2) pairs[y >> 1] = 0;
    return (state.top = top);
  }

  #sendRules(): void {
    const { memory, TABLES } = this.#kernel;
    new Uint8Array(memory.buffer).set(this.#rules, TABLES.value);
    this.#shared.rules = this.#rules;
  }
}
