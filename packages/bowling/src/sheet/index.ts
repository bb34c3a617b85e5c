/**
 * Score sheets as text and SVG, and whole reports as text, JSON, CSV or a printable page.
 *
 * @module sheet
 */
export type { SheetOptions } from "./caption.js";
export { drawLane } from "./lane.js";
export { gamesReport, leagueReport } from "./report.js";
export { drawSvg } from "./svg.js";
export { drawText } from "./text.js";
export type { ReportFormat } from "./writers/formats.js";
