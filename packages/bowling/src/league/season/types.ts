// What a scored season holds. All of it is plain JSON.
import type { LeagueRules } from "../rules/league-rules.js";
import type { ScheduledWeek } from "../schedule/schedule.js";

/** What became of the points that a team bowled for. The four add up to all that were at stake. */
export interface Points {
  /** The points that the team took. A tie gives half. */
  readonly won: number;
  /** The points that the opponent took, or that the team forfeited. */
  readonly lost: number;
  /** The points of a bye or an opponent's forfeit that the team didn't bowl well enough for. */
  readonly unearned: number;
  /** The points that can't be given until one of the season's `problems` is mended. */
  readonly undecided: number;
}

/** One game of a bowler's line in a match. */
export interface LineScore {
  /** The scratch score, or null for a blind who has no average. */
  readonly pins: number | null;
  /** The bowler's handicap for this game, or null if it can't be worked out. */
  readonly handicap: number | null;
  /** Why it is no regular bowler's own game, if it isn't. */
  readonly status?: "blind" | "vacant" | "substitute" | "baker";
}

/** One bowler's line in a match. */
export interface BowlerLine {
  /** The name, or null for a vacancy or a score of the whole team. */
  readonly bowler: string | null;
  /** The average that counted that night, or null if there is none. */
  readonly average: number | null;
  /** Each game of the match, with null for one that the bowler had no part in. */
  readonly games: readonly (LineScore | null)[];
  /** The points won from the bowler opposite. They are in the team's too. */
  readonly won: number;
}

/** A team's game or series. */
export interface TeamScore {
  /** The pins without handicap, blind and vacant scores included. A forfeited game has none. */
  readonly scratch: number;
  /** The team's handicap. */
  readonly handicap: number;
  /** Both together. */
  readonly total: number;
  /** An `incomplete` score lacks something that one of the season's `problems` names. */
  readonly status: "complete" | "forfeit" | "incomplete";
  /** The points that it won, apart from the bowlers' own. */
  readonly won: number;
}

/** One team's half of a match's recap. */
export interface MatchSide extends Points {
  /** The team's name. */
  readonly team: string;
  /** The line-up, in order. */
  readonly bowlers: readonly BowlerLine[];
  /** Each game. */
  readonly games: readonly TeamScore[];
  /** The games added up. It is forfeited if any of them is. */
  readonly series: TeamScore;
}

/** The recap of a match. */
export interface Match {
  /** The week. */
  readonly week: number;
  /** The pair of lanes, if it is known. */
  readonly lanes: string | null;
  /** Whether the one team had the bye. */
  readonly bye: boolean;
  /** All the points at stake. */
  readonly points: number;
  /** Two teams, or one that had the bye or no opponent. */
  readonly sides: readonly MatchSide[];
}

/** A team's row of the standings. */
export interface TeamStanding extends Points {
  /** From 1, by points won, then pins with handicap, then without. Equal teams share a place. */
  readonly place: number;
  /** The team's name. */
  readonly team: string;
  /** All pins without handicap, blind and vacant scores included. */
  readonly scratchPins: number;
  /** The same with handicap. */
  readonly handicapPins: number;
}

/** One week of a season. */
export interface SeasonWeek {
  /** The week. */
  readonly week: number;
  /** Its date as written, if the records give one. */
  readonly date: string | null;
  /** Each match's recap. */
  readonly matches: readonly Match[];
  /** The standings of the season up to and including this week. */
  readonly teams: readonly TeamStanding[];
}

/** A bowler's season so far, and the handicap that comes of it. */
export interface SeasonBowler {
  /** The name, or null where a team's scores name no bowler. */
  readonly bowler: string | null;
  /** The team last bowled for, or null for one who has only been a substitute. */
  readonly team: string | null;
  /** The games bowled. */
  readonly games: number;
  /** Their scratch pins. */
  readonly pins: number;
  /** The average for next week: the entering average while that holds. Null if there is none. */
  readonly average: number | null;
  /** Whether that is the entering average. */
  readonly entering: boolean;
  /** The handicap for next week. */
  readonly handicap: number | null;
  /** The best scratch game. */
  readonly highGame: number | null;
  /** The best scratch series. */
  readonly highSeries: number | null;
}

/** A team's handicap for next week, if its latest regular bowlers bowl. */
export interface TeamHandicap {
  /** The team's name. */
  readonly team: string;
  /** The sum of their averages, or null if one has none. An empty place counts as a vacancy. */
  readonly average: number | null;
  /** The team's handicap for each game. */
  readonly handicap: number | null;
}

/** One of the season's best scores. */
export interface HighScore {
  /** The bowler or the team. */
  readonly name: string;
  /** The score. */
  readonly pins: number;
  /** The week that it was first bowled in. */
  readonly week: number;
}

/** The best three of each kind, with any that tie for third. Each bowler or team is listed once. */
export interface HighScores {
  /** Games without handicap. */
  readonly scratchGame: readonly HighScore[];
  /** Series without handicap. */
  readonly scratchSeries: readonly HighScore[];
  /** Games with handicap. */
  readonly handicapGame: readonly HighScore[];
  /** Series with handicap. */
  readonly handicapSeries: readonly HighScore[];
}

/** Something in the records that a secretary has to look at. */
export interface SeasonProblem {
  /**
   * - `no-opponent`: nothing says whom a team met, or that team has no scores.
   * - `no-scores`: a team has no scores in some weeks.
   * - `short-line-up`: a game has too few bowlers, and no blind or vacancy for the rest.
   * - `long-line-up`: a game has too many bowlers, or one twice.
   * - `no-average`: a blind score, a handicap or a score to earn points by needs an average.
   * - `left-out`: games have no team or no week, or are unfinished.
   * - `mismatch`: a team or a regular bowler isn't in the rules, an entering average changes, or
   *   the rules give no terms for the sheet's handicaps.
   */
  readonly code:
    | "no-opponent"
    | "no-scores"
    | "short-line-up"
    | "long-line-up"
    | "no-average"
    | "left-out"
    | "mismatch";
  /** The place, then the cause and the cure. */
  readonly message: string;
  /** The week, if it is about one. */
  readonly week?: number;
  /** The team, if it is about one. */
  readonly team?: string;
}

/** A team league, as it stands after some week. */
export interface Season {
  /** The version of this format. */
  readonly version: 1;
  /** The rules that were used, with the defaults filled in. */
  readonly rules: LeagueRules;
  /** The standings of the whole season, best first. */
  readonly teams: readonly TeamStanding[];
  /** The standings of each half that has begun. It is empty unless the rules have `secondHalf`. */
  readonly halves: readonly (readonly TeamStanding[])[];
  /** Each week that has been bowled. */
  readonly weeks: readonly SeasonWeek[];
  /** Every bowler, team by team, and then the substitutes. */
  readonly bowlers: readonly SeasonBowler[];
  /** The teams' handicaps for next week, in the order of the standings. */
  readonly teamHandicaps: readonly TeamHandicap[];
  /** The teams' best scores. */
  readonly teamHighs: HighScores;
  /** The bowlers' best scores. */
  readonly bowlerHighs: HighScores;
  /** Next week's matches, or null if the rules name no teams or the season is over. */
  readonly nextWeek: ScheduledWeek | null;
  /** What the records leave open. Points that depend on it are `undecided`. */
  readonly problems: readonly SeasonProblem[];
}
