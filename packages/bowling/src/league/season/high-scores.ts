import { sum } from "../figures/figures.js";
import { byName } from "./entries.js";
import type { BowlerLine, HighScore, HighScores, MatchSide } from "./types.js";

const LISTED = 3;

type Kind = keyof HighScores;

/** A game that may be a high score: bowled, and whole. */
type Bowled = { readonly scratch: number; readonly handicap: number } | undefined;

/** The best game and series of each bowler, or of each team. Weeks are added in their order. */
export class Bests {
  private readonly bests: Record<Kind, Map<string, HighScore>> = {
    scratchGame: new Map(),
    scratchSeries: new Map(),
    handicapGame: new Map(),
    handicapSeries: new Map(),
  };

  /** A longer match than the league's usual makes no series to set beside the others. */
  private readonly seriesLength: number;

  constructor(seriesLength: number) {
    this.seriesLength = seriesLength;
  }

  addTeam({ team, games }: MatchSide, week: number): void {
    this.add(
      team,
      team,
      week,
      games.map((game) => (game.status === "complete" ? game : undefined)),
    );
  }

  addBowler(key: string, { bowler, games }: BowlerLine, week: number): void {
    const bowled = games.map((game) =>
      game && (game.status ?? "substitute") === "substitute"
        ? { scratch: game.pins!, handicap: game.handicap! }
        : undefined,
    );
    if (bowler !== null) this.add(key, bowler, week, bowled);
  }

  private add(key: string, name: string, week: number, games: readonly Bowled[]): void {
    const offer = (kind: Kind, pins: number) => {
      if (pins > (this.bests[kind].get(key)?.pins ?? -Infinity))
        this.bests[kind].set(key, { name, pins, week });
    };
    const bowled = games.filter((game) => game !== undefined);
    for (const { scratch, handicap } of bowled) {
      offer("scratchGame", scratch);
      offer("handicapGame", scratch + handicap);
    }
    if (bowled.length !== this.seriesLength) return;
    offer("scratchSeries", sum(bowled.map(({ scratch }) => scratch)));
    offer("handicapSeries", sum(bowled.map(({ scratch, handicap }) => scratch + handicap)));
  }

  of(key: string, kind: Kind): number | null {
    return this.bests[kind].get(key)?.pins ?? null;
  }

  highScores(): HighScores {
    const top = (kind: Kind) => {
      const all = [...this.bests[kind].values()].sort(
        (a, b) => b.pins - a.pins || a.week - b.week || byName(a.name, b.name),
      );
      return all.filter(({ pins }) => pins >= (all[LISTED - 1]?.pins ?? -Infinity));
    };
    return {
      scratchGame: top("scratchGame"),
      scratchSeries: top("scratchSeries"),
      handicapGame: top("handicapGame"),
      handicapSeries: top("handicapSeries"),
    };
  }
}
