import { checkOption } from "../errors/check.js";
import { coreOf, type Game, gameOf, replaceCore } from "../game.js";
import type { Core } from "../play/core.js";
import type { Replay } from "./format.js";
import { InputReader, loneGame } from "./reader.js";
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
  readonly #first: Core;
  #reader: InputReader;

  /**
   * Verifies a replay, and stands at its start.
   *
   * @throws {@link TetrisError}, as {@link verifyReplay} does.
   */
  constructor(replay: unknown) {
    const verified = playThrough(replay);
    this.replay = verified.replay;
    this.#first = verified.first;
    this.game = gameOf(verified.first.clone());
    this.#reader = new InputReader(this.replay.inputs);
  }

  /** Whether every input has been played. */
  get done(): boolean {
    return this.#reader.done;
  }

  /**
   * Plays one frame: the next tick, and whatever came before it.
   *
   * @returns False if nothing was left to play.
   */
  step(): boolean {
    return this.#playUntilRise("frames");
  }

  /**
   * Plays until the next piece has locked. This is the step for a bot's game, which has no ticks.
   *
   * @returns False if nothing was left to play.
   */
  stepPiece(): boolean {
    return this.#playUntilRise("placed");
  }

  /** Goes back or forward to a frame, sending only `"change"`. Past either end, it stops at that end. */
  seek(frame: number): void {
    const target = Math.floor(checkOption.number(frame, "frame", -Infinity, Infinity));
    const now = coreOf(this.game);
    const isAhead = target > now.frames;
    const core = (isAhead ? now : this.#first).clone();
    if (!isAhead) this.#reader = new InputReader(this.replay.inputs);
    // What came after the last tick belongs to the last frame.
    const toEnd = target >= this.replay.result.frames && target > this.#first.frames;
    const game = loneGame(core);
    while (!this.done && (toEnd || core.frames < target)) this.#reader.playNext(game);
    replaceCore(this.game, core);
    core.commit();
  }

  #playUntilRise(count: "frames" | "placed"): boolean {
    const before = this.game[count];
    const wasDone = this.done;
    while (!this.done && this.game[count] === before) {
      this.#reader.playNext(loneGame(coreOf(this.game)));
    }
    return !wasDone;
  }
}
