/** Why the engine refused something. The guide "Tetris errors" gives each cause and its cure. */
export type TetrisErrorCode =
  | "invalid-option"
  | "invalid-rules"
  | "invalid-board"
  | "invalid-action"
  | "invalid-snapshot"
  | "invalid-replay"
  | "replay-mismatch"
  | "invalid-fumen"
  | "illegal-placement"
  | "invalid-message"
  | "bot-not-started"
  | "invalid-json"
  | "invalid-settings"
  | "invalid-scores"
  | "unreadable-file"
  | "no-terminal"
  | "unsupported-version"
  | "limit-exceeded";

/**
 * Bad input. The message names the place, then the cause.
 *
 * @example
 * ```ts
 * import { Game, TetrisError } from "@x/tetris-engine";
 *
 * try {
 *   new Game({ board: ["GGGG"] });
 * } catch (error) {
 *   if (!(error instanceof TetrisError)) throw error;
 *   console.log(error.code); // => invalid-board
 *   console.log(error.message); // => board[0]: expected 10 cells, got 4
 * }
 * ```
 */
export class TetrisError extends Error {
  /** Always `"TetrisError"`. */
  override readonly name = "TetrisError";
  /** The kind of fault, for programs to branch on. */
  readonly code: TetrisErrorCode;

  /** Makes an error of the given kind. */
  constructor(code: TetrisErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
