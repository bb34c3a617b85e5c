import type { Game, Keys } from "@x/tetris-engine";
import type { Move } from "../model/bindings.js";
import type { Choices, GameMode } from "../model/choices.js";
import type { Recording } from "../model/store.js";
import type { Playfields, Result } from "../screen/view.js";
import type { KeyEvent } from "../terminal/key-decoder.js";
import { HeldKeys } from "./held-keys.js";

const RACES: readonly GameMode[] = ["sprint", "dig", "versus"];
const COUNT_FROM = 3;
const FRAMES_PER_COUNT = 40;

/** One game in the player's hands, from its countdown to its result. */
export abstract class Round {
  /** The player's own game. */
  readonly game: Game;
  readonly choices: Choices;
  /** The saved game that this one goes on from. */
  readonly savedAs: string | null;
  readonly heldKeys = new HeldKeys();
  #countdown: number;

  constructor(game: Game, choices: Choices, savedAs: string | null) {
    this.game = game;
    this.choices = choices;
    this.savedAs = savedAs;
    this.#countdown = RACES.includes(choices.mode) ? COUNT_FROM * FRAMES_PER_COUNT : 0;
  }

  /** A key whose release will be reported is held, for the engine to repeat. Any other is one step. */
  move({ type, key }: KeyEvent, move: Move, releasable: boolean): void {
    if (releasable && type === "press") this.heldKeys.press(key, move);
    else if (!releasable && this.#countdown === 0) this.act(move);
  }

  /** Plays a frame, and says whether the view may have changed. */
  tick(): boolean {
    // A tap during the countdown is spent here, and a key that is still down counts at the start.
    const keys = this.heldKeys.nextFrame();
    if (this.#countdown === 0) return this.playFrame(keys);
    return --this.#countdown % FRAMES_PER_COUNT === 0;
  }

  /** The number that the countdown shows, if it is running. */
  protected get count(): number | undefined {
    return this.#countdown === 0 ? undefined : Math.ceil(this.#countdown / FRAMES_PER_COUNT);
  }

  protected act(move: Move): void {
    this.game.act(move);
  }

  isOver(): boolean {
    return this.game.status() !== "playing";
  }

  /** Lets go of what the round has started. */
  close?(): void;

  protected abstract playFrame(keys: Keys): boolean;
  abstract view(): Playfields;
  /** One for each field. */
  abstract results(): Result[];
  abstract replay(): Recording;
}
