/** What a stored value says of the true one. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACTLY = AT_LEAST | AT_MOST;

/** A transposition table. Each key has one slot, and the newest entry takes it. */
export class TranspositionTable {
  readonly values: Int32Array;
  readonly moves: Int32Array;
  readonly depths: Uint8Array;
  readonly bounds: Uint8Array;
  readonly #keys: Float64Array;

  /** Makes room for what a search of this many nodes stores, but never more than 18 MiB. */
  constructor(nodes: number) {
    const size = 2 ** Math.min(20, Math.ceil(Math.log2(Math.max(nodes / 2, 256))));
    this.#keys = new Float64Array(size);
    this.values = new Int32Array(size);
    this.moves = new Int32Array(size);
    this.depths = new Uint8Array(size);
    this.bounds = new Uint8Array(size);
  }

  /** The slot that holds a key, or -1. */
  find(key: number): number {
    const slot = key & (this.#keys.length - 1);
    return this.#keys[slot] === key && this.bounds[slot] !== 0 ? slot : -1;
  }

  store(key: number, value: number, bound: number, move: number, depth: number): void {
    const slot = key & (this.#keys.length - 1);
    this.#keys[slot] = key;
    this.values[slot] = value;
    this.bounds[slot] = bound;
    this.moves[slot] = move;
    this.depths[slot] = depth;
  }
}
