import type { HandicapOptions } from "./handicap.js";

/** A bowler on a team's roster. */
export interface RosterBowler {
  /** The name, as the score sheet has it. */
  readonly name: string;
  /** The entering average, if the score sheet gives none. */
  readonly average?: number;
}

/** A team with its roster. */
export interface RosterTeam {
  /** The name, as the score sheet has it. */
  readonly name: string;
  /** The regular bowlers, in the order that they bowl. */
  readonly bowlers: readonly (string | RosterBowler)[];
}

/** A team league's by-laws, as plain JSON. Every field may be left out. */
export interface LeagueRules extends HandicapOptions {
  /** The version of this format. */
  readonly version?: 1;
  /** The title of the league's pages. */
  readonly name?: string;
  /** The games in a match. The default is the commonest number in the records. */
  readonly seriesLength?: number;
  /** The bowlers in a line-up. The default is the commonest number in the records. */
  readonly teamSize?: number;
  /** With fewer bowlers present, a team forfeits. The default is half a line-up, rounded up. */
  readonly minBowlers?: number;
  /** Gives each team one handicap, from the sum of its averages. `maxHandicap` then caps that. */
  readonly teamBasis?: number;
  /** An entering average holds until this many games are bowled. The default is 9. */
  readonly enteringGames?: number;
  /** The pins taken off an absent bowler's average to make the blind score. The default is 10. */
  readonly blindDeduction?: number;
  /** The percentage taken off instead of `blindDeduction`. */
  readonly blindPercent?: number;
  /** What an empty place scores. The default is 120. */
  readonly vacancyScore?: number;
  /** Whether a team must `earn` the points of a bye or a forfeit, the default, or will `win` them. */
  readonly unopposed?: "earn" | "win";
  /** A point is earned by bowling the average less this many pins a bowler. The default is 10. */
  readonly earnDeduction?: number;
  /** The points for each game. The default is 1. */
  readonly gamePoints?: number;
  /** The points for the series. The default is 1. */
  readonly seriesPoints?: number;
  /** The points for each game between the two bowlers in one position. The default is 0. */
  readonly bowlerGamePoints?: number;
  /** The points for the series between them. The default is 0. */
  readonly bowlerSeriesPoints?: number;
  /** The first week of the second half, if the season is scored in halves. */
  readonly secondHalf?: number;
  /** How to read a date such as 2/9/2025, where the records have no week numbers. */
  readonly dateOrder?: "month-first" | "day-first";
  /** The teams in the order of their numbers, or how many there are. This makes a schedule. */
  readonly teams?: number | readonly (string | RosterTeam)[];
  /** The weeks in the season. The default is one round robin and the position rounds. */
  readonly weeks?: number;
  /** The weeks in which first plays second, third plays fourth, and so on. */
  readonly positionRounds?: readonly number[];
  /** The first lane that the league uses. The default is 1. */
  readonly firstLane?: number;
  /**
   * The league's own schedule, in place of the round robin. Each week lists the teams' numbers
   * from the first lane on, with 0 for the bye. The weeks repeat, and skip the position rounds.
   */
  readonly pairings?: readonly (readonly number[])[];
}

const DEFAULTS = {
  basis: 220,
  percent: 90,
  negative: false,
  enteringGames: 9,
  blindDeduction: 10,
  vacancyScore: 120,
  unopposed: "earn",
  earnDeduction: 10,
  gamePoints: 1,
  seriesPoints: 1,
  bowlerGamePoints: 0,
  bowlerSeriesPoints: 0,
} satisfies LeagueRules;

/** Rules with the defaults filled in, including those that a season's records decide. */
export type FullRules = LeagueRules &
  Required<Pick<LeagueRules, keyof typeof DEFAULTS | "seriesLength" | "teamSize" | "minBowlers">>;

/** `usual` is what the records show. Before there are any, a team is as big as the longest roster. */
export function withDefaults(
  rules: LeagueRules,
  usual = {
    seriesLength: 3,
    teamSize: Math.max(0, ...rostersOf(rules).map(({ bowlers }) => bowlers.length)) || 4,
  },
): FullRules {
  const minBowlers = Math.ceil((rules.teamSize ?? usual.teamSize) / 2);
  return { ...DEFAULTS, ...usual, minBowlers, ...rules };
}

export function rostersOf({
  teams = [],
}: LeagueRules): { name: string; bowlers: RosterBowler[] }[] {
  const listed =
    typeof teams === "number" ? Array.from({ length: teams }, (_, i) => `Team ${i + 1}`) : teams;
  return listed.map((team) => {
    const { name, bowlers } = typeof team === "string" ? { name: team, bowlers: [] } : team;
    return { name, bowlers: bowlers.map((one) => (typeof one === "string" ? { name: one } : one)) };
  });
}
