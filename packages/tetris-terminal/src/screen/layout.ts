import type { Box } from "./cells.js";
import type { GameView } from "./view.js";

export const SCREEN: Box = { x: 0, y: 0, width: 80, height: 24 };
export const BOARD: Box = { x: 14, y: 1, width: 22, height: 22 };
export const HOLD: Box = { x: 2, y: 1, width: 12, height: 7 };
export const CONTROLS: Box = { x: 48, y: 1, width: 30, height: 10 };

/** The windows whose places depend on the rules. The board and the controls never move. */
interface Layout {
  readonly figures: readonly Box[];
  readonly next: Box;
  readonly callouts: Box;
  readonly highscores: Box;
}

export function layOut({ previews, hold, figures: { length: figures } }: GameView): Layout {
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
      figures: stacked,
      next: { x: 36, y: 1, width: 12, height: 16 },
      callouts: { x: 36, y: 17, width: 12, height: 6 },
      highscores: { x: 48, y: 11, width: 30, height: 12 },
    };
  }
  const below = top + figures * height;
  return {
    figures: stacked,
    next: { x: 36, y: 1, width: 12, height: 10 },
    callouts: { ...HOLD, y: below, height: 23 - below },
    highscores: { x: 36, y: 11, width: 42, height: 12 },
  };
}
