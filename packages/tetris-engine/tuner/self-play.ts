// Plays the games that the attack bot learns from.
//
// A player here carries out the whole line that it finds, where the real bot would play one move
// and think again. So the positions that it learns from are the ends of lines, which are just the
// ones whose ratings decide a search, and it has chosen them without knowing what is dealt next.
import { Beam, type Budget } from "../src/bot/attack/beam.js";
import { DISCOUNT } from "../src/bot/attack/line.js";
import type { AttackWeights } from "../src/bot/attack/tables.js";
import { Game, PIECE_TYPES, TetrisError } from "../src/index.js";
import { place, type Placement } from "../src/search/index.js";
import { Versus } from "../src/versus/index.js";

/** A position that ended a line, and what happened until the next such. */
export interface Sample {
  readonly features: readonly number[];
  readonly danger: number;
  /** The rows sent, discounted. */
  sent: number;
  /** What a row is worth by the end of that time. */
  worth: number;
}

/** One player's game. */
export interface Episode {
  readonly samples: Sample[];
  isLost: boolean;
  pieces: number;
  attack: number;
}

const MAX_PIECES = 300;
/** One game in this many is played alone, for the clean fields that garbage seldom leaves. */
const SOLO_EVERY = 4;

class Learner {
  readonly episode: Episode = { samples: [], isLost: false, pieces: 0, attack: 0 };
  private readonly game: Game;
  private readonly beam: Beam;
  private readonly budget: Budget;
  /** The rest of its line, and where that ends. */
  private line: Placement[] = [];
  private end!: Sample;
  /** The garbage that was waiting after its last move, and that has risen since the line began. */
  private waiting = 0;
  private risen = 0;

  constructor(game: Game, beam: Beam, budget: Budget) {
    this.game = game;
    this.beam = beam;
    this.budget = budget;
  }

  /** @param incoming - Gives the rows waiting at the time. */
  move(incoming: () => number): void {
    const { game, episode } = this;
    const waiting = incoming();
    let attack = 0;
    const stopListening = game.on("clear", (clear) => (attack = clear.attack));
    if (waiting !== this.waiting || !this.followLine()) {
      this.plan(waiting);
      this.followLine();
    }
    stopListening();

    const cancelled = Math.min(attack, waiting);
    this.waiting = incoming();
    this.risen += waiting - cancelled - this.waiting;
    const last = episode.samples.at(-1);
    if (last) {
      last.sent += last.worth * (attack - cancelled);
      last.worth *= DISCOUNT;
    }
    if (this.line.length === 0) episode.samples.push(this.end);
    episode.isLost = game.status() === "lost";
    episode.pieces++;
    episode.attack += attack;
  }

  private plan(waiting: number): void {
    this.line = this.beam.search(this.game, waiting, this.budget);
    const { features, danger } = this.beam.describeEnd();
    this.end = { features, danger, sent: 0, worth: 1 };
    this.risen = 0;
  }

  /** Returns false if the line is over, or garbage has lifted its next move out of reach. */
  private followLine(): boolean {
    const next = this.line.shift();
    if (!next) return false;
    try {
      place(this.game, { ...next, y: next.y + this.risen });
      return true;
    } catch (error) {
      if (error instanceof TetrisError) return false;
      throw error;
    }
  }
}

/** Plays one seeded game, alone or against itself, and returns each player's part. */
function playGame(seed: number, beam: Beam, budget: Budget): Episode[] {
  // One player gets an extra piece, or the two would play alike.
  const seats = [{}, { pieces: PIECE_TYPES[seed % 7] }];
  const versus = seed % SOLO_EVERY === 0 ? null : new Versus({ seed, seats });
  const games = versus?.games ?? [new Game({ seed })];
  const learners = games.map((game) => new Learner(game, beam, budget));
  for (let turn = 0; turn < MAX_PIECES * games.length; turn++) {
    const seat = turn % games.length;
    learners[seat]!.move(() => versus?.incoming(seat) ?? 0);
    if (games[seat]!.status() !== "playing") break;
  }
  return learners.map(({ episode }) => episode);
}

/** Plays games from `seed` on, until they have given `count` samples. */
export function selfPlay(weights: AttackWeights, budget: Budget, count: number, seed: number) {
  const beam = new Beam(new Game({ seed }), weights);
  const episodes: Episode[] = [];
  for (let left = count; left > 0; seed++) {
    for (const episode of playGame(seed, beam, budget)) {
      episodes.push(episode);
      left -= episode.samples.length;
    }
  }
  return episodes;
}
