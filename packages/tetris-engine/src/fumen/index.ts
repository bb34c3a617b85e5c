/**
 * Fumen, the text in which players share diagrams. {@link parseFumen} reads its pages,
 * {@link gameFromFumen} makes one playable, and {@link formatFumen} writes pages, a game or a replay.
 *
 * @module fumen
 */
export { formatFumen } from "./format.js";
export { type FumenGameOptions, gameFromFumen } from "./game.js";
export type { FumenPage } from "./page.js";
export { parseFumen } from "./parse.js";
