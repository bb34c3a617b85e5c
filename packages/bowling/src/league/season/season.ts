import { invalidOption, isObject, isWhole } from "../../error.js";
import { type GameRecord, tidy } from "../../record.js";
import { type LeagueRules, rostersOf, withDefaults } from "../rules/league-rules.js";
import { parseLeagueRules } from "../rules/parse-rules.js";
import { timetable } from "../schedule/schedule.js";
import { Averages } from "./averages.js";
import { byName, commonest, entriesOf } from "./entries.js";
import { Bests } from "./high-scores.js";
import { hasTurnedOut, lineUpsOf, usualShape } from "./line-ups.js";
import { idleBye, scoreMatch } from "./match.js";
import { pairUp } from "./pairings.js";
import { changingAverages, missingTeams, unknownTerms, unlistedNames } from "./problems.js";
import { openingStandings, standingsAfter } from "./standings.js";
import type { Season, SeasonBowler, SeasonWeek, TeamStanding } from "./types.js";

/** How much of a season to score. */
export interface SeasonOptions {
  /** The last week to count. The default is the last that was bowled. */
  readonly week?: number;
}

function lastWeekOf(options: SeasonOptions): number {
  const given: unknown = options;
  if (!isObject(given)) throw invalidOption("options", "an object", options);
  const { week = 9999 } = options;
  if (isWhole(week, 0, 9999)) return week;
  throw invalidOption("week", "a whole number from 0 to 9999", week);
}

function bowlerTable(
  averages: Averages,
  bests: Bests,
  teams: readonly TeamStanding[],
): SeasonBowler[] {
  const places = new Map(teams.map(({ team }, index) => [team, index]));
  const placeOf = ({ team }: SeasonBowler) => places.get(team ?? "") ?? teams.length;
  return Array.from(averages.next(), ([key, bowler]) => ({
    ...bowler,
    highGame: bests.of(key, "scratchGame"),
    highSeries: bests.of(key, "scratchSeries"),
  })).sort(
    (a, b) =>
      placeOf(a) - placeOf(b) ||
      (b.average ?? 0) - (a.average ?? 0) ||
      byName(a.bowler ?? "", b.bowler ?? "") ||
      b.pins - a.pins,
  );
}

/**
 * Scores a team league from its first week on: averages, handicaps, each match's points, the
 * standings and the high scores. Nothing is kept between calls, so correcting an early record
 * corrects all that follows from it. What the records leave open is in `problems`.
 *
 * @throws A `BowlingError` if a record or a rule is at fault, no record has a team, or the
 * weeks can't be put in order.
 * @example
 * ```ts
 * import { scoreSeason } from "@x/bowling/league";
 *
 * const records = [
 *   { week: 1, team: "Cats", opponent: "Owls", bowler: "Red", enteringAverage: 180, recordedTotal: 175 },
 *   { week: 1, team: "Owls", opponent: "Cats", bowler: "Blue", enteringAverage: 140, recordedTotal: 150 },
 * ];
 * const [first] = scoreSeason(records, { basis: 200, percent: 90 }).teams;
 * console.log(first?.team, first?.won, first?.handicapPins); // => Owls 2 204
 * ```
 */
export function scoreSeason(
  records: readonly GameRecord[],
  leagueRules: LeagueRules = {},
  options: SeasonOptions = {},
): Season {
  const given = parseLeagueRules(leagueRules);
  const lastWeek = lastWeekOf(options);
  const { weeks: entries, teamNamed, keyOf, problems } = entriesOf(records, given);
  const lineUps = entries.map((week) => lineUpsOf(week, teamNamed));
  const rules = withDefaults(given, entries.length > 0 ? usualShape(lineUps.flat()) : undefined);

  const averages = new Averages(rules);
  const rosters = rostersOf(rules).map(({ name, bowlers }) => ({ name: tidy(name), bowlers }));
  for (const { name: team, bowlers } of rosters) {
    for (const bowler of bowlers)
      averages.enrol(keyOf({ bowler: bowler.name, team }), team, bowler);
  }
  const listed = rosters.map(({ name }) => name);
  const [teamBests, bowlerBests] = [new Bests(rules.seriesLength), new Bests(rules.seriesLength)];
  let teams = openingStandings(listed);
  const halves: TeamStanding[][] = [];

  const weekOf = listed.length > 0 ? timetable({ ...rules, teams: rosters }) : undefined;
  // A position round goes by the half in play, or by the one just ended if it opens the second.
  const scheduled = (week: number) => {
    const ranked = (halves.at(-1) ?? teams)
      .map(({ team }) => team)
      .filter((team) => listed.includes(team));
    return week >= 1 && week <= (rules.weeks ?? week) ? weekOf?.(week, ranked) : undefined;
  };

  const weeks: SeasonWeek[] = [];
  for (const [index, night] of entries.entries()) {
    const { week } = night[0]!;
    if (week > lastWeek) break;
    const plan = scheduled(week);
    const present = lineUps[index]!.filter((lineUp) => hasTurnedOut(lineUp, rules.teamSize));
    const scored = averages.during(night, () =>
      pairUp(present, plan).map((pairing) =>
        scoreMatch(pairing, averages, rules, given.seriesLength !== undefined),
      ),
    );
    const matches = scored.map(({ match }) => match);
    const bye = plan?.matches.find((match) => match.teams.length === 1);
    if (bye && rules.unopposed === "win" && !present.some(({ team }) => team === bye.teams[0])) {
      matches.push(idleBye(week, bye.teams[0]!, bye.lanes, rules));
    }
    for (const { match, lines, problems: more } of scored) {
      for (const side of match.sides) teamBests.addTeam(side, week);
      for (const [key, line] of lines) bowlerBests.addBowler(key, line, week);
      problems.push(...more);
    }
    teams = standingsAfter(teams, matches);
    if (rules.secondHalf !== undefined) {
      const half = Number(week >= rules.secondHalf);
      while (halves.length <= half)
        halves.push(openingStandings(teams.map(({ team }) => team).sort(byName)));
      halves[half] = standingsAfter(halves[half]!, matches);
    }
    const dates = night
      .map(({ record }) => record.date ?? "")
      .filter((text) => /\d\D+\d/.test(text));
    weeks.push({ week, date: commonest(dates, byName) ?? null, matches, teams });
  }

  const names = teams.map(({ team }) => team);
  const bowlers = bowlerTable(averages, bowlerBests, teams);
  return {
    version: 1,
    rules,
    teams,
    halves,
    weeks,
    bowlers,
    teamHandicaps: averages.nextForTeams(names),
    teamHighs: teamBests.highScores(),
    bowlerHighs: bowlerBests.highScores(),
    nextWeek: scheduled((weeks.at(-1)?.week ?? 0) + 1) ?? null,
    problems: [
      ...problems,
      ...missingTeams(weeks, names.toSorted(byName)),
      ...unlistedNames(rules, names, bowlers),
      ...changingAverages(averages),
      ...unknownTerms(given, weeks, averages),
    ],
  };
}
