/**
 * Runs Fish bots in isolation, over the network, and in matches across cores and machines.
 *
 * @module index
 */
export { type BoardChoice, chooseBoard } from "./board-choice.js";
export { type IsolationOptions, type LoadedPlayer, loadPlayer } from "./isolation/load-player.js";
