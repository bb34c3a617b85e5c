/**
 * Ready-made players, from a random one to a strong search.
 *
 * @module players
 */
export { greedyPlayer } from "./greedy.js";
export { type MinimaxOptions, minimaxPlayer } from "./minimax.js";
export { type RandomOptions, randomPlayer } from "./random.js";
export { type SearchOptions, searchPlayer } from "./search.js";
