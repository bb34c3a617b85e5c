/**
 * Score sheets as text and SVG. Reports of games, a league's figures, its standings and its
 * schedule, as text, JSON, CSV or a printable page.
 *
 * @module sheet
 */
export type { SheetOptions } from "./caption.js";
export { drawLane } from "./lane.js";
export { gamesReport, leagueReport } from "./report.js";
export { blankSheet, scheduleReport } from "./schedule.js";
export { type StandingsOptions, standingsReport } from "./standings.js";
export { drawSvg } from "./svg.js";
export { drawText } from "./text.js";
export type { ReportFormat } from "./writers/formats.js";
