/**
 * Reads the files that people keep games in: plain text in any notation, CSV, JSON and Excel
 * workbooks. The form is worked out from the content, and one bad row doesn't lose the rest.
 *
 * @module read
 */
export type { ReadOptions } from "./options.js";
export { readGameFile, readGames } from "./read.js";
export type { ReadGame, ReadResult, ReadWarning } from "./result.js";
