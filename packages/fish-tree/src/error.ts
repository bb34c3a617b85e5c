/** Why a Fish library refused its input. The codes cover all three Fish packages. */
export type FishErrorCode =
  | "invalid-board"
  | "invalid-position"
  | "invalid-move"
  | "invalid-state"
  | "illegal-action"
  | "board-too-small"
  | "invalid-log"
  | "player-crashed"
  | "player-disconnected"
  | "malformed-message"
  | "invalid-player"
  | "invalid-results"
  | "connection-failed"
  | "too-few-players"
  | "missing-dependency"
  | "invalid-option"
  | "invalid-json"
  | "unsupported-version"
  | "limit-exceeded";

/**
 * Input that a Fish library can't use. The message names the place, then the cause.
 *
 * @example
 * ```ts
 * import { FishError, parseBoard } from "@x/fish-tree";
 *
 * try {
 *   parseBoard([[1, 9]]);
 * } catch (error) {
 *   if (error instanceof FishError) console.log(error.code); // => invalid-board
 * }
 * ```
 */
export class FishError extends Error {
  /** Always `"FishError"`. */
  override readonly name = "FishError";
  /** The kind of fault, for programs to branch on. */
  readonly code: FishErrorCode;

  /** Makes an error of the given kind. */
  constructor(code: FishErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
