import { isOneBoard } from "../board-choice.js";
import { type Pair, pairsOf } from "../games/pairings.js";
import type { Plan } from "../games/plan.js";
import {
  type CheckRecord,
  describeFault,
  type Fault,
  type GameRecord,
  startAdvice,
  type Task,
  type TaskRecord,
  type TrialRecord,
} from "../games/records.js";
import { fitRatings } from "./ratings.js";
import { Tally } from "./tally.js";

/** How one bot did in a league. */
export interface LeagueStanding {
  /** Its display name, which no other bot of the league has. Untrusted text. */
  readonly name: string;
  /** Its place by rating, from 1. Equal ratings share a place, and broken bots share the last. */
  readonly rank: number;
  /** Games that it won, those that a broken opponent forfeited included. */
  readonly wins: number;
  /** Games that it tied. */
  readonly draws: number;
  /** All its other games, those from which it was ejected included. */
  readonly losses: number;
  /** Games from which it was ejected. For a broken bot, that is all of them. */
  readonly ejections: number;
  /** Elo points above the average of the rated bots, or `null` if it played no game. */
  readonly rating: number | null;
  /** The low end of the rating's 95% interval. */
  readonly low: number | null;
  /** The high end of the rating's 95% interval. */
  readonly high: number | null;
  /** Why it was too broken to play, or `null` if it played. Untrusted text. */
  readonly broken: string | null;
  /** The game, opponent, call, reason and message of its earliest ejection. Untrusted text. */
  readonly firstEjection: string | null;
  /** The command that shows that ejection, or what is wrong with a broken bot. */
  readonly ejectionCommand: string | null;
}

/** How a league ended. It is plain JSON. */
export interface LeagueResult {
  /** How many games were counted, forfeits included. */
  readonly games: number;
  /** How many of them a broken bot forfeited unplayed. They count towards no rating. */
  readonly forfeits: number;
  /** How many of them repeat an earlier one, and so add no evidence. */
  readonly repeats: number;
  /** The seed that repeats the league. */
  readonly seed: number;
  /** Every bot, best first. */
  readonly standings: readonly LeagueStanding[];
  /** Present if `interrupt` ended the league early. */
  readonly interrupted?: true;
}

/** One player's side of a pair's games. */
export interface Meeting {
  readonly opponent: number;
  readonly isForfeit: boolean;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly ejections: number;
  readonly first?: { readonly game: number; readonly text: string };
}

const causeOf = (fault: Fault) =>
  fault.call === "load"
    ? `could not load: ${fault.message}`
    : describeFault(fault) + startAdvice(fault);

/** Keeps a league's records, each once, and works out its standings from them. */
export class LeagueTable {
  readonly names: readonly string[];
  readonly gamesPerPair: number;
  readonly pairs: readonly Pair[];
  readonly trials = new Map<number, TrialRecord>();
  readonly checks = new Map<number, CheckRecord>();
  readonly games = new Map<number, GameRecord>();
  readonly #tallies: readonly Tally[];

  constructor(plan: Plan, names: readonly string[], gamesPerPair: number) {
    this.names = names;
    this.gamesPerPair = gamesPerPair;
    this.pairs = pairsOf(plan);
    const options = { isOneBoard: isOneBoard(plan.board) };
    this.#tallies = this.pairs.map(() => new Tally(2, gamesPerPair, options));
  }

  /** Returns false, and keeps nothing, for a record that came before or is out of range. */
  add(record: TaskRecord): boolean {
    const keep = <T>(map: Map<number, T>, id: number, value: T) =>
      !map.has(id) && map.set(id, value).has(id);
    if ("trial" in record) return keep(this.trials, record.trial, record);
    if ("check" in record) return keep(this.checks, record.check, record);
    const { length } = this.pairs;
    const inPair = { ...record, game: Math.floor(record.game / length) };
    return (
      this.#tallies[record.game % length]!.add(inPair) && keep(this.games, record.game, record)
    );
  }

  pairOf(game: number): Pair {
    return this.pairs[game % this.pairs.length]!;
  }

