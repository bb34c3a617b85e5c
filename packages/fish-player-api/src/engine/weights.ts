/**
 * What each feature of a position adds to a player's final score, in fish: first when nothing is
 * contested any more, then on an open board. The evaluator counts them in this order.
 */
export const WEIGHTS = {
  /** Fish that no rival can ever reach. */
  safe: [1, 0.6],
  /** Other fish that it can walk to first. */
  nearer: [1, 0.1],
  /** Other fish that it alone reaches in one move. */
  oneMove: [0.24, 0.1],
  /** Other fish that it alone reaches in two moves. */
  twoMoves: [0.1, 0.6],
  /** Safe or nearer fish on tiles with at most one way out. */
  deadEnds: [-0.5, -0.2],
  /** The same, with two ways out. */
  corridors: [-0.2, 0],
  /** Fish under its penguins that can move. */
  underfoot: [1, 1],
  // The rest count penguins, and are in average tiles.
  oneExit: [-0.5, 1],
  twoExits: [-0.3, 2],
  threeExits: [-0.45, 2.3],
  moreExits: [-0.8, 2.5],
  /** Penguins whose ways out are not all side by side. */
  astride: [-0.5, 0],
  /** Penguins beside a tile that a rival can reach. */
  engaged: [-0.5, 1.6],
  /** Whether it is to move. */
  tempo: [0.1, 0.5],
} as const;
