import type { GameResult } from "@x/fish-player-api";
import { runGame } from "@x/fish-player-api/referee";
import { COLORS } from "@x/fish-tree";
import { failedPlayer } from "../failed-player.js";
import type { LoadedPlayer } from "../isolation/load-player.js";
import { logName } from "../wording.js";
import { fixtureOf, type MatchGame } from "./plan.js";

/** Plays one game of a match with fresh players. `bots` are in the order of the match's players. */
export async function playGame(
  { match, game }: MatchGame,
  bots: readonly Omit<LoadedPlayer, "close">[],
  signal?: AbortSignal,
): Promise<{ seating: number[]; result: GameResult }> {
  const { board, seats } = fixtureOf(match, game);
  const seating = seats.map(({ player }) => player);
  const players = await Promise.all(
    seats
      .map(async ({ player, seed }) => bots[player]!.create({ seed }))
      .map((made) => made.catch(failedPlayer)),
  );
  try {
    const result = await runGame({
      players,
      board,
      rules: match.rules,
      names: seating.map((player) => logName(bots[player]!.name)),
      timeLimitMs: match.timeLimitMs ?? Infinity,
      startupMs: seating.map((player) => bots[player]!.startupMs),
      // A bot left spinning after its ejection would take the others' thinking time.
      observers: [
        (event) => event.type === "eject" && players[COLORS.indexOf(event.color)]!.close?.(),
      ],
      signal,
    });
    return { seating, result };
  } finally {
    await Promise.all(players.map(async (player) => player.close?.()));
  }
}
