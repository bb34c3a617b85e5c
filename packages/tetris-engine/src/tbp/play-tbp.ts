import { checkOption } from "../errors/check.js";
import type { Game } from "../game.js";
import { place } from "../search/placements.js";
import type { Forfeit, TbpConnection } from "./dialogue.js";
import { checkBoardFits, TbpFrontEnd, type TbpTimes } from "./front-end.js";

/** The limits of {@link playTbp}. */
export interface TbpOptions extends TbpTimes {
  /** The most pieces to place. The default is no limit. */
  readonly maxPieces?: number;
}

/**
 * Lets an outside bot play a game, as the protocol's front end: from its `info` to our `quit`.
 * Pieces are placed without gravity. The bot's first move that the game's rules allow is played.
 * A listener may add garbage, which the bot is told of by a fresh `start`.
 *
 * @returns Null if the game ended or `maxPieces` was reached, and otherwise the bot's fault.
 * @throws {@link TetrisError} `invalid-option`, also if the field doesn't fit the protocol's board.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { playTbp, TbpBot, type TbpMessage } from "@x/tetris-engine/tbp";
 *
 * const bot = new TbpBot();
 * const answers = [bot.info];
 * const connection = {
 *   send(message: TbpMessage) {
 *     const answer = bot.receive(message);
 *     if (answer) answers.push(answer);
 *   },
 *   receive: async () => answers.shift(),
 * };
 * const game = new Game({ seed: 1, goal: { lines: 10 } });
 * console.log(await playTbp(game, connection), game.status()); // => null won
 * ```
 */
export async function playTbp(
  game: Game,
  connection: TbpConnection,
  options: TbpOptions = {},
): Promise<Forfeit | null> {
  checkOption.object(options, "options", ["maxPieces", "thinkMs", "timeLimitMs"]);
  const { maxPieces = Infinity, thinkMs, timeLimitMs } = options;
  let left = maxPieces === Infinity ? maxPieces : checkOption.integer(maxPieces, "maxPieces", 0);
  checkBoardFits(game);
  const bot = new TbpFrontEnd(connection, { thinkMs, timeLimitMs });
  try {
    let forfeit = await bot.greet(game);
    for (; !forfeit && left > 0; left--) {
      while (game.status() === "playing" && game.active() === null) game.tick();
      if (game.status() !== "playing") break;
      const choice = await bot.choose(game);
      if (choice.placement) place(game, choice.placement);
      forfeit = choice.forfeit;
    }
    return forfeit;
  } finally {
    await bot.quit();
  }
}
