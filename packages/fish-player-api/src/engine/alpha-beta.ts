// Principal-variation search below the root. Seat 0 plays against all the others as one team, and
// values are for the team to move.
import type { Cursor } from "@x/fish-tree/search";
import type { Budget } from "./budget.js";
import { UNIT } from "./evaluator.js";
import type { Lead } from "./lead.js";
import {
  type ActionList,
  bringForward,
  createActionList,
  type MoveOrder,
  NO_ACTION,
} from "./move-order.js";
import { AT_LEAST, AT_MOST, EXACTLY, TranspositionTable } from "./transposition-table.js";

export const INFINITE = 2 ** 29;
export const MAX_DEPTH = 200;
/** A search with this many plies left is after a proof. */
const SOLVING = 30;
/** The depth of a table entry that rests on no guess, and so holds at any depth. */
const PROVED = 255;

/** The positions that the region solver may look at, doubled for each ply of depth that is left. */
const SOLVER_EFFORT = 8;

// Short cuts near the leaves. Each leaves a value unproved, and a deeper search does without it.
const SHALLOW = 3;
/** A guess that is this far over beta, for each ply left, is taken on trust. */
const MARGIN_PER_PLY = 2 * UNIT;
/** A guess that is this far under alpha, for each ply left, gets only a few moves to make it up. */
const RAZOR_PER_PLY = 1.5 * UNIT;
const movesToTry = (depth: number) => 3 + 2 * depth * depth;
/** Several rivals seldom all find their most harmful move, and fearing that makes for timid play. */
const teamMovesToTry = (depth: number) => 2 + (depth >> 2);
const LOGS = Float64Array.from({ length: 256 }, (_, index) => Math.log(Math.max(1, index)));
export const lateReduction = (index: number, depth: number) =>
  depth < SHALLOW ? 0 : (0.5 * LOGS[Math.min(index, 255)]! * LOGS[depth]!) | 0;

const NO_LINE: readonly number[] = [];

export class AlphaBeta {
  /** Whether the value last returned rests on no guess. */
  proved = false;
  /** The packed actions that lead to the value last returned, if it lay between the bounds. */
  line = NO_LINE;

  readonly #cursor: Cursor;
  readonly #lead: Lead;
  readonly #order: MoveOrder;
  readonly #budget: Budget;
  readonly #table: TranspositionTable;
  readonly #cells: number;
  readonly #lists: ActionList[] = [];

  constructor(cursor: Cursor, lead: Lead, order: MoveOrder, budget: Budget) {
    this.#cursor = cursor;
    this.#lead = lead;
    this.#order = order;
    this.#budget = budget;
    this.#table = new TranspositionTable(budget.size);
    this.#cells = cursor.rows * cursor.columns;
  }

  /** The value, for the team of `seat`, of the position that its action has just made. */
  reply(seat: number, depth: number, alpha: number, beta: number, ply: number): number {
    const sameTeam = (seat === 0) === (this.#cursor.turn() === 0);
    return sameTeam
      ? this.#search(depth, alpha, beta, ply)
      : (0 - this.#search(depth, (0 - beta) | 0, (0 - alpha) | 0, ply)) | 0;
  }

  #search(depth: number, alpha: number, beta: number, ply: number): number {
    const cursor = this.#cursor;
    const table = this.#table;
    const lead = this.#lead;
    const seat = cursor.turn();
    const narrow = beta - alpha === 1;
    this.#budget.spend(this.#cells);
    this.line = NO_LINE;

    let key = 0;
    let first = NO_ACTION;
    if (depth > 0) {
      const slot = table.find((key = cursor.hash()));
      if (slot >= 0) {
        first = table.moves[slot]!;
        const value = table.values[slot]!;
        const needed = value >= beta ? AT_LEAST : value <= alpha ? AT_MOST : 0;
        // A value between the bounds is searched again, for its line.
        if (table.depths[slot]! >= depth && (table.bounds[slot]! & needed) !== 0) {
          this.proved = table.depths[slot] === PROVED;
          return value;
        }
      }
    }

    const guess = seat === 0 ? lead.guess() : (0 - lead.guess()) | 0;
    if (lead.evaluator.separated && depth > 0) {
      const value = lead.solve(SOLVER_EFFORT * 2 ** depth);
      this.proved = lead.exact;
      return seat === 0 ? value : (0 - value) | 0;
    }
    if (depth <= 0 || (narrow && depth <= SHALLOW && guess - depth * MARGIN_PER_PLY >= beta)) {
      this.proved = false;
      return guess;
    }

    const list = (this.#lists[ply] ??= createActionList(cursor));
    const count = cursor.listActions(list.actions, 0);
    if (cursor.to(list.actions[0]!) < 0) {
      cursor.play(list.actions[0]!);
      const value = this.reply(seat, depth, alpha, beta, ply + 1);
      cursor.undo();
      if (!narrow) this.line = [list.actions[0]!, ...this.line];
      return value;
    }
    this.#order.rank(list, count, first);

    let width = narrow || cursor.unplaced() > 0 ? movesToTry(depth) : count;
    if (narrow && depth <= SHALLOW && guess + depth * RAZOR_PER_PLY < alpha) width = 2 * depth;
    if (seat !== 0 && cursor.seats > 2 && depth < SOLVING) width = teamMovesToTry(depth);
    let best = -INFINITE;
    let bestAction = NO_ACTION;
    let line = NO_LINE;
    let proved = true;
    for (let index = 0; index < count && best < beta; index++) {
      if (index >= width) {
        proved = false;
        break;
      }
      bringForward(list, index, count);
      const action = list.actions[index]!;
      const move = list.moves[index]!;
      const floor = Math.max(alpha, best);
      cursor.play(action);
      let value = INFINITE;
      if (index > 0 && depth > 1) {
        const reduction = lateReduction(index, depth);
        if (reduction > 0)
          value = this.reply(seat, depth - 1 - reduction, floor, floor + 1, ply + 1);
        if (value > floor && !narrow)
          value = this.reply(seat, depth - 1, floor, floor + 1, ply + 1);
      }
      if (value > floor) value = this.reply(seat, depth - 1, floor, beta, ply + 1);
      cursor.undo();
      proved = this.proved && (proved || value >= beta);
      this.#order.remember(seat, move, value > floor, depth);
      if (value <= best) continue;
      best = value;
      bestAction = action;
      if (value >= beta) list.killer = move;
      else if (value > alpha) line = [action, ...this.line];
    }
    this.proved = proved;
    this.line = line;
    const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACTLY;
    table.store(key, best, bound, bestAction, proved ? PROVED : depth);
    return best;
  }
}
