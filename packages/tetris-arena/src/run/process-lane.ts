import { Game, type Rules } from "@x/tetris-engine";
import { playTbp, type TbpOptions } from "@x/tetris-engine/tbp";
import { BotProcess } from "../outside/bot-process.js";
import { type Lane, resultOf } from "./lane.js";

/** An outside bot, in a fresh process for each game, so that no game depends on an earlier one. */
export function processLane(command: string, rules: Rules, options: TbpOptions): Lane {
  let current: BotProcess | undefined;
  return {
    async play(seed, onLines) {
      const game = new Game({ rules, seed });
      game.on("clear", () => onLines(game.lines));
      const bot = (current = new BotProcess(command));
      const forfeit = await playTbp(game, bot, options);
      if (!forfeit) await bot.finish();
      await bot.kill();
      return resultOf(game, forfeit);
    },
    async close() {
      await current?.kill();
    },
  };
}
