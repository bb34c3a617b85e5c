import type { TournamentGame } from "@x/fish-player-api/tournament";
import { COLORS } from "@x/fish-tree";
import { oneLine } from "../wording.js";
import { labelPlayers } from "../label-players.js";
import type { ServeResult } from "./serve-tournament.js";

/**
 * A tournament's result as text: each game's scores, with its winners starred, then who failed and
 * who won. Players who share a name are told apart by their place in the sign-up order.
 *
 * @example
 * ```ts
 * import { formatTournament, serveTournament } from "@x/fish-arena";
 *
 * const players = ["greedy", "random", "random"];
 * console.log(formatTournament(await serveTournament({ port: 0, maxClients: 0, players })));
 * ```
 */
export function formatTournament({ names, seed, rounds, failures, winners }: ServeResult): string {
  const labels = labelPlayers(names).map(oneLine);
  const describeGame = ({ players, result }: TournamentGame) =>
    players
      .map((player, seat) => {
        const color = COLORS[seat]!;
        const star = result.winners.includes(color) ? "*" : "";
        return `${labels[player]!} ${result.scores[color] ?? "ejected"}${star}`;
      })
      .join(", ");
  const section = (title: string, lines: string[]) =>
    lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`)];
  const faults = failures.map(({ player, call, reason, message }) =>
    oneLine(`${labels[player]!}: ${call}, ${reason}: ${message}`),
  );
  return [
    `${names.length} ${names.length === 1 ? "player" : "players"}, seed ${seed}`,
    ...rounds.flatMap((games, round) => section(`Round ${round + 1}`, games.map(describeGame))),
    ...section("Failures", faults),
    `Winners: ${winners.map((player) => labels[player]).join(", ") || "none"}`,
  ].join("\n");
}
