import type { Action, Keys } from "@x/tetris-engine";

/**
 * What is held down, on any number of keys and fingers. Each change lasts at least one frame, so a
 * tap between two frames isn't lost, and taps keep their order.
 */
export class HeldKeys {
  readonly #held = new Map<string | number, Action>();
  #changes: Keys[] = [];
  #current: Keys = {};

  press(source: string | number, action: Action): void {
    if (this.#held.has(source)) return;
    this.#held.set(source, action);
    this.#record();
  }

  release(source: string | number): void {
    if (this.#held.delete(source)) this.#record();
  }

  releaseAll(): void {
    this.#held.clear();
    this.#changes = [];
    this.#current = {};
  }

  /** The keys to pass to the next `tick`. */
  nextFrame(): Keys {
    return (this.#current = this.#changes.shift() ?? this.#current);
  }

  #record(): void {
    this.#changes.push(Object.fromEntries([...this.#held.values()].map((key) => [key, true])));
  }
}
