/**
 * League figures: averages, handicaps, high games and series, and how often each bowler strikes,
 * spares and converts splits.
 *
 * @module league
 */
export { type BowlerFigures, leagueFigures, type LeagueOptions } from "./figures.js";
export { handicap, type HandicapOptions } from "./handicap.js";
export type { Rate } from "./rates.js";
