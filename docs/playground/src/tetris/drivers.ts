import type { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import type { HeldKeys } from "./keys.js";

/** Plays one frame of a game. */
export type Driver = (game: Game) => void;

/** A piece takes the bot about this many inputs, and it wants them made within two rows. */
const INPUTS_PER_ROW = 4;

export const personDriver =
  (held: HeldKeys): Driver =>
  (game) =>
    game.tick(held.nextFrame());

/** A bot that makes its inputs one by one, and hurries when gravity would outrun it. */
export function botDriver(inputsPerSecond: () => number): Driver {
  const bot = new Bot();
  let due = 0;
  return (game) => {
    const { gravity, framesPerSecond } = game.rules;
    const framesPerRow = Math.max(1, gravity[game.level] ?? gravity.at(-1)!);
    due += Math.max(inputsPerSecond() / framesPerSecond, INPUTS_PER_ROW / framesPerRow);
    for (; due >= 1; due--) {
      const action = bot.nextAction(game);
      if (action) game.act(action);
    }
    game.tick();
  };
}
