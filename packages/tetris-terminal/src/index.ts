/**
 * Tetris for the terminal. Start with {@link playTetris}.
 *
 * @module index
 */
export type { KeyAction, KeyBindings } from "./game/bindings.js";
export type { GameMode } from "./game/choices.js";
export { readSettings, type TerminalOptions } from "./options.js";
export { playTetris } from "./play.js";
export { formatHighScores, readHighScores } from "./scores.js";
export type { HighScore, HighScoreTables } from "./storage/score-tables.js";
export type { RuleSetSettings, TerminalSettings } from "./storage/settings.js";
export type { ColorMode } from "./terminal/palette.js";
export type { TerminalIo } from "./terminal/terminal.js";
export { readReplay, watchDemo, watchReplay } from "./watch.js";
