import { invalidOption } from "../../error.js";
import { type LeagueRules, rostersOf } from "../rules/league-rules.js";
import { parseLeagueRules } from "../rules/parse-rules.js";
import { roundRobin } from "./round-robin.js";

/** Who bowls on one pair of lanes. */
export interface ScheduledMatch {
  /** The pair, such as `3-4`. */
  readonly lanes: string;
  /** The team that starts on the left lane, then the other. A team with the bye is alone. */
  readonly teams: readonly string[];
}

/** One week of a schedule. */
export interface ScheduledWeek {
  /** The week, from 1. */
  readonly week: number;
  /** Whether teams meet by their places. Until those are known, they are `1st`, `2nd` and so on. */
  readonly positionRound: boolean;
  /** The matches, from the first pair of lanes on. */
  readonly matches: readonly ScheduledMatch[];
}

/** Who meets whom in each week, and where. It is plain JSON. */
export interface Schedule {
  /** The version of this format. */
  readonly version: 1;
  /** The rules that it was made from. */
  readonly rules: LeagueRules;
  /** The teams, in the order of their numbers. */
  readonly teams: readonly string[];
  /** Every week of the season. */
  readonly weeks: readonly ScheduledWeek[];
}

function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(isTeen ? undefined : ["th", "st", "nd", "rd"][place % 10]) ?? "th"}`;
}

/** Weeks of team numbers in which each team starts on the left about as often as on the right. */
function evenSides(weeks: readonly number[][]): number[][] {
  const leans = new Array<number>(weeks[0]!.length).fill(0);
  return weeks.map((week) =>
    pairsOf(week).flatMap(([a, b]) => {
      const [left, right] = leans[a!]! > leans[b!]! ? [b!, a!] : [a!, b!];
      leans[left]!++;
      leans[right]!--;
      return [left + 1, right + 1];
    }),
  );
}

function pairsOf<Team>(teams: readonly Team[]): Team[][] {
  return Array.from({ length: Math.ceil(teams.length / 2) }, (_, i) =>
    teams.slice(2 * i, 2 * i + 2),
  );
}

/** Gives any week of a league's schedule. A position round takes the teams, best first. */
export type Timetable = (week: number, ranked: readonly string[]) => ScheduledWeek;

/** `rules` have been checked, and name the teams. */
export function timetable(rules: LeagueRules): Timetable {
  const { positionRounds = [], firstLane = 1, pairings } = rules;
  const teams = rostersOf(rules).map(({ name }) => name);
  let cycle = pairings;
  const regularWeek = (round: number) => {
    cycle ??= evenSides(roundRobin(teams.length + (teams.length % 2)));
    const pairs = pairsOf(cycle[round % cycle.length]!);
    // Each time round, our own schedule moves a pair of lanes on, and the teams change sides.
    const turn = pairings ? 0 : Math.floor(round / cycle.length);
    return pairs.map((_, i) => {
      const pair = pairs.at((i - turn) % pairs.length)!;
      return (turn % 2 === 1 ? pair.toReversed() : pair).flatMap(
        (number) => teams[number - 1] ?? [],
      );
    });
  };
  return (week, ranked) => {
    const positionRound = positionRounds.includes(week);
    const skipped = new Set(positionRounds.filter((round) => round < week)).size;
    const pairs = positionRound ? pairsOf(ranked) : regularWeek(week - 1 - skipped);
    const lanesOf = (pair: number) => `${firstLane + 2 * pair}-${firstLane + 2 * pair + 1}`;
    return {
      week,
      positionRound,
      matches: pairs.map((pair, i) => ({ lanes: lanesOf(i), teams: pair })),
    };
  };
}

/**
 * A round robin on pairs of lanes, for the `teams` of a league's rules. Week 1 is 1–2, 3–4 and so
 * on, an odd team out has the bye, and the weeks repeat until the season is full.
 *
 * @throws A `BowlingError` if the rules are at fault, or name no teams.
 * @example
 * ```ts
 * import { leagueSchedule } from "@x/bowling/league";
 *
 * const { weeks } = leagueSchedule({ teams: ["Cats", "Owls", "Bees"], positionRounds: [4] });
 * console.log(weeks[0]?.matches.map(({ teams }) => teams)); // => [ [ 'Cats', 'Owls' ], [ 'Bees' ] ]
 * console.log(weeks[3]?.matches[0]?.teams); // => [ '1st', '2nd' ]
 * ```
 */
export function leagueSchedule(leagueRules: LeagueRules): Schedule {
  const rules = parseLeagueRules(leagueRules);
  const teams = rostersOf(rules).map(({ name }) => name);
  if (teams.length === 0) throw invalidOption("rules.teams", "the teams, or how many", undefined);
  const positionRounds = new Set(rules.positionRounds);
  const cycle = rules.pairings?.length ?? teams.length - 1 + (teams.length % 2);
  const length = rules.weeks ?? Math.max(cycle + positionRounds.size, ...positionRounds);
  const [weekOf, places] = [timetable(rules), teams.map((_, i) => ordinal(i + 1))];
  return {
    version: 1,
    rules,
    teams,
    weeks: Array.from({ length }, (_, i) => weekOf(i + 1, places)),
  };
}
