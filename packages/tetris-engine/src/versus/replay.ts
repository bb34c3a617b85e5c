import {
  checkClaim,
  checkReplay,
  MAX_CHARACTERS,
  type ReplayResult,
  resultOf,
} from "../replay/format.js";
import { countTicks, InputReader } from "../replay/reader.js";
import { checkChecksum } from "../stored/checksum.js";
import type { Winner } from "./events.js";
import { Match } from "./match.js";
import { parseStoredVersusOptions, type StoredVersusOptions } from "./options.js";
import { parseMatchState, type VersusSnapshot } from "./snapshot.js";
import { type Versus, versusOf } from "./versus.js";

/** How a match stood when its replay was taken. */
export interface VersusResult {
  /** It is null for a match that was saved or stopped part-way. */
  readonly winner: Winner | null;
  /** The ticks played. */
  readonly frames: number;
  /** Each seat's game. */
  readonly players: readonly (ReplayResult & {
    /** The rows that the player's clears made, before cancelling. */
    readonly attack: number;
  })[];
}

/** A match as plain JSON: how it began, both players' inputs, and what they came to. */
export interface VersusReplay {
  /** The version of the format. */
  readonly version: 1;
  /** What tells it from a lone game's replay. */
  readonly kind: "versus";
  /** What to call each seat. It is any text, so escape it where you show it. */
  readonly names?: readonly string[];
  /** How the match began. */
  readonly options: StoredVersusOptions;
  /** Where the recording began, if that was not the start of the match. */
  readonly state?: VersusSnapshot["state"];
  /**
   * The inputs, written as in a lone game's replay. They are seat 0's until a `y` turns to seat 1,
   * and an `x` turns back. A number is that many ticks of both games.
   */
  readonly inputs: string;
  /** What playing the inputs must give. */
  readonly result: VersusResult;
  /** A hash of the rest, which shows damage that happens to give the same result. */
  readonly checksum: string;
}

export const VERSION = 1;
const KEYS = ["version", "kind", "names", "options", "state", "inputs", "result", "checksum"];
const MAX_NAME = 1000;

export const parseNames = (value: unknown, place: string, check = checkReplay) =>
  check.array(value, place, [2, 2], (name, at) => check.string(name, at, MAX_NAME));

export const resultOfMatch = ({ winner, frames, seats }: Match): VersusResult => ({
  winner,
  frames,
  players: seats.map(({ core, attack }) => ({ ...resultOf(core), attack })),
});

/** Checks a replay, and gives the match before its first input and after its last. */
export function playMatchThrough(json: unknown) {
  const stored = checkReplay.stored(json, "replay", VERSION, KEYS, "versus");
  if (stored.names !== undefined) parseNames(stored.names, "replay.names");
  const setups = parseStoredVersusOptions(checkReplay, stored.options, "replay.options");
  const first =
    stored.state === undefined
      ? Match.start(setups)
      : parseMatchState(checkReplay, stored.state, "replay.state", setups);
  const claimed = checkReplay.object(stored.result, "replay.result", [
    "winner",
    "frames",
    "players",
  ]);
  const inputs = checkReplay.string(stored.inputs, "replay.inputs", MAX_CHARACTERS);
  // With this checked first, a caller can bound the work by looking at `result.frames`.
  checkClaim(claimed.frames, first.frames + countTicks(inputs, 2), "replay.result.frames");

  const last = first.clone();
  const reader = new InputReader(inputs);
  while (!reader.done) reader.playNext(last);
  checkClaim(claimed, resultOfMatch(last), "replay.result");
  checkChecksum(checkReplay, stored, "replay");
  return { replay: JSON.parse(JSON.stringify(json)) as VersusReplay, first, last, end: reader };
}

/**
 * Checks a match's replay by playing it again, as `verifyReplay` does a lone game's.
 *
 * @returns The match as the replay leaves it.
 * @throws {@link TetrisError} with the code `invalid-replay`, `replay-mismatch`,
 * `unsupported-version` or `limit-exceeded`, and the cause.
 */
export function verifyVersusReplay(replay: unknown): Versus {
  return versusOf(playMatchThrough(replay).last);
}
