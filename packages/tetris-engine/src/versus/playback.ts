import { Timeline } from "../replay/timeline.js";
import type { Match } from "./match.js";
import { playMatchThrough, type VersusReplay } from "./replay.js";
import { matchOf, replaceMatch, type Versus, versusOf } from "./versus.js";

/** Plays a match's replay a step at a time, for a viewer. */
export class VersusPlayback {
  /** The replay, checked. Its `result.frames` is the last frame. */
  readonly replay: VersusReplay;
  /** The match to draw and listen to. It is always the same object. To play on, take a clone. */
  readonly versus: Versus;
  readonly #timeline: Timeline<Match>;

  /**
   * Verifies a replay, and stands at its start.
   *
   * @throws {@link TetrisError}, as {@link verifyVersusReplay} does.
   */
  constructor(replay: unknown) {
    const verified = playMatchThrough(replay);
    this.replay = verified.replay;
    this.versus = versusOf(verified.first.clone());
    this.#timeline = new Timeline(verified.first, this.replay, (match) => match);
  }

  /** Whether every input has been played. */
  get done(): boolean {
    return this.#timeline.done;
  }

  /**
   * Plays one frame: the next tick, and whatever came before it.
   *
   * @returns False if nothing was left to play.
   */
  step(): boolean {
    return this.#timeline.playUntilRise(() => matchOf(this.versus), "frames");
  }

  /**
   * Plays until either player has locked a piece. This is the step for a match that has no ticks.
   *
   * @returns False if nothing was left to play.
   */
  stepPiece(): boolean {
    return this.#timeline.playUntilRise(() => matchOf(this.versus), "placed");
  }

  /** Goes back or forward to a frame, sending only `"change"`. Past either end, it stops there. */
  seek(frame: number): void {
    replaceMatch(this.versus, this.#timeline.seek(matchOf(this.versus), frame));
  }
}
