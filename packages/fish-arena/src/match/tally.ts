import { type Elo, estimateElo } from "./elo.js";
import type { GameRecord } from "../games/game-record.js";

/** How one player did in a match. Its wins, draws and losses add up to the match's games. */
export interface Standing {
  /** The argument that named it. */
  readonly name: string;
  /** Games in which it alone had the top score. */
  readonly wins: number;
  /** Games in which it shared the top score. */
  readonly draws: number;
  /** All its other games, those from which it was ejected included. */
  readonly losses: number;
  /** Games from which it was ejected. */
  readonly ejections: number;
  /** The game, call, reason and message of its earliest ejection, for a person. Untrusted text. */
  readonly firstEjection: string | null;
  /** Its strength against the other players, judged by whom it finished ahead of. */
  readonly elo: Elo;
}

interface Counts {
  wins: number;
  draws: number;
  ejections: number;
  first?: { game: number; text: string };
  /** On each board: 2 for every opponent that it finished ahead of, and 1 for every tie. */
  readonly points: Uint8Array;
}

/** Counts a match's games, each once. The order in which they come makes no difference. */
export class Tally {
  played = 0;
  readonly #names: readonly string[];
  readonly #isPlayed: Uint8Array;
  readonly #gamesOnBoard: Uint8Array;
  readonly #counts: Counts[];

  constructor(names: readonly string[], games: number) {
    const boards = Math.ceil(games / names.length);
    this.#names = names;
    this.#isPlayed = new Uint8Array(games);
    this.#gamesOnBoard = new Uint8Array(boards);
    this.#counts = names.map(() => ({
      wins: 0,
      draws: 0,
      ejections: 0,
      points: new Uint8Array(boards),
    }));
  }

  /** Returns false, and counts nothing, for a game that was counted before or is out of range. */
  add({ game, scores, ejections }: GameRecord): boolean {
    if (this.#isPlayed[game] !== 0) return false;
    this.#isPlayed[game] = 1;
    this.played++;
    const board = Math.floor(game / scores.length);
    this.#gamesOnBoard[board]!++;
    const ranks = scores.map((score) => score ?? -1);
    this.#counts.forEach((counts, player) => {
      const own = ranks[player]!;
      const behind = ranks.filter((other) => other < own).length;
      const level = ranks.filter((other) => other === own).length - 1;
      counts.points[board]! += 2 * behind + level;
      if (own < 0) counts.ejections++;
      else if (behind === ranks.length - 1) counts.wins++;
      else if (behind + level === ranks.length - 1) counts.draws++;
    });
    for (const { player, call, reason, message } of ejections) {
      const counts = this.#counts[player]!;
      if (game > (counts.first?.game ?? Infinity)) continue;
      counts.first = { game, text: `game ${game}, ${call}, ${reason}: ${message}` };
    }
    return true;
  }

  missing(): number[] {
    return [...this.#isPlayed.keys()].filter((game) => this.#isPlayed[game] === 0);
  }

  standings(): Standing[] {
    const playerCount = this.#names.length;
    return this.#counts.map(({ wins, draws, ejections, first, points }, player) => {
      const boards = Array.from(this.#gamesOnBoard, (games, board) => ({
        score: points[board]! / (2 * (playerCount - 1) * games),
        weight: games / playerCount,
      }));
      return {
        name: this.#names[player]!,
        wins,
        draws,
        losses: this.played - wins - draws,
        ejections,
        firstEjection: first?.text ?? null,
        elo: estimateElo(boards),
      };
    });
  }
}
