import { checkOption } from "../errors/check.js";
import { InputWriter } from "../replay/writer.js";
import { canonicalJson, withChecksum } from "../stored/checksum.js";
import { Match } from "./match.js";
import { storeVersusOptions } from "./options.js";
import {
  parseNames,
  playMatchThrough,
  resultOfMatch,
  VERSION,
  type VersusReplay,
} from "./replay.js";
import { storeMatchState } from "./snapshot.js";
import { matchOf, type Versus, versusOf } from "./versus.js";

/**
 * Records a match as one replay: its ticks, and each game's acts, placements and added garbage. A
 * `restore` of the match starts the recording again.
 *
 * @example
 * ```ts
 * import { verifyVersusReplay, Versus, VersusRecorder } from "@x/tetris-engine/versus";
 *
 * const versus = new Versus({ seed: 1 });
 * const recorder = new VersusRecorder(versus, { names: ["Red", "Blue"] });
 * while (versus.winner() === null) versus.games[1].act("hardDrop");
 * console.log(verifyVersusReplay(recorder.replay()).winner()); // => 0
 * ```
 */
export class VersusRecorder {
  /** The match that is being recorded. */
  readonly versus: Versus;
  readonly #names: readonly string[] | undefined;
  readonly #writer = new InputWriter();
  /** A copy of the match as it was when the recording began. */
  #first: Match;

  /**
   * Starts to record a match. If it is already under way, the replay starts from its present state.
   *
   * @throws {@link TetrisError} `invalid-option` if the match already has a recorder.
   */
  constructor(
    versus: Versus,
    options: {
      /** What to call each of the two seats. */
      readonly names?: readonly string[];
    } = {},
  ) {
    const match = matchOf(versus);
    const { names } = checkOption.object(options, "options", ["names"]);
    if (match.journal) checkOption.fail("versus", "it already has a recorder");
    this.versus = versus;
    this.#names = names === undefined ? undefined : parseNames(names, "names", checkOption);
    this.#first = match.clone();
    this.#attach(match);
  }

  /**
   * Verifies a replay, and goes on recording from its end. So a replay also serves as a saved match.
   *
   * @throws {@link TetrisError}, as {@link verifyVersusReplay} does.
   */
  static resume(replay: unknown): VersusRecorder {
    const verified = playMatchThrough(replay);
    const recorder = new VersusRecorder(versusOf(verified.last), { names: verified.replay.names });
    recorder.#first = verified.first;
    recorder.#writer.resume(verified.replay.inputs, verified.end);
    return recorder;
  }

  /**
   * The recording so far. Recording goes on.
   *
   * @throws {@link TetrisError} `limit-exceeded` if it is too long to be read back.
   */
  replay(): VersusReplay {
    const match = matchOf(this.versus);
    const state = storeMatchState(this.#first);
    const fresh = storeMatchState(Match.start(match.setups));
    return withChecksum({
      version: VERSION,
      kind: "versus",
      ...(this.#names && { names: [...this.#names] }),
      options: storeVersusOptions(match.setups),
      ...(canonicalJson(state) !== canonicalJson(fresh) && { state }),
      inputs: this.#writer.text(match.frames - this.#first.frames),
      result: resultOfMatch(match),
    });
  }

  #attach(match: Match): void {
    match.cores.forEach((core, seat) => (core.journal = this.#writer.journal(seat)));
    match.journal = {
      tick: (keys) => {
        this.#writer.tick(keys);
      },
      restart: (restored) => {
        this.#writer.resume();
        this.#first = restored.clone();
        this.#attach(restored);
      },
    };
  }
}
