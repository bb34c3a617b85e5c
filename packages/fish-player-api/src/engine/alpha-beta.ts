// Principal-variation search, deepened a ply at a time. Seat 0 plays against all the others as one
// team, for its lead over the best of them. Values are in `UNIT`s of a fish, for the team to move.
import type { Cursor } from "@x/fish-tree/search";
import type { Clock } from "./clock.js";
import { EXIT_COUNTS, EXIT_RUNS, type Bitboard, move, unmove } from "./bitboard.js";
import { type Evaluator, UNIT } from "./evaluator.js";
import type { RegionSolver } from "./region-solver.js";
import { AT_LEAST, AT_MOST, EXACTLY, TranspositionTable } from "./transposition-table.js";

const INFINITE = 2 ** 29;
const MAX_DEPTH = 200;
/** The depth of a table entry that rests on no guess, and so holds at any depth. */
const PROVED = 255;
const NO_MOVE = -1;

/** The positions that the region solver may look at, doubled for each ply of depth that is left. */
const SOLVER_EFFORT = 8;

// Short cuts near the leaves. Each leaves a value unproved, and a deeper search does without it.
const SHALLOW = 3;
/** A guess that is this far over beta, for each ply left, is taken on trust. */
const MARGIN_PER_PLY = 2 * UNIT;
const movesToTry = (depth: number) => 6 + 3 * depth * depth;
/** Several rivals seldom all find their most harmful move, and fearing that makes for timid play. */
const teamMovesToTry = (depth: number) => 2 + (depth >> 2);
const lateReduction = (index: number, depth: number) =>
  depth < SHALLOW ? 0 : Math.floor(0.5 * Math.log(index) * Math.log(depth));

const HISTORY_SIZE = 1 << 14;
const HISTORY_LIMIT = 1024;

// Ranks: the table's move, the ply's last refutation, and moves that no rival can be touched by.
const FIRST = 2 ** 30;
const KILLER = 2 ** 29;
const SETTLED = -(2 ** 29);

/** The moves of one ply, and how promising each is. */
interface Ply {
  readonly actions: Int32Array;
  readonly ranks: Int32Array;
  killer: number;
}

const historyIndex = (seat: number, from: number, to: number) =>
  (((from * 61 + to) << 2) | seat) & (HISTORY_SIZE - 1);

/** Swaps the best-ranked of the actions from `index` on into that place. */
function bringForward({ actions, ranks }: Ply, index: number, count: number): void {
  let top = index;
  let rank = ranks[index]!;
  for (let other = index + 1; other < count; other++) {
    if (ranks[other]! > rank) rank = ranks[(top = other)]!;
  }
  const action = actions[top]!;
  actions[top] = actions[index]!;
  ranks[top] = ranks[index]!;
  actions[index] = action;
  ranks[index] = rank;
}

export class AlphaBeta {
  /** The cells of the best move so far, as `from << 16 | to`. */
  best: number | undefined;
  /** Whether `best` is proved to be the best. */
  solved = false;

  readonly #cursor: Cursor;
  readonly #bits: Bitboard;
  readonly #evaluator: Evaluator;
  readonly #solver: RegionSolver;
  readonly #clock: Clock;
  readonly #table: TranspositionTable;
  readonly #plies: Ply[] = [];
  /** How well each move has done elsewhere in the tree. */
  readonly #history = new Int32Array(HISTORY_SIZE);
  #rootAction = NO_MOVE;
  /** Whether the value last returned rests on no guess. */
  #proved = false;

  constructor(
    cursor: Cursor,
    bits: Bitboard,
    evaluator: Evaluator,
    solver: RegionSolver,
    clock: Clock,
  ) {
    this.#cursor = cursor;
    this.#bits = bits;
    this.#evaluator = evaluator;
    this.#solver = solver;
    this.#clock = clock;
    this.#table = new TranspositionTable(clock.budget);
  }

  /** Searches ever deeper, until the result is proved or the clock stops it. */
  deepen(): void {
    for (let depth = 1; depth <= MAX_DEPTH && !this.solved; depth++) {
      this.#search(depth, -INFINITE, INFINITE, 0);
      this.solved = this.#proved;
    }
  }

  #search(depth: number, alpha: number, beta: number, ply: number): number {
    const cursor = this.#cursor;
    const table = this.#table;
    const seat = cursor.turn();
    const sign = seat === 0 ? 1 : -1;
    this.#clock.spend(this.#bits.cells);

    let key = 0;
    let first = ply === 0 ? this.#rootAction : NO_MOVE;
    if (depth > 0 && ply > 0) {
      const slot = table.find((key = cursor.hash()));
      if (slot >= 0) {
        first = table.moves[slot]!;
        const value = table.values[slot]!;
        const needed = value >= beta ? AT_LEAST : value <= alpha ? AT_MOST : EXACTLY;
        if (table.depths[slot]! >= depth && (table.bounds[slot]! & needed) === needed) {
          this.#proved = table.depths[slot] === PROVED;
          return value;
        }
      }
    }

