import type { Action, Game, Keys, Piece } from "@x/tetris-engine";
import { inputsFor } from "@x/tetris-engine/search";

const STEERING: readonly Action[] = ["left", "right", "rotateCw", "rotateCcw", "rotate180"];

const isDrop = (input: string) => input.endsWith("Drop");

/** The fewest shifts and turns that place a piece, a held shift being one. A tuck or a spin has no such figure. */
function fewestInputs(start: Game, { type, rotation, x, y }: Piece): number {
  const inputs = inputsFor(start, { type, rotation, x, y }, { finesse: true });
  const steering = inputs.slice(0, inputs.findLastIndex((input) => !isDrop(input)) + 1);
  return steering.some(isDrop) ? Infinity : steering.length;
}

/** Counts the pieces that took more key presses than they needed. */
export class Finesse {
  faults = 0;
  readonly #game: Game;
  /** The game as it was before the active piece was first moved. */
  #start: Game | null = null;
  #presses = 0;
  #down: Keys = {};
  /** The steps just taken in one direction. */
  #run: Action[] = [];

  constructor(game: Game) {
    this.#game = game;
    game.on("hold", () => this.#nextPiece());
    game.on("lock", ({ piece }) => {
      const start = game.status() === "lost" ? null : this.#start;
      if (start && this.#presses > 0 && this.#presses > fewestInputs(start, piece)) this.faults++;
      this.#nextPiece();
    });
  }

  /** Call with the keys of each frame, before it is played. */
  beforeFrame(keys: Keys): void {
    const pressed = STEERING.filter((move) => keys[move] && !this.#down[move]);
    this.#down = keys;
    this.#count(pressed.length);
  }

  /**
   * Takes one step for a terminal that reports no releases. There a held key looks like many taps,
   * so steps that run up to a wall count as one press.
   */
  act(move: Action): void {
    const game = this.#game;
    this.#count(STEERING.includes(move) ? 1 : 0);
    this.#run = this.#run[0] === move ? [...this.#run, move] : [move];
    game.act(move);
    const wall = move === "left" ? 0 : move === "right" ? game.rules.width - 1 : null;
    if (!game.active()?.cells.some(([x]) => x === wall)) return;
    this.#presses -= this.#run.length - 1;
    this.#run = [move];
  }

  #count(presses: number): void {
    if (this.#game.active() === null) return;
    this.#start ??= this.#game.clone();
    this.#presses += presses;
  }

  #nextPiece(): void {
    this.#start = null;
    this.#presses = 0;
    this.#run = [];
  }
}
