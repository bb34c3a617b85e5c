/**
 * The move generator: where a piece can go, the inputs that take it there, and a way to play it.
 * Start with {@link placements}, and move to {@link Cursor} for speed.
 *
 * @module search
 */
export { type AfterstateArrays, writeAfterstates } from "./afterstates.js";
export { Cursor, type CursorOptions, FEATURES, type LockOutcome } from "./cursor.js";
export type { NumberArray } from "./output.js";
export { perft, type PerftOptions } from "./perft.js";
export { inputsFor, place, type Placement, type PlacementInput, placements } from "./placements.js";
export type { FinesseInput } from "./route.js";