    const guess = sign * this.#evaluator.evaluate(seat);
    if (this.#evaluator.separated && depth > 0) return sign * this.#finish(depth);
    const narrow = beta - alpha === 1;
    if (depth <= 0 || (narrow && depth <= SHALLOW && guess - depth * MARGIN_PER_PLY >= beta)) {
      this.#proved = false;
      return guess;
    }

    const moves = (this.#plies[ply] ??= this.#createPly());
    const count = cursor.listActions(moves.actions, 0);
    if (cursor.from(moves.actions[0]!) < 0) {
      cursor.play(moves.actions[0]!);
      const value = this.#reply(seat, depth, alpha, beta, ply);
      cursor.undo();
      return value;
    }
    this.#rank(moves, count, first, seat);

    const width = seat !== 0 && this.#bits.scores.length > 2 ? teamMovesToTry(depth) : count;
    let best = -INFINITE;
    let bestAction = NO_MOVE;
    let proved = true;
    let settled = 0;
    for (let index = 0; index < count && best < beta; index++) {
      bringForward(moves, index, count);
      const isSettled = moves.ranks[index]! < SETTLED / 2;
      if (isSettled) settled++;
      const isLate = (settled > 1 && depth <= SHALLOW) || (narrow && index >= movesToTry(depth));
      if ((isLate && ply > 0) || index >= width) {
        proved = false;
        break;
      }
      const action = moves.actions[index]!;
      const from = cursor.from(action);
      const to = cursor.to(action);
      const floor = Math.max(alpha, best);
      cursor.play(action);
      move(this.#bits, seat, from, to);
      let value = INFINITE;
      if (index > 0 && depth > 1) {
        const reduction = lateReduction(index, depth) + (isSettled ? 1 : 0);
        if (reduction > 0) value = this.#reply(seat, depth - 1 - reduction, floor, floor + 1, ply);
        if (value > floor && !narrow) value = this.#reply(seat, depth - 1, floor, floor + 1, ply);
      }
      if (value > floor) value = this.#reply(seat, depth - 1, floor, beta, ply);
      unmove(this.#bits, seat, from, to);
      cursor.undo();
      proved = this.#proved && (proved || value >= beta);
      this.#remember(historyIndex(seat, from, to), value > floor, depth);
      if (value <= best) continue;
      best = value;
      bestAction = action;
      if (ply === 0) [this.#rootAction, this.best] = [action, (from << 16) | to];
      if (value >= beta) moves.killer = (from << 16) | to;
    }
    this.#proved = proved;
    const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACTLY;
    if (ply > 0) table.store(key, best, bound, bestAction, proved ? PROVED : depth);
    return best;
  }

  /** The value, for the team of `seat`, of the position that its action has just made. */
  #reply(seat: number, depth: number, alpha: number, beta: number, ply: number): number {
    const sameTeam = seat !== 0 && this.#cursor.turn() !== 0;
    return sameTeam
      ? this.#search(depth, alpha, beta, ply + 1)
      : -this.#search(depth, -beta, -alpha, ply + 1) | 0;
  }

  /** Moves a move's history towards a limit: faster for a success, and for a deeper search. */
  #remember(index: number, improved: boolean, depth: number): void {
    const gap = (improved ? HISTORY_LIMIT : -HISTORY_LIMIT) - this.#history[index]!;
    this.#history[index]! += (gap * Math.min(depth * depth, 16)) >> (improved ? 5 : 7);
  }

  /** Seat 0's final lead, once nobody can get in another's way. */
  #finish(depth: number): number {
    const { penguins, scores } = this.#bits;
    const effort = SOLVER_EFFORT * 2 ** depth;
    this.#proved = true;
    let own = 0;
    let rival = -INFINITE;
    for (let seat = 0; seat < penguins.length; seat++) {
      const total = scores[seat]! + this.#solver.harvest(penguins[seat]!, effort);
      this.#proved &&= this.#solver.exact;
      if (seat === 0) own = total;
      else rival = Math.max(rival, total);
    }
    return (own - rival) * UNIT;
  }

  #createPly(): Ply {
    const room = this.#cursor.maxActions;
    return { actions: new Int32Array(room), ranks: new Int32Array(room), killer: NO_MOVE };
  }

  #rank({ actions, ranks, killer }: Ply, count: number, first: number, seat: number): void {
    const { fish, exits } = this.#bits;
    let penguin = -1;
    let base = 0;
    for (let index = 0; index < count; index++) {
      const action = actions[index]!;
      const from = this.#cursor.from(action);
      const to = this.#cursor.to(action);
      if (from !== penguin) base = this.#evaluator.isEngaged((penguin = from)) ? 0 : SETTLED;
      const ways = exits[to]!;
      const promise = 60 * fish[to]! + 30 * EXIT_RUNS[ways]! + 20 * EXIT_COUNTS[ways]!;
      if (action === first) ranks[index] = FIRST;
      else if (((from << 16) | to) === killer) ranks[index] = KILLER;
      else ranks[index] = base + this.#history[historyIndex(seat, from, to)]! + promise;
    }
  }
}
