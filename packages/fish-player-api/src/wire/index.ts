/**
 * The wire protocol, over any transport: a stand-in for a remote player on the referee's side, and
 * the loop that answers it on the player's side.
 *
 * @module wire
 */
export { answerCalls, type AnswerOptions } from "./answer-calls.js";
export type { Connection } from "./connection.js";
export type { Chunks } from "./decode-text.js";
export type { JsonValue } from "./json-splitter.js";
export { type JsonLimits, readJsonValues } from "./read-json-values.js";
export { acceptPlayer, type Entrant, remotePlayer } from "./remote-player.js";
