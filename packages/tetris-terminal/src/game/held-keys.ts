import type { Keys } from "@x/tetris-engine";
import type { Move } from "../model/bindings.js";

interface Change {
  readonly key: string;
  /** What the key does if it went down, or null if it came up. */
  readonly move: Move | null;
}

/** More changes than fingers can make. Pasted input must not steer the piece for minutes. */
const MAX_WAITING = 256;

/**
 * Turns presses and releases into the keys that are down in each frame. Changes that arrive
 * together are spread over frames, so that the engine sees every tap, and in order.
 */
export class HeldKeys {
  readonly #down = new Map<string, Move>();
  #waiting: Change[] = [];
  #keys: Keys = {};

  press(key: string, move: Move): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push({ key, move });
  }

  release(key: string): void {
    if (this.#down.has(key) || this.#waiting.findLast((change) => change.key === key)?.move) {
      this.#waiting.push({ key, move: null });
    }
  }

  releaseAll(): void {
    this.#down.clear();
    this.#waiting = [];
    this.#keys = {};
  }

  nextFrame(): Keys {
    if (this.#waiting.length === 0) return this.#keys;
    const released = new Set<Move | undefined>();
    while (this.#waiting[0] !== undefined) {
      const { key, move } = this.#waiting[0];
      if (move !== null && released.has(move)) break;
      this.#waiting.shift();
      if (move !== null) {
        this.#down.set(key, move);
        break;
      }
      released.add(this.#down.get(key));
      this.#down.delete(key);
    }
    return (this.#keys = Object.fromEntries([...this.#down.values()].map((move) => [move, true])));
  }
}
