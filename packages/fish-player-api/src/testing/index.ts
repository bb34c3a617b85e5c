/**
 * The conformance kit, which tells a bot's author exactly what is wrong with it.
 *
 * @module testing
 */
export { type CheckOptions, checkPlayer, type CheckReport, type Finding } from "./check-player.js";
export { formatReport, type ReportOptions } from "./format-report.js";
export type { ScenarioName } from "./scenarios.js";
