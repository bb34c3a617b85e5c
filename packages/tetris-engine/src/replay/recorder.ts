import { checkOption } from "../errors/check.js";
import { coreOf, type Game, gameOf } from "../game.js";
import type { Core } from "../play/core.js";
import { start } from "../play/lock.js";
import { canonicalJson, withChecksum } from "../stored/checksum.js";
import { storeState } from "../stored/snapshot.js";
import { storeOptions } from "../stored/stored-options.js";
import { type Replay, resultOf, VERSION } from "./format.js";
import { playThrough } from "./verify.js";
import { InputWriter } from "./writer.js";

/**
 * Records all that changes a game: ticks, acts between them, garbage and direct placements. A
 * `reset` or a `restore` of the game starts the recording again.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { Recorder } from "@x/tetris-engine/replay";
 *
 * const game = new Game({ seed: 1 });
 * const recorder = new Recorder(game);
 * for (let frame = 0; frame < 20; frame++) game.tick({ left: frame >= 5 });
 * game.act("hardDrop");
 * console.log(recorder.replay().inputs); // => 5L15d
 * ```
 */
export class Recorder {
  /** The game that is being recorded. */
  readonly game: Game;
  readonly #writer = new InputWriter();
  /** A copy of the game as it was when the recording began. */
  #first: Core;

  /**
   * Starts to record a game. If it is already under way, the replay starts from its present state.
   *
   * @throws {@link TetrisError} with the code `invalid-option` if the game already has a recorder,
   * or is part of a match.
   */
  constructor(game: Game) {
    const core = coreOf(game);
    if (core.link)
      checkOption.fail("game", "it is part of a Versus, which a VersusRecorder records");
    if (core.journal) checkOption.fail("game", "it already has a recorder");
    const restart = (restarted: Core) => {
      this.#writer.resume();
      this.#first = restarted.clone();
    };
    core.journal = { ...this.#writer.journal(0), restart };
    this.game = game;
    this.#first = core.clone();
  }

  /**
   * Verifies a replay, and goes on recording from its end. So a replay also serves as a saved game,
   * and the next one holds the whole game.
   *
   * @throws {@link TetrisError}, as {@link verifyReplay} does.
   */
  static resume(replay: unknown): Recorder {
    const verified = playThrough(replay);
    const recorder = new Recorder(gameOf(verified.last));
    recorder.#first = verified.first;
    recorder.#writer.resume(verified.replay.inputs, verified.end);
    return recorder;
  }

  /**
   * The recording so far. Recording goes on.
   *
   * @throws {@link TetrisError} with the code `limit-exceeded` if it is too long to be read back.
   */
  replay(): Replay {
    const core = coreOf(this.game);
    const fresh = start(core.setup);
    const state = storeState(this.#first);
    return withChecksum({
      version: VERSION,
      options: storeOptions(core.setup),
      ...(canonicalJson(state) !== canonicalJson(storeState(fresh)) && { state }),
      inputs: this.#writer.text(core.frames - this.#first.frames),
      result: resultOf(core),
    });
  }
}
