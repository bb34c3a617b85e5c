import { type Board, cellAt, formatPosition, type Position, positionKey } from "../board.js";
import { checkOptions } from "../check.js";
import { FishError } from "../error.js";
import { parseMove } from "../parse.js";
import { type Action, type Color, type Move, SKIP, type State } from "../state.js";

/** What every drawing may show beside the state. */
export interface DrawOptions {
  /** The action that led to the state. A skip, like `null`, marks nothing. */
  readonly lastMove?: Action | null;
}

/** Checks the options of a drawing that also takes `others`, and returns the move to mark. */
export function markedMove(
  board: Board,
  options: DrawOptions,
  ...others: string[]
): Move | undefined {
  checkOptions(options, ["lastMove", ...others]);
  const action = options.lastMove ?? SKIP;
  if (action === SKIP) return undefined;
  const move = parseMove(action, "lastMove");
  for (const end of move) checkOnBoard(board, end, "lastMove");
  return move;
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
