// What shows only over a whole season. A match's own problems come from scoring it.
import { nameKey, tidy } from "../../record.js";
import { type LeagueRules, rostersOf } from "../rules/league-rules.js";
import type { Averages } from "./averages.js";
import { byName, groupBy } from "./entries.js";
import type { SeasonBowler, SeasonProblem, SeasonWeek } from "./types.js";

/** One team out, while all the others met, had the bye. Any other team with no scores is named. */
export function missingTeams(
  weeks: readonly SeasonWeek[],
  teams: readonly string[],
): SeasonProblem[] {
  const gaps = weeks.flatMap(({ week, matches }) => {
    const present = new Set(matches.flatMap(({ sides }) => sides.map(({ team }) => team)));
    const missing = teams.filter((team) => !present.has(team));
    const isBye = missing.length === 1 && matches.every(({ sides }) => sides.length === 2);
    return isBye ? [] : missing.map((team) => ({ team, week }));
  });
  return Array.from(
    groupBy(gaps, ({ team }) => team),
    ([team, own]) => {
      const listed = `${own.length === 1 ? "week" : "weeks"} ${own.map(({ week }) => week).join(", ")}`;
      return { code: "no-scores", message: `${team} has no scores in ${listed}`, team };
    },
  );
}

/** A misspelt name would otherwise start a new team, or a new average, without a word. */
export function unlistedNames(
  rules: LeagueRules,
  teams: readonly string[],
  bowlers: readonly SeasonBowler[],
): SeasonProblem[] {
  const rosters = new Map(rostersOf(rules).map(({ name, bowlers }) => [tidy(name), bowlers]));
  const listed = new Set([...rosters.values()].flat().map(({ name }) => nameKey(name)));
  const problems: SeasonProblem[] = [];
  for (const team of rosters.size === 0 ? [] : teams.filter((name) => !rosters.has(name))) {
    const message = `${team} is not one of the teams in the league's rules`;
    problems.push({ code: "mismatch", message, team });
  }
  for (const { bowler, team } of bowlers) {
    if (!bowler || !team || !rosters.get(team)?.length || listed.has(nameKey(bowler))) continue;
    const message = `${bowler} is not on the roster of ${team}; mend the name, mark it (sub), or add it there`;
    problems.push({ code: "mismatch", message, team });
  }
  return problems;
}

export function changingAverages({ changing }: Averages): SeasonProblem[] {
  const [first, ...others] = [...changing].sort(byName);
  if (first === undefined) return [];
  const whose = others.length === 0 ? first : `${first} and ${others.length} more`;
  const message = `the entering average changes from row to row for ${whose}; only one given before the bowler's first game is used`;
  return [{ code: "mismatch", message }];
}

/** A sheet's own handicaps stand, but next week's are worked out, by terms that nobody chose. */
export function unknownTerms(
  given: LeagueRules,
  weeks: readonly SeasonWeek[],
  averages: Averages,
): SeasonProblem[] {
  if ((given.basis ?? given.percent ?? given.teamBasis) !== undefined) return [];
  const lines =
    weeks.at(-1)?.matches.flatMap(({ sides }) => sides.flatMap(({ bowlers }) => bowlers)) ?? [];
  const differs = lines.some(({ average, games }) =>
    games.some((game) => game && average !== null && game.handicap !== averages.handicap(average)),
  );
  const message =
    "the sheet's handicaps stand, but they aren't the default 90% of 220 that next week's come from; give the league's basis and percent";
  return differs ? [{ code: "mismatch", message }] : [];
}
