import type { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";

const INPUTS_PER_SECOND = 16;
/** A piece takes the bot about this many inputs, and it wants them made within two rows. */
const INPUTS_PER_ROW = 4;

/**
 * The bot at the controls of a game. Returns the function that plays one of the page's frames.
 * Gravity sets a floor to the bot's pace, so `speed` scales the game's whole clock instead.
 */
export function autoplay(game: Game, speed: () => number): () => void {
  const bot = new Bot();
  const { gravity, framesPerSecond } = game.rules;
  let [inputsDue, framesDue] = [0, 0];

  // It makes its inputs one by one, and hurries when gravity would outrun it.
  function playFrame(): void {
    const framesPerRow = Math.max(1, gravity[game.level] ?? gravity.at(-1)!);
    inputsDue += Math.max(INPUTS_PER_SECOND / framesPerSecond, INPUTS_PER_ROW / framesPerRow);
    for (; inputsDue >= 1; inputsDue--) {
      const action = bot.nextAction(game);
      if (action) game.act(action);
    }
    game.tick();
  }

  return () => {
    for (framesDue += speed(); framesDue >= 1; framesDue--) playFrame();
  };
}