  /** Who sat in each seat of a game, and what it printed. A trial's opponent is no `player`. */
  seatsOf(record: GameRecord | TrialRecord): { name: string; player?: number; output?: string }[] {
    const seat = (player: number, output?: string) => ({
      name: this.names[player]!,
      player,
      output,
    });
    if ("trial" in record) return [seat(record.trial, record.output), { name: "random" }];
    return record.seats.map((side) => seat(this.pairOf(record.game)[side]!, record.output?.[side]));
  }

  /** The games still to play, board by board, so that an interrupt leaves every pair about level. */
  missingGames(): number[] {
    const { length } = this.pairs;
    const board = (game: number) => Math.floor(game / length / 2);
    return this.#tallies
      .flatMap((tally, at) =>
        this.#isForfeit(at) ? [] : tally.missing().map((game) => game * length + at),
      )
      .sort((a, b) => board(a) - board(b) || (a % length) - (b % length) || a - b);
  }

  /** A player's results against each of its opponents. */
  meetings(player: number): Meeting[] {
    return this.pairs.flatMap((pair, at): Meeting | [] => {
      const side = pair.indexOf(player);
      if (side < 0) return [];
      const opponent = pair[1 - side]!;
      if (this.#isForfeit(at)) {
        const games = this.gamesPerPair;
        const ejections = this.#isBroken(player) ? games : 0;
        return { opponent, isForfeit: true, games, wins: games - ejections, draws: 0, ejections };
      }
      const { counts, counted } = this.#tallies[at]!;
      const { first, ...own } = counts[side]!;
      const inLeague = first && { ...first, game: first.game * this.pairs.length + at };
      return { ...own, opponent, isForfeit: false, games: counted, first: inLeague };
    });
  }

  /** `commandFor` gives the command that shows a game, or a broken bot's trial. */
  result(seed: number, commandFor: (task: Task) => string | null): LeagueResult {
    const isUnfinished = this.missingGames().length > 0;
    for (const tally of this.#tallies) tally.countTheRest();
    const scores = this.pairs.map((pair, at) => ({
      pair,
      boards: this.#tallies[at]!.counts[0]!.boards,
    }));
    const ratings = fitRatings(this.names.length, scores);
    // A bot with no games goes below the rated ones, and a broken bot below that.
    const merits = ratings.map(
      (fit, player) => fit?.rating ?? (this.#isBroken(player) ? -2e9 : -1e9),
    );
    const standings = this.names.map((name, player) => ({
      name,
      rank: 1 + merits.filter((merit) => merit > merits[player]!).length,
      ...this.#totals(player),
      ...(ratings[player] ?? { rating: null, low: null, high: null }),
      ...this.#faults(player, commandFor),
    }));
    const forfeits = this.pairs.filter((_, at) => this.#isForfeit(at)).length * this.gamesPerPair;
    return {
      games: this.games.size + forfeits,
      forfeits,
      repeats: this.#tallies.reduce((sum, { repeats }) => sum + repeats, 0),
      seed,
      standings: standings.sort((a, b) => a.rank - b.rank),
      ...(isUnfinished && { interrupted: true }),
    };
  }

  #isBroken(player: number): boolean {
    return Boolean(this.trials.get(player)?.fault);
  }

  #isForfeit(pair: number): boolean {
    return this.pairs[pair]!.some((player) => this.#isBroken(player));
  }

  #totals(player: number) {
    const meetings = this.meetings(player);
    const total = (key: "games" | "wins" | "draws" | "ejections") =>
      meetings.reduce((sum, meeting) => sum + meeting[key], 0);
    const [wins, draws] = [total("wins"), total("draws")];
    return { wins, draws, losses: total("games") - wins - draws, ejections: total("ejections") };
  }

  #faults(player: number, commandFor: (task: Task) => string | null) {
    const fault = this.trials.get(player)?.fault;
    if (fault) {
      return {
        broken: causeOf(fault),
        firstEjection: null,
        ejectionCommand: commandFor({ kind: "trial", id: player }),
      };
    }
    const [first] = this.meetings(player)
      .flatMap(({ first, opponent }) => (first ? { ...first, opponent } : []))
      .sort((a, b) => a.game - b.game);
    return {
      broken: null,
      firstEjection: first
        ? `game ${first.game}, against ${this.names[first.opponent]!}, ${first.text}`
        : null,
      ejectionCommand: first ? commandFor({ kind: "game", id: first.game }) : null,
    };
  }
}
