/**
 * Tetris for the terminal. Start with {@link playTetris}.
 *
 * @module index
 */
export type { KeyAction, KeyBindings } from "./model/bindings.js";
export type { GameMode } from "./model/choices.js";
export { readSettings, type TerminalOptions } from "./options.js";
export { playTetris } from "./play.js";
export { formatHighScores, readHighScores } from "./scores.js";
export type { HighScore, HighScoreTables } from "./model/high-scores.js";
export type { ColorMode, RuleSetSettings, TerminalSettings } from "./model/settings.js";
export type { TerminalIo } from "./terminal/terminal.js";
export { type DemoOptions, readAnyReplay, readReplay, watchDemo, watchReplay } from "./watch.js";
