import type { GameResult } from "@x/fish-player-api";
import { type Observer, runGame } from "@x/fish-player-api/referee";
import { COLORS } from "@x/fish-tree";
import { failedPlayer } from "../failed-player.js";
import type { LoadedPlayer } from "../isolation/load-player.js";
import { logName } from "../wording.js";
import { fixtureOf, type MatchGame } from "./plan.js";

/** Makes a fresh player of each bot, in seating order, and gives what `runGame` needs of them. */
export async function seatBots(bots: readonly LoadedPlayer[], seeds: readonly number[]) {
  const players = await Promise.all(
    bots
      .map(async (bot, seat) => bot.create({ seed: seeds[seat]! }))
      .map((made) => made.catch(failedPlayer)),
  );
  // A bot left spinning after its ejection would take the others' thinking time.
  const stopEjected: Observer = (event) =>
    event.type === "eject" && players[COLORS.indexOf(event.color)]!.close?.();
  return {
    players,
    names: bots.map(({ name }) => logName(name)),
    startupMs: bots.map(({ startupMs }) => startupMs),
    observers: [stopEjected],
  };
}

/** Plays one game of a match. `bots` are in the order of the match's players. */
export async function playGame(
  { match, game }: MatchGame,
  bots: readonly LoadedPlayer[],
  signal?: AbortSignal,
): Promise<{ seating: number[]; result: GameResult }> {
  const { board, seats } = fixtureOf(match, game);
  const seating = seats.map(({ player }) => player);
  const seated = await seatBots(
    seating.map((player) => bots[player]!),
    seats.map(({ seed }) => seed),
  );
  const timeLimitMs = match.timeLimitMs ?? Infinity;
  try {
    const result = await runGame({ ...seated, board, rules: match.rules, timeLimitMs, signal });
    return { seating, result };
  } finally {
    await Promise.all(seated.players.map(async (player) => player.close?.()));
  }
}
