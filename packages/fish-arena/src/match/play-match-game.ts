import type { GameResult } from "@x/fish-player-api";
import { MAX_GAMES, MAX_SEED } from "../games/plan.js";
import { playGame } from "../games/play-game.js";
import { loadBot, type LoadedPlayer } from "../isolation/load-player.js";
import * as option from "../options.js";
import { planOf, RUN } from "../runner/runner.js";
import type { MatchOptions } from "./run-match.js";

/** Which game {@link playMatchGame} plays. The other options are as the match had them. */
export interface MatchGameOptions extends Pick<
  MatchOptions,
  "players" | "board" | "rules" | "timeLimitMs" | "memoryMb" | "startupMs" | "signal"
> {
  /** The match's seed. */
  readonly seed: number;
  /** The game's number, from 0. */
  readonly game: number;
}

const MATCH_GAME = {
  players: option.twoToFourPlayers,
  seed: option.wholeNumber(0, MAX_SEED),
  game: option.wholeNumber(0, MAX_GAMES - 1),
  board: RUN.board,
  rules: RUN.rules,
  timeLimitMs: RUN.timeLimitMs,
  signal: RUN.signal,
  ...option.ISOLATION,
};

/**
 * Plays one game of a match again, on the same board and with the same seats and seeds. Players
 * that don't read the clock make the same moves.
 *
 * @throws {@link FishError} for bad options, or a bot that doesn't load.
 * @example
 * ```ts
 * import { playMatchGame } from "@x/fish-arena";
 *
 * const { log } = await playMatchGame({ players: ["greedy", "random"], seed: 1, game: 3 });
 * console.log(log.players[0]?.name); // => random
 * ```
 */
export async function playMatchGame(options: MatchGameOptions): Promise<GameResult> {
  const settings = option.checkOptions(MATCH_GAME, options);
  const { players, game } = settings;
  const roster = players.map((argument) => ({ argument }));
  const match = planOf(settings, roster);
  const bots: LoadedPlayer[] = [];
  try {
    for (const argument of players) bots.push(await loadBot(argument, settings));
    return (await playGame({ match, game }, bots, options.signal)).result;
  } finally {
    await Promise.all(bots.map((bot) => bot.close()));
  }
}
