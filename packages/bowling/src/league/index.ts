/**
 * League figures: averages, handicaps, high games and series, and how often each bowler strikes,
 * spares and converts each leave.
 *
 * @module league
 */
export { type BakerFigures, bakerFigures } from "./figures/baker.js";
export { type BowlerFigures, leagueFigures, type LeagueOptions } from "./figures/figures.js";
export type { BallFigures, LeaveRate, Rate } from "./figures/rates.js";
export { handicap, type HandicapOptions } from "./rules/handicap.js";
