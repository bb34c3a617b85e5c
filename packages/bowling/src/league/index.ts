/**
 * Leagues: each bowler's figures, and a team league's schedule, points and standings. Start with
 * {@link leagueFigures} for averages and rates, or {@link scoreSeason} for a team league.
 *
 * @module league
 */
export { type BakerFigures, bakerFigures } from "./figures/baker.js";
export { type BowlerFigures, leagueFigures, type LeagueOptions } from "./figures/figures.js";
export type { BallFigures, LeaveRate, Rate } from "./figures/rates.js";
export { handicap, type HandicapOptions } from "./rules/handicap.js";
export type { LeagueRules, RosterBowler, RosterTeam } from "./rules/league-rules.js";
export { parseLeagueRules } from "./rules/parse-rules.js";
export {
  leagueSchedule,
  type Schedule,
  type ScheduledMatch,
  type ScheduledWeek,
} from "./schedule/schedule.js";
export { scoreSeason, type SeasonOptions } from "./season/season.js";
export type {
  BowlerLine,
  HighScore,
  HighScores,
  LineScore,
  Match,
  MatchSide,
  Points,
  Season,
  SeasonBowler,
  SeasonProblem,
  SeasonWeek,
  TeamHandicap,
  TeamScore,
  TeamStanding,
} from "./season/types.js";
