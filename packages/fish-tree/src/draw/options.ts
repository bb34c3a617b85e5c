import { type Board, cellAt, formatPosition, type Position, positionKey } from "../board.js";
import { checkOptions, mismatch } from "../check.js";
import { FishError } from "../error.js";
import { anyoneCanMove } from "../moves.js";
import { parseMove } from "../parse.js";
import { finalScores } from "../scoring.js";
import { type Action, type Color, type Move, SKIP, type State } from "../state.js";

/** What every drawing may show beside the state. */
export interface DrawOptions {
  /** The action that led to the state. A skip, like `null`, marks nothing. */
  readonly lastMove?: Action | null;
  /**
   * `"course"`, the default, draws flat-topped hexagons with row 0 at the top. `"box"` turns that a
   * quarter to the left, so that the standard board has the box's eight rows of 7 and 8 tiles.
   * Positions are the same in both.
   */
  readonly layout?: "course" | "box";
}

/** Checks the options of a drawing that also takes `others`, and returns the move to mark. */
export function markedMove(
  board: Board,
  options: DrawOptions,
  ...others: string[]
): Move | undefined {
  checkOptions(options, ["lastMove", "layout", ...others]);
  const action = options.lastMove ?? SKIP;
  if (action === SKIP) return undefined;
  const move = parseMove(action, "lastMove");
  for (const end of move) checkOnBoard(board, end, "lastMove");
  return move;
}

export function isBoxLayout({ layout = "course" }: DrawOptions): boolean {
  if (!["course", "box"].includes(layout)) {
    throw mismatch("invalid-option", "layout", "course or box", layout);
  }
  return layout === "box";
}

/** The `xOf` of a board's rightmost line of cells, which the box layout puts at the top. */
export function lastX(board: Board): number {
  return 2 * Math.max((board[0]?.length ?? 0) - 1, 0) + (board.length > 1 ? 1 : 0);
}

/** The state with the scores to show, which are the final ones once the game is over. */
export function withShownScores(state: State): State {
  if (anyoneCanMove(state)) return state;
  const finals = finalScores(state);
  const final = (color: Color) => finals.find((one) => one.color === color)!.score;
  return { ...state, players: state.players.map((one) => ({ ...one, score: final(one.color) })) };
}

export function checkOnBoard(board: Board, position: Position, path: string): void {
  if (cellAt(board, position) !== undefined) return;
  throw new FishError("invalid-option", `${path}: ${formatPosition(position)} is off the board`);
}

/** The colour of each penguin, by its `positionKey`. */
export function ownersOf({ players }: State): Map<number, Color> {
  return new Map(
    players.flatMap(({ color, places }) => places.map((place) => [positionKey(place), color])),
  );
}
