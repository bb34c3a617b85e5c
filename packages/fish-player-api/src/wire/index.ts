/**
 * The wire protocol, over any transport.
 *
 * @module wire
 */
export type { Chunks } from "./decode-text.js";
export type { JsonValue } from "./json-scanner.js";
export { type JsonLimits, readJsonValues } from "./read-json-values.js";
