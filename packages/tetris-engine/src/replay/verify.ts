import { type Game, gameOf } from "../game.js";
import type { Core } from "../play/core.js";
import { start } from "../play/lock.js";
import { checkChecksum } from "../stored/checksum.js";
import { parseState } from "../stored/snapshot.js";
import { parseStoredOptions } from "../stored/stored-options.js";
import {
  checkClaim,
  checkReplay,
  MAX_CHARACTERS,
  type Replay,
  resultOf,
  VERSION,
} from "./format.js";
import { countTicks, InputReader, loneGame } from "./reader.js";
import type { InputState } from "./writer.js";

const KEYS = ["version", "options", "state", "inputs", "result", "checksum"];
const COUNTS = ["score", "lines", "level", "frames", "placed"];

/** A replay that has been played through. */
interface Verified {
  readonly replay: Replay;
  /** The game before the first input, and after the last. */
  readonly first: Core;
  readonly last: Core;
  readonly end: InputState;
}

function parseResult(value: unknown): Record<string, unknown> {
  const result = checkReplay.object(value, "replay.result", ["status", ...COUNTS]);
  checkReplay.oneOf(result.status, "replay.result.status", ["playing", "lost", "won"]);
  for (const name of COUNTS) {
    checkReplay.integer(result[name], `replay.result.${name}`, 0, Number.MAX_VALUE);
  }
  return result;
}

export function playThrough(json: unknown): Verified {
  const content = checkReplay.stored(json, "replay", VERSION, KEYS);
  const setup = parseStoredOptions(checkReplay, content.options, "replay.options");
  const first =
    content.state === undefined
      ? start(setup)
      : parseState(checkReplay, content.state, "replay.state", setup);
  const claimed = parseResult(content.result);
  const inputs = checkReplay.string(content.inputs, "replay.inputs", MAX_CHARACTERS);
  // With this checked first, a caller can bound the work by looking at `result.frames`.
  checkClaim(claimed.frames, first.frames + countTicks(inputs, 1), "replay.result.frames");

  const last = first.clone();
  const reader = new InputReader(inputs);
  for (const target = loneGame(last); !reader.done;) reader.playNext(target);
  checkClaim(claimed, resultOf(last), "replay.result");
  checkChecksum(checkReplay, content, "replay");
  return { replay: JSON.parse(JSON.stringify(json)) as Replay, first, last, end: reader };
}

/**
 * Checks a replay by playing it again. A server that ranks games should also check that its
 * `options` are the ones it allows, and that it has no `state`. The work grows with `result.frames`
 * and the length of `inputs`, so it can refuse a long replay beforehand.
 *
 * @returns The game as the replay leaves it.
 * @throws {@link TetrisError} with the code `invalid-replay`, `replay-mismatch`, `unsupported-version` or
 * `limit-exceeded`, and the cause.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { Recorder, verifyReplay } from "@x/tetris-engine/replay";
 *
 * const recorder = new Recorder(new Game({ seed: 1 }));
 * recorder.game.act("hardDrop");
 * const text = JSON.stringify(recorder.replay());
 * console.log(verifyReplay(JSON.parse(text)).score); // => 38
 * ```
 */
export function verifyReplay(replay: unknown): Game {
  return gameOf(playThrough(replay).last);
}
