import type { GameResult } from "@x/fish-player-api";
import { COLORS } from "@x/fish-tree";
import * as v from "valibot";
import { wholeNumber } from "../options.js";
import { MAX_GAMES } from "./plan.js";

/** One finished game of a match. Players are indices into the plan's. */
export type GameRecord = v.InferOutput<ReturnType<typeof recordSchema>>;

export function recordSchema(playerCount: number) {
  const player = wholeNumber(0, playerCount - 1);
  return v.object({
    game: wholeNumber(0, MAX_GAMES - 1),
    /** The player in each seat. */
    seats: v.pipe(v.array(player), v.length(playerCount)),
    /** The fish of each player, or `null` if it was ejected. */
    scores: v.pipe(v.array(v.nullable(wholeNumber(0, 2 ** 32))), v.length(playerCount)),
    ejections: v.array(
      v.object({ player, call: v.string(), reason: v.string(), message: v.string() }),
    ),
  });
}

export function recordOf(game: number, seats: number[], result: GameResult): GameRecord {
  return {
    game,
    seats,
    scores: seats.map((_, player) => result.scores[COLORS[seats.indexOf(player)]!] ?? null),
    ejections: result.ejections.map(({ color, call, reason, message }) => ({
      player: seats[COLORS.indexOf(color)]!,
      call,
      reason,
      message,
    })),
  };
}
