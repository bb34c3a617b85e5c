import { byName } from "./entries.js";
import { addPoints, NO_POINTS } from "./match.js";
import type { Match, TeamStanding } from "./types.js";

function ahead(a: TeamStanding, b: TeamStanding): number {
  return b.won - a.won || b.handicapPins - a.handicapPins || b.scratchPins - a.scratchPins;
}

export function openingStandings(teams: readonly string[]): TeamStanding[] {
  return teams.map((team) => ({ place: 1, team, ...NO_POINTS, scratchPins: 0, handicapPins: 0 }));
}

/** The standings after some more matches. */
export function standingsAfter(
  before: readonly TeamStanding[],
  matches: readonly Match[],
): TeamStanding[] {
  const rows = new Map(before.map((row) => [row.team, row]));
  for (const side of matches.flatMap(({ sides }) => sides)) {
    const row = rows.get(side.team) ?? openingStandings([side.team])[0]!;
    rows.set(side.team, {
      ...row,
      ...addPoints(row, side),
      scratchPins: row.scratchPins + side.series.scratch,
      handicapPins: row.handicapPins + side.series.total,
    });
  }
  const ranked = [...rows.values()].sort((a, b) => ahead(a, b) || byName(a.team, b.team));
  let place = 1;
  return ranked.map((row, index) => {
    if (index > 0 && ahead(ranked[index - 1]!, row) !== 0) place = index + 1;
    return { ...row, place };
  });
}
