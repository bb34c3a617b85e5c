import type { Box } from "./cells.js";
import type { GameView } from "./view.js";

export const SCREEN: Box = { x: 0, y: 0, width: 80, height: 24 };
const BOARD: Box = { x: 14, y: 1, width: 22, height: 22 };
/** A well that is open at the top stands a row lower, which leaves three rows above its field. */
export const OPEN_BOARD: Box = { ...BOARD, y: 2 };
export const HOLD: Box = { x: 2, y: 1, width: 12, height: 7 };
export const CONTROLS: Box = { x: 48, y: 1, width: 30, height: 10 };

/** The windows whose places depend on the rules. The controls never move. */
interface Layout {
  readonly board: Box;
  readonly figures: readonly Box[];
  readonly next: Box;
  readonly callouts: Box;
  readonly panel: Box;
}

export function layOut(game: GameView): Layout {
  const { previews, hold, spawnsAbove } = game;
  const figures = game.figures.length;
  const board = spawnsAbove ? OPEN_BOARD : BOARD;
  const hasHold = hold !== null;
  const top = hasHold ? 1 + HOLD.height : 1;
  // Three figures or five: either way their windows' height is odd, so that each can be centred.
  const height = 15 / figures;
  const stacked = Array.from({ length: figures }, (_, i) => ({
    ...HOLD,
    y: top + i * height,
    height,
  }));
  if (previews > 1 || hasHold) {
    return {
      board,
      figures: stacked,
      next: { x: 36, y: 1, width: 12, height: 16 },
      callouts: { x: 36, y: 17, width: 12, height: 6 },
      panel: { x: 48, y: 11, width: 30, height: 12 },
    };
  }
  const below = top + figures * height;
  return {
    board,
    figures: stacked,
    next: { x: 36, y: 1, width: 12, height: 10 },
    callouts: { ...HOLD, y: below, height: 23 - below },
    panel: { x: 36, y: 11, width: 42, height: 12 },
  };
}
