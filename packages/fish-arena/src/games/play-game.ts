import { runGame } from "@x/fish-player-api/referee";
import { COLORS } from "@x/fish-tree";
import { failedPlayer } from "../failed-player.js";
import type { LoadedPlayer } from "../isolation/load-player.js";
import { type GameRecord, recordOf } from "./game-record.js";
import { fixtureOf, type Plan } from "./plan.js";

/** Plays one game of a match with fresh players. `bots` are in the plan's order. */
export async function playGame(
  plan: Plan,
  game: number,
  bots: readonly LoadedPlayer[],
  signal: AbortSignal,
): Promise<GameRecord> {
  const { board, seats } = fixtureOf(plan, game);
  const players = await Promise.all(
    seats.map(({ player, seed }) =>
      Promise.resolve(bots[player]!.create({ seed })).then(undefined, failedPlayer),
    ),
  );
  try {
    const result = await runGame({
      players,
      board,
      timeLimitMs: plan.timeLimitMs ?? Infinity,
      startupMs: seats.map(({ player }) => bots[player]!.startupMs),
      // A bot left spinning after its ejection would take the others' thinking time.
      observers: [
        (event) => event.type === "eject" && players[COLORS.indexOf(event.color)]!.close?.(),
      ],
      signal,
    });
    const seating = seats.map(({ player }) => player);
    return recordOf(game, seating, result);
  } finally {
    await Promise.all(players.map(async (player) => player.close?.()));
  }
}
