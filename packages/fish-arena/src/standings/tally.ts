import { describeFault, type GameRecord } from "../games/records.js";
import { type BoardScore, type Elo, estimateElo } from "./elo.js";
import { Sprt, type SprtOptions, type SprtResult } from "./sprt.js";

/** A sequential test gives up after this many boards running that only repeat earlier games. */
const MAX_STALE_BOARDS = 50;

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
  /** The command that shows the game of that ejection, if there was one. */
  readonly ejectionCommand?: string;
  /** Its strength against the other players, judged by whom it finished ahead of. */
  readonly elo: Elo;
}

interface Counts {
  wins: number;
  draws: number;
  ejections: number;
  first?: { game: number; text: string };
  /** Its score on each board that is evidence, in the boards' order. */
  readonly boards: BoardScore[];
}

export interface TallyOptions {
  /** Whether every game has the same board, so that one may repeat another. */
  readonly isOneBoard?: boolean;
  readonly sprt?: SprtOptions;
}

/** Orders the players of a game: the more the better, and below 0 for one that was ejected. */
export function ranksOf({ scores, tiles }: GameRecord): number[] {
  return scores.map((fish, player) =>
    fish === null ? -1 : fish * 2 ** 17 + (tiles?.[player] ?? 0),
  );
}

/**
 * Counts a match's games, each once. It takes them board by board, in the boards' order, so the
 * order in which they come makes no difference, even to where a sequential test stops.
 */
export class Tally {
  /** The games that have come. */
  received = 0;
  /** The games that are in the standings. */
  counted = 0;
  /** Those of them that repeat an earlier game. */
  repeats = 0;
  readonly counts: readonly Counts[];
  readonly #sprt: Sprt | undefined;
  readonly #isReceived: Uint8Array;
  /** The games of the boards whose turn hasn't come. */
  readonly #waiting = new Map<number, GameRecord[]>();
  readonly #seen: Set<string> | undefined;
  #nextBoard = 0;
  #staleBoards = 0;

  constructor(playerCount: number, games: number, { isOneBoard, sprt }: TallyOptions = {}) {
    this.#sprt = sprt && new Sprt(sprt);
    this.#seen = isOneBoard ? new Set() : undefined;
    this.#isReceived = new Uint8Array(games);
    this.counts = Array.from({ length: playerCount }, () => ({
      wins: 0,
      draws: 0,
      ejections: 0,
      boards: [],
    }));
  }

  /** Whether a sequential test needs no more games. */
  get isDecided(): boolean {
    if (!this.#sprt) return false;
    return this.#sprt.verdict !== null || this.#staleBoards >= MAX_STALE_BOARDS;
  }

  /** Where the sequential test stands. It gives no verdict on a player that finished no game. */
  sprtResult(): SprtResult | undefined {
    const result = this.#sprt?.result();
    const isEmpty = this.counts.some(({ ejections }) => ejections === this.counted);
    return result && isEmpty ? { ...result, verdict: null } : result;
  }

  /** Returns false, and counts nothing, for a game that came before or is out of range. */
  add(record: GameRecord): boolean {
    if (this.#isReceived[record.game] !== 0) return false;
    this.#isReceived[record.game] = 1;
    this.received++;
    const size = this.counts.length;
    const board = Math.floor(record.game / size);
    this.#waiting.set(board, [...(this.#waiting.get(board) ?? []), record]);
    const due = () => Math.min(size, this.#isReceived.length - this.#nextBoard * size);
    while (this.#waiting.get(this.#nextBoard)?.length === due() && !this.isDecided) {
      this.#countBoard(this.#nextBoard++, true);
    }
    return true;
  }

  /** Counts the games that an interrupt has left waiting. The sequential test doesn't get them. */
  countTheRest(): void {
    if (this.isDecided) return;
    for (const board of [...this.#waiting.keys()].sort((a, b) => a - b)) {
      this.#countBoard(board, false);
    }
  }

  missing(): number[] {
    return [...this.#isReceived.keys()].filter((game) => this.#isReceived[game] === 0);
  }

  standings(names: readonly string[], commandFor?: (game: number) => string): Standing[] {
    return this.counts.map(({ wins, draws, ejections, first, boards }, player) => ({
      name: names[player]!,
      wins,
      draws,
      losses: this.counted - wins - draws,
      ejections,
      firstEjection: first ? `game ${first.game}, ${first.text}` : null,
      ...(first && commandFor && { ejectionCommand: commandFor(first.game) }),
      elo: estimateElo(boards),
    }));
  }

  #countBoard(board: number, isInTurn: boolean): void {
    const games = this.#waiting.get(board)!.sort((a, b) => a.game - b.game);
    this.#waiting.delete(board);
    const size = this.counts.length;
    const points = games.map((game) => this.#countGame(game));
    const repeats = games.filter((game) => this.#isRepeat(game)).length;
    this.repeats += repeats;
    // A board with any new game counts whole, since leaving out one seating would favour a seat.
    this.#staleBoards = repeats === games.length ? this.#staleBoards + 1 : 0;
    if (this.#staleBoards > 0) return;
    this.counts.forEach(({ boards }, player) => {
      const score = points.reduce((sum, each) => sum + each[player]!, 0) / games.length;
      boards.push({ score, weight: games.length / size });
      if (player === 0 && isInTurn && games.length === size) this.#sprt?.add(score);
    });
  }

  /** Gives each player's share of the opponents that it finished ahead of, a tie being half. */
  #countGame(record: GameRecord): number[] {
    this.counted++;
    for (const { player, ...fault } of record.ejections) {
      this.counts[player]!.first ??= { game: record.game, text: describeFault(fault) };
    }
    const ranks = ranksOf(record);
    const opponents = ranks.length - 1;
    return this.counts.map((counts, player) => {
      const own = ranks[player]!;
      const behind = ranks.filter((other) => other < own).length;
      const level = ranks.filter((other) => other === own).length - 1;
      if (own < 0) counts.ejections++;
      else if (behind === opponents) counts.wins++;
      else if (behind + level === opponents) counts.draws++;
      return (behind + level / 2) / opponents;
    });
  }

  #isRepeat({ seats, scores, plies }: GameRecord): boolean {
    if (!this.#seen) return false;
    // Older records have no digest of their plies, so equal scores have to count as a repeat.
    const key = `${seats.join()} ${plies ?? scores.join()}`;
    return this.#seen.size === this.#seen.add(key).size;
  }
}
