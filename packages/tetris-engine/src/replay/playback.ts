import { coreOf, type Game, gameOf, replaceCore } from "../game.js";
import type { Core } from "../play/core.js";
import type { Replay } from "./format.js";
import { loneGame } from "./reader.js";
import { Timeline } from "./timeline.js";
import { playThrough } from "./verify.js";

/**
 * Plays a replay a step at a time, for a viewer.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { Playback, Recorder } from "@x/tetris-engine/replay";
 *
 * const recorder = new Recorder(new Game({ seed: 1 }));
 * for (let frame = 0; frame < 600; frame++) recorder.game.tick({ hardDrop: frame % 100 === 50 });
 *
 * const playback = new Playback(recorder.replay());
 * playback.seek(300);
 * console.log(playback.game.placed); // => 3
 * while (playback.step());
 * console.log(playback.game.placed); // => 6
 * ```
 */
export class Playback {
  /** The replay, checked. Its `result.frames` is the last frame. */
  readonly replay: Replay;
  /** The game to draw and listen to. It is always the same object. To play on, take a clone. */
  readonly game: Game;
  readonly #timeline: Timeline<Core>;

  /**
   * Verifies a replay, and stands at its start.
   *
   * @throws {@link TetrisError}, as {@link verifyReplay} does.
   */
  constructor(replay: unknown) {
    const verified = playThrough(replay);
    this.replay = verified.replay;
    this.game = gameOf(verified.first.clone());
    this.#timeline = new Timeline(verified.first, this.replay, loneGame);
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
    return this.#timeline.playUntilRise(() => coreOf(this.game), "frames");
  }

  /**
   * Plays until the next piece has locked. This is the step for a bot's game, which has no ticks.
   *
   * @returns False if nothing was left to play.
   */
  stepPiece(): boolean {
    return this.#timeline.playUntilRise(() => coreOf(this.game), "placed");
  }

  /** Goes back or forward to a frame, sending only `"change"`. Past either end, it stops at that end. */
  seek(frame: number): void {
    const core = this.#timeline.seek(coreOf(this.game), frame);
    replaceCore(this.game, core);
    core.commit();
  }
}
