/**
 * The move generator: where a piece can go, the inputs that take it there, and a way to play it.
 * Start with {@link placements}.
 *
 * @module search
 */
export { perft, type PerftOptions } from "./perft.js";
export { inputsFor, place, type Placement, type PlacementInput, placements } from "./placements.js";
