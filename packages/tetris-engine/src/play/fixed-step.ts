import { checkOption } from "../errors/check.js";

const MAX_CATCH_UP_MS = 250;
/** Forgives rounding, so that sixty steps of 1000 / 60 ms make sixty ticks. */
const SLACK = 1e-6;

/**
 * Turns elapsed time into ticks. It carries the remainder, so it doesn't drift, and it makes up at
 * most a quarter of a second at once, so a game doesn't race after a stall.
 *
 * @example
 * ```ts
 * import { FixedStep, Game } from "@x/tetris-engine";
 *
 * const game = new Game();
 * const step = new FixedStep(game.rules.framesPerSecond);
 * for (const elapsedMs of [7, 7, 7, 79]) {
 *   for (let ticks = step.advance(elapsedMs); ticks > 0; ticks--) game.tick();
 * }
 * console.log(game.frames); // => 6
 * ```
 */
export class FixedStep {
  readonly #frameMs: number;
  #carriedMs = 0;

  /** Steps at the given rate, which is usually {@link Rules.framesPerSecond}. */
  constructor(framesPerSecond: number) {
    this.#frameMs = 1000 / checkOption.number(framesPerSecond, "framesPerSecond", 1, 100_000);
  }

  /** How many ticks are due, given the milliseconds since the last call. Time never runs back. */
  advance(elapsedMs: number): number {
    const elapsed = checkOption.number(elapsedMs, "elapsedMs", -Infinity, Infinity);
    this.#carriedMs += Math.min(Math.max(elapsed, 0), Math.max(MAX_CATCH_UP_MS, this.#frameMs));
    const ticks = Math.floor(this.#carriedMs / this.#frameMs + SLACK);
    this.#carriedMs -= ticks * this.#frameMs;
    return ticks;
  }

  /** The milliseconds until the next tick is due, for a loop that sleeps. */
  untilNextMs(): number {
    return this.#frameMs - this.#carriedMs;
  }
}
