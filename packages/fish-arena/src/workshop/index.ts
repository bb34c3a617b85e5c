/**
 * What `fish-game play`, `replay` and `init` are made of: one hosted game, a seat for a person, a
 * viewer, a game's worst moves, and the starter bot.
 *
 * @module workshop
 */
export { type GameViewer, gameViewer, type ViewerOptions } from "./game-viewer.js";
export { hostGame, type HostOptions } from "./host-game.js";
export { humanPlayer } from "./human-player.js";
export { writeStarterBot } from "./starter-bot.js";
export { formatMistakes, type Mistake, worstMoves, type WorstMovesOptions } from "./worst-moves.js";
