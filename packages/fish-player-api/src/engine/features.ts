// What the evaluator counts for one side. Each name is an index into its features and its weights.
import { SHAPE_COUNT } from "./grid.js";

// These add up fish.

/** On tiles that no rival can ever reach. */
export const SAFE = 0;
/** On those of them with at most one free neighbour. */
export const SAFE_DEAD_ENDS = 1;
/** On contested tiles that the side walks to first. */
export const NEARER = 2;
/** On those that it walks to first by two steps or more. */
export const MUCH_NEARER = 3;
/** On contested tiles that it alone reaches in one move. */
export const ONE_MOVE = 4;
/** On those that no rival reaches even in two. */
export const ONE_MOVE_CLEAR = 5;
/** On other contested tiles that it alone reaches in two moves. */
export const TWO_MOVES = 6;
/** On nearer tiles with at most one free neighbour. */
export const DEAD_ENDS = 7;
/** On nearer tiles with exactly two. */
export const CORRIDORS = 8;
/** On nearer tiles within two steps. */
export const CLOSE = 9;
/** On all contested tiles. It and `TEMPO` are the only ones that a rival's don't count against. */
export const CONTESTED = 10;
/** Under its penguins that can move. */
export const UNDERFOOT = 11;
/** In contested regions, in proportion to its penguins beside each. */
export const SHARE = 12;
/** In the richest region that is one penguin's own, up to a limit, if that penguin is also engaged. */
export const GUARDED = 13;
/** In the other regions that are one penguin's own, which it loses by entering the richest. */
export const FORSAKEN = 14;

// The rest count penguins that can move, and are weighed in average tiles. A penguin is "engaged" if
// it is beside a tile that a rival can walk to, and "threatened" if a rival can move to such a tile.

/** Engaged ones, for each shape of their exits but the empty one. */
export const SHAPES = 15;
/** The others: those whose exits are all side by side, then those that must choose. */
export const SETTLED = SHAPES + SHAPE_COUNT - 1;
/** Threatened ones with one, two and more exits. */
export const THREATENED = SETTLED + 2;
/** The same, for the side to move. */
export const THREATENED_ON_TURN = THREATENED + 3;
/** Whether exactly one, two or three are engaged. */
export const ENGAGED = THREATENED_ON_TURN + 3;
/** Whether the side is to move, while anything is contested. */
export const TEMPO = ENGAGED + 3;

export const FEATURE_COUNT = TEMPO + 1;

/**
 * A feature is worth more at one stage of a game than at another. The stage is half the contested
 * tiles, up to `OPEN_STAGE`, and goes on from there with the penguins that are still to be placed.
 */
export const OPEN_STAGE = 20;

/** The stages for which weights are stored. */
export const KNOTS = [0, 6, OPEN_STAGE, OPEN_STAGE + 8];

/** How much of each knot's weights a stage takes: it lies on the line between the two nearest. */
export function blendAt(stage: number): number[] {
  return KNOTS.map((knot, index) => {
    const other = KNOTS[index + Math.sign(stage - knot)]!;
    return stage === knot ? 1 : Math.max(0, (other - stage) / (other - knot));
  });
}
