/**
 * A fast window over the game tree, for bots: make and unmake moves, and play random games.
 *
 * @module search
 */
export { Cursor, type CursorOptions } from "./cursor.js";
