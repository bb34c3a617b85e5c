/**
 * Tetris for the terminal. Start with {@link play}.
 *
 * @module index
 */
export type { Binding, KeyBindings } from "./game/bindings.js";
export type { Mode } from "./game/choices.js";
export { type Options, readSettings } from "./options.js";
export { play } from "./play.js";
export { formatScores, readScores } from "./scores.js";
export type { Score, ScoreTables } from "./storage/score-tables.js";
export type { RuleSetSettings, Settings } from "./storage/settings.js";
export type { ColorMode } from "./terminal/palette.js";
export type { TerminalIo } from "./terminal/terminal.js";
export { readReplay, watchDemo, watchReplay } from "./watch.js";
