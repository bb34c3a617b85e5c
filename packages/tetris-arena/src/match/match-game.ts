import type { Game } from "@x/tetris-engine";
import { place } from "@x/tetris-engine/search";
import type { BotChoice, Forfeit } from "@x/tetris-engine/tbp";
import type { Versus } from "@x/tetris-engine/versus";

/** How one game of a match went. Players are counted from 0, in the order they were given. */
export interface MatchGame {
  /** The seed of its pieces and its garbage. */
  readonly seed: number;
  /** The player who moved first. */
  readonly first: number;
  /** The player who won, or null for a draw. */
  readonly winner: number | null;
  /** Whether a player topped out, both reached `maxPieces`, or an outside bot forfeited. */
  readonly ending: "top-out" | "capped" | "forfeit";
  /** What the loser did wrong, if anything. */
  readonly forfeit: Forfeit | null;
  /** The pieces that each player placed. */
  readonly pieces: readonly number[];
  /** The rows of attack that each made, before cancelling. */
  readonly attack: readonly number[];
  /** The path of its replay, if one was asked for. */
  readonly replay?: string;
}

export type Chooser = (game: Game, incoming: number) => Promise<BotChoice>;

/** Plays a game out, a piece each in turn. Each player has the seat of their number. */
export async function playMatchGame(
  versus: Versus,
  players: readonly Chooser[],
  first: number,
  maxPieces: number,
): Promise<MatchGame> {
  const resultOf = (
    winner: number | null,
    ending: MatchGame["ending"],
    forfeit: Forfeit | null,
  ) => {
    const stats = players.map((_, seat) => versus.stats(seat));
    const [pieces, attack] = [stats.map((it) => it.pieces), stats.map((it) => it.attack)];
    return { seed: versus.seed, first, winner, ending, forfeit, pieces, attack };
  };
  for (let turn = 0; turn < 2 * maxPieces && versus.winner() === null; turn++) {
    const seat = (first + turn) % 2;
    const game = versus.games[seat]!;
    const { placement, forfeit } = await players[seat]!(game, versus.incoming(seat));
    if (forfeit) return resultOf(1 - seat, "forfeit", forfeit);
    place(game, placement!);
  }
  const winner = versus.winner();
  if (winner === null) return resultOf(null, "capped", null);
  return resultOf(winner === "draw" ? null : winner, "top-out", null);
}
