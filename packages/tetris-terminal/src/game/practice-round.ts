import type { Game, Keys } from "@x/tetris-engine";
import { Recorder, type Replay } from "@x/tetris-engine/replay";
import type { Choices } from "../model/choices.js";
import type { Playfields, Result } from "../screen/view.js";
import { type Hint, hintFor } from "./hint.js";
import { Presenter } from "./presenter.js";
import { HEADINGS } from "./result.js";
import { Round } from "./round.js";

const MAX_UNDOS = 1000;

/** A position to try things in: nothing falls, and any piece can be taken back. */
export class PracticeRound extends Round {
  readonly #presenter: Presenter;
  /** The game as the active piece appeared, and as each piece before it did. */
  #current: Game;
  readonly #earlier: Game[] = [];
  #wantsHint = false;
  #hint: Hint | null = null;

  constructor(game: Game, choices: Choices, savedAs: string | null) {
    super(game, choices, savedAs);
    this.#presenter = new Presenter(game);
    this.#current = game.clone();
    game.on("lock", () => this.#remember());
    game.on("hold", () => this.#updateHint());
  }

  /** Takes back a hold or a soft drop, or else the last piece or retry. */
  undo(): void {
    const [now, start] = [this.game, this.#current];
    const isLower = (now.active()?.y ?? 0) < (start.active()?.y ?? 0);
    if (!isLower && now.held() === start.held())
      this.#current = this.#earlier.pop() ?? this.#current;
    this.game.restore(this.#current);
    this.#presenter.reset();
    this.#updateHint();
  }

  /** Starts again with the same pieces. */
  retry(): void {
    const hasPlayed = this.game.placed > 0;
    this.game.reset(this.game.seed);
    this.#presenter.reset();
    if (hasPlayed) this.#remember();
    else this.#updateHint();
  }

  toggleHint(): void {
    this.#wantsHint = !this.#wantsHint;
    this.#updateHint();
  }

  protected playFrame(keys: Keys): boolean {
    return this.#presenter.tick(keys);
  }

  view(): Playfields {
    const { game } = this.#presenter.view();
    const [lines, , score] = game.figures;
    const figures = [{ label: "Pieces", text: `${this.game.placed}` }, lines!, score!];
    const callouts = [...(this.#hint?.callouts ?? []), ...game.callouts];
    return { game: { ...game, figures, callouts, hint: this.#hint?.pieces } };
  }

  results(): Result[] {
    const { game } = this;
    const result = {
      ...HEADINGS[game.status()],
      figure: { label: "Lines", text: `${game.lines}` },
      details: [],
    };
    if (game.endReason() !== "out-of-pieces") return [result];
    const isEmpty = game.rows().every((row) => !/[^.]/.test(row));
    return [
      {
        ...result,
        heading: isEmpty ? "All clear!" : "Out of pieces",
        tone: isEmpty ? "success" : "strong",
      },
    ];
  }

  /** A replay of no moves, which starts from the position as it stands. */
  replay(): Replay {
    return new Recorder(this.game.clone()).replay();
  }

  #remember(): void {
    if (this.#earlier.push(this.#current) > MAX_UNDOS) this.#earlier.shift();
    this.#current = this.game.clone();
    this.#updateHint();
  }

  #updateHint(): void {
    this.#hint = this.#wantsHint ? hintFor(this.game) : null;
  }
}
