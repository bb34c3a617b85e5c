/** How a bot plays against the clock. */
export interface BotPace {
  readonly piecesPerSecond: number;
  /** The share of its pieces that it drops one column off, as a person does. */
  readonly misdrops: number;
}

interface BotLevel extends BotPace {
  readonly name: string;
  /** The placements that it rates for each move. */
  readonly nodes: number;
}

/** The opponents of a versus game, from level 1. */
export const BOT_LEVELS: readonly BotLevel[] = [
  { name: "Beginner", nodes: 40, piecesPerSecond: 0.4, misdrops: 0.35 },
  { name: "Casual", nodes: 300, piecesPerSecond: 0.7, misdrops: 0.12 },
  { name: "Skilled", nodes: 2000, piecesPerSecond: 1, misdrops: 0.04 },
  { name: "Expert", nodes: 10_000, piecesPerSecond: 1.5, misdrops: 0 },
  { name: "Master", nodes: 30_000, piecesPerSecond: 2.5, misdrops: 0 },
];
