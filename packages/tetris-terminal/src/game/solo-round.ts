import type { Keys } from "@x/tetris-engine";
import type { Recorder, Replay } from "@x/tetris-engine/replay";
import type { Move } from "../model/bindings.js";
import type { Choices } from "../model/choices.js";
import { ranksByTime, tableName } from "../model/high-scores.js";
import type { Playfields, Result } from "../screen/view.js";
import { Finesse } from "./finesse.js";
import { paceOf, Presenter } from "./presenter.js";
import { resultOf } from "./result.js";
import { Round } from "./round.js";

/** A recorded game that plays for a top ten. */
export class SoloRound extends Round {
  readonly table: string;
  readonly #recorder: Recorder;
  readonly #presenter: Presenter;
  /** A saved game doesn't hold its faults, so a sprint is judged only if it is played in one go. */
  readonly #finesse: Finesse | null;

  constructor(recorder: Recorder, choices: Choices, savedAs: string | null) {
    const { game } = recorder;
    super(game, choices, savedAs);
    this.table = tableName(choices);
    this.#recorder = recorder;
    this.#presenter = new Presenter(game);
    this.#finesse = choices.mode === "sprint" && game.placed === 0 ? new Finesse(game) : null;
  }

  protected override act(move: Move): void {
    if (this.#finesse) this.#finesse.act(move);
    else this.game.act(move);
  }

  protected playFrame(keys: Keys): boolean {
    this.#finesse?.beforeFrame(keys);
    return this.#presenter.tick(keys);
  }

  view(): Playfields {
    return { game: { ...this.#presenter.view().game, countdown: this.count } };
  }

  results(): Result[] {
    const { game, table } = this;
    const details = [
      { label: "Pieces", text: `${game.placed}` },
      { label: "Pieces/s", text: paceOf(game) },
    ];
    if (this.#finesse) details.push({ label: "Finesse faults", text: `${this.#finesse.faults}` });
    return [resultOf(game, table, ranksByTime(table) ? details : [])];
  }

  replay(): Replay {
    return this.#recorder.replay();
  }
}
