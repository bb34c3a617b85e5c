import { Game, type Handling } from "@x/tetris-engine";
import { Recorder } from "@x/tetris-engine/replay";
import type { Move } from "../model/bindings.js";
import { type Choices, choicesOf, gameOptions } from "../model/choices.js";
import { tableName } from "../model/high-scores.js";
import type { KeyEvent } from "../terminal/key-decoder.js";
import { HeldKeys } from "./held-keys.js";
import { Presenter } from "./presenter.js";

/** One recorded game in the player's hands. */
export class Round {
  readonly recorder: Recorder;
  readonly game: Game;
  readonly choices: Choices;
  readonly table: string;
  readonly presenter: Presenter;
  readonly heldKeys = new HeldKeys();
  /** The saved game that this one goes on from. */
  readonly savedAs: string | null;

  constructor(recorder: Recorder, savedAs: string | null) {
    this.recorder = recorder;
    this.game = recorder.game;
    this.choices = choicesOf(recorder.replay().options);
    this.table = tableName(this.choices);
    this.presenter = new Presenter(this.game);
    this.savedAs = savedAs;
  }

  static start(choices: Choices, handling: Handling, seed: number | undefined): Round {
    return new Round(new Recorder(new Game({ ...gameOptions(choices), handling, seed })), null);
  }

  /** A key whose release will be reported is held, for the engine to repeat. Any other is one step. */
  move({ type, key }: KeyEvent, move: Move, releasable: boolean): void {
    if (!releasable) this.game.act(move);
    else if (type === "press") this.heldKeys.press(key, move);
  }

  tick(): boolean {
    return this.presenter.tick(this.heldKeys.nextFrame());
  }
}
