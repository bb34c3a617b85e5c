import { Game } from "@x/tetris-engine";
import type { Bot } from "@x/tetris-engine/bot";
import { type Choices, gameOptions } from "../model/choices.js";
import type { GamePlayer } from "./spectator.js";

/** Ten keys a second, about a good player's pace. */
const FRAMES_PER_KEY = 6;
const FRAMES_PER_SOFT_DROP = 2;
const MAX_KEYS_AT_ONCE = 16;

export function demoPlayer(bot: Bot, choices: Choices, seed: number | undefined): GamePlayer {
  const game = new Game({ ...gameOptions(choices), seed });
  const { gravity } = game.rules;
  let wait = FRAMES_PER_KEY;

  function steer(): void {
    // Where a piece would fall a row between two keys, the bot steers it all at once.
    const hurried = (gravity[game.level] ?? 0) < FRAMES_PER_KEY;
    for (let keys = 0; keys < MAX_KEYS_AT_ONCE && (wait <= 0 || hurried); keys++) {
      const action = bot.nextAction(game);
      const isDrop = action === "softDrop" || action === "hardDrop";
      if (action === null || (isDrop && wait > 0)) return;
      game.act(action);
      wait = action === "softDrop" ? FRAMES_PER_SOFT_DROP : FRAMES_PER_KEY;
    }
  }

  return {
    game,
    choices,
    title: () => ["demo"],
    isOver: () => game.status() !== "playing",
    step() {
      wait--;
      steer();
      game.tick();
    },
    restart: () => game.reset(seed),
  };
}
