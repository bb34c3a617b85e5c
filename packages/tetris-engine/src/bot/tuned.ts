import type { BotOptions } from "./bot.js";

/**
 * A stronger and slower setting of {@link Bot}, which `tetris bot --tuned` uses. Its weights were
 * trained from {@link DEFAULT_WEIGHTS} by the cross-entropy method, on a low field with no preview.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { Bot, TUNED_BOT } from "@x/tetris-engine/bot";
 *
 * const game = new Game({ seed: 1, goal: { lines: 40 } });
 * new Bot(TUNED_BOT).play(game);
 * console.log(game.status()); // => won
 * ```
 */
export const TUNED_BOT: BotOptions = Object.freeze({
  // These are what tuner/survival.js prints last.
  weights: Object.freeze({
    landingHeight: -1.57,
    erodedCells: 2.44,
    rowTransitions: -2.73,
    columnTransitions: -2.07,
    holes: 1.48,
    wells: -2.6,
    holeDepth: -1.69,
    rowsWithHoles: -9.8,
    diversity: 1.27,
  }),
  lookahead: 1,
  breadth: 4,
  dangerRows: 4,
});
