/**
 * Reads the files that people keep games in: plain text in any notation, CSV, JSON and Excel
 * workbooks. Every row that isn't empty becomes a game, an error or a reported skip.
 *
 * @module read
 */
export type { ReadOptions } from "./contract/options.js";
export type {
  FileReading,
  ReadGame,
  ReadResult,
  ReadTable,
  ReadWarning,
} from "./contract/result.js";
export { explainReading } from "./explain.js";
export { readGameFile, readGames } from "./read.js";
