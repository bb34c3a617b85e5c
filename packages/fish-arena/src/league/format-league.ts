import { leagueNotes } from "../report/league.js";
import type { LeagueResult, LeagueStanding } from "../standings/league-table.js";
import { textTable } from "../text-table.js";
import { oneLine, signed } from "../wording.js";

const HEADINGS = [
  "Rank",
  "Player",
  "Wins",
  "Draws",
  "Losses",
  "Ejections",
  "Rating",
  "95% interval",
];

function cells(standing: LeagueStanding): string[] {
  const { rank, name, wins, draws, losses, ejections, rating, low, high, broken } = standing;
  const figures =
    rating === null
      ? [broken === null ? "-" : "broken", ""]
      : [signed(rating), `${signed(low!)} to ${signed(high!)}`];
  return [String(rank), oneLine(name), ...[wins, draws, losses, ejections].map(String), ...figures];
}

function faultLines({ name, broken, firstEjection, ejectionCommand }: LeagueStanding): string[] {
  return [
    ...(broken === null ? [] : [`${name} is broken: ${broken}`]),
    ...(firstEjection === null ? [] : [`${name} was first ejected in ${firstEjection}`]),
    ...(ejectionCommand === null ? [] : [`  To see it: ${ejectionCommand}`]),
  ];
}

/**
 * A league's standings as a table, with what they leave out and why bots were ejected.
 *
 * @example
 * ```ts
 * import { formatLeague, runLeague } from "@x/fish-arena";
 *
 * console.log(formatLeague(await runLeague({ players: ["greedy", "random", "random"], games: 4 })));
 * ```
 */
export function formatLeague(result: LeagueResult): string {
  const { standings } = result;
  const notes = [...leagueNotes(result), ...standings.flatMap(faultLines)].map(oneLine);
  return [...textTable([HEADINGS, ...standings.map(cells)], 1), "", ...notes].join("\n");
}
