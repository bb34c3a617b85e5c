// The root of a search, which deepens a ply at a time. It chooses for the cursor's seat 0.
import type { Cursor } from "@x/fish-tree/search";
import { AlphaBeta, INFINITE, lateReduction, MAX_DEPTH } from "./alpha-beta.js";
import type { Budget } from "./budget.js";
import { UNIT, weightsFor } from "./evaluator.js";
import { createGrid } from "./grid.js";
import { Lead } from "./lead.js";
import { MoveOrder, moveOf } from "./move-order.js";
import type { Group } from "./region-solver.js";

/** The positions to look at in a first try at a region. */
const FIRST_EFFORT = 300;

/** The rank, in a `MoveOrder`, of a placement that looks a fish better. */
const PLACEMENT_RANK = 400;

/** One action of the root, and what is known of it. */
export interface Candidate {
  readonly action: number;
  /** Seat 0's lead in `UNIT`s. */
  readonly value: number;
  readonly exact: boolean;
  /** The packed actions that are expected, from this one on. Empty if it was never searched. */
  readonly line: readonly number[];
}

const unrated = (action: number): Candidate => ({
  action,
  value: -INFINITE,
  exact: false,
  line: [],
});

const bestFirst = (a: Candidate, b: Candidate) => b.value - a.value;

export class Search {
  readonly lead: Lead;
  readonly order: MoveOrder;
  readonly #cursor: Cursor;
  readonly #budget: Budget;
  readonly #alphaBeta: AlphaBeta;
  /** How many plies the game can still last, skips aside. */
  readonly #pliesLeft: number;
  /** The best action so far, for when the budget ends. */
  #best = unrated(0);

  constructor(cursor: Cursor, budget: Budget) {
    const grid = createGrid(cursor);
    this.#cursor = cursor;
    this.#budget = budget;
    this.lead = new Lead(cursor, grid, budget);
    const { territory } = this.lead.evaluator;
    this.order = new MoveOrder(cursor, grid, territory, weightsFor(cursor).moves);
    this.#alphaBeta = new AlphaBeta(cursor, this.lead, this.order, budget);
    this.lead.guess();
    const { free, walked } = territory;
    const isInPlay = (at: number) => free[at >> 4]! & walked[at >> 4]! & (0x10001 << (at & 15));
    this.#pliesLeft = cursor.unplaced() > 0 ? Infinity : grid.addresses.filter(isInPlay).length;
  }

  /** The best of all the root's actions that the budget finds. Ties go to the earliest. */
  best(actions: readonly number[]): Candidate {
    const cursor = this.#cursor;
    // Rich tiles come first, since a large board may not allow a look at them all.
    const byFish = [5, 4, 3, 2, 1].flatMap((fish) =>
      actions.filter((action) => cursor.fish(cursor.to(action)) === fish),
    );
    this.#best = unrated(byFish[0]!);
    /** For each settled penguin, the best action of its group. */
    const harvests = new Map<number, number>();
    this.#budget.run(() => {
      const groups = this.#settledGroups(actions);
      for (const group of groups) {
        const action = this.#harvest(group, actions, FIRST_EFFORT);
        for (const cell of group.penguins) harvests.set(cell, action);
        this.#best = unrated(action);
      }
      if (actions.every((action) => harvests.has(cursor.from(action))))
        this.#solveRegion(groups[0]!, actions);
      else this.#deepen(this.#glance(byFish));
    });
    cursor.reset();
    // The search may want a waiting move, but can't see far enough to make one that wastes nothing.
    const best = this.#best;
    const harvest =
      best.exact || best.line.length === 0 ? undefined : harvests.get(cursor.from(best.action));
    return harvest === undefined ? best : { ...best, action: harvest, line: [harvest] };
  }

  /** Gives each action its own value, best first. Each gets one ply, whatever the budget. */
  rateAll(actions: readonly number[], maxDepth = MAX_DEPTH): Candidate[] {
    let rated = actions.map((action) => this.#rate(action, 1));
    this.#budget.run(() => {
      for (let depth = 2; depth <= maxDepth; depth = this.#nextDepth(depth, maxDepth)) {
        if (rated.every(({ exact }) => exact)) return;
        // Guesses from two depths don't compare, so only a proof is kept from an unfinished pass.
        rated = rated.map((known, index) => {
          const deeper = known.exact ? known : this.#rate(known.action, depth);
          if (deeper.exact) rated[index] = deeper;
          return deeper;
        });
      }
    });
    this.#cursor.reset();
    return rated.sort(bestFirst);
  }

  /** The best of a position's actions, where nobody can get in another's way any more. */
  nextHarvest(actions: readonly number[]): number | undefined {
    if (actions.length < 2) return actions[0];
    const solver = this.lead.solverHere();
    return this.#harvest(solver.groupOf(solver.penguinsOf(this.#cursor.turn())), actions, Infinity);
  }

  /** Sorts the actions by a look at the position after each. */
  #glance(actions: readonly number[]): number[] {
    const rated = actions.map((action) => {
      const candidate = this.#rate(action, 1);
      if (candidate.value > this.#best.value) this.#best = candidate;
      return candidate;
    });
    if (this.#cursor.unplaced() > 0) {
      for (const { action, value } of rated) {
        this.order.placementPriors[this.#cursor.to(action)] =
          ((value - this.#best.value) * PLACEMENT_RANK) / UNIT;
      }
    }
    return rated.sort(bestFirst).map(({ action }) => action);
  }

  #deepen(ordered: readonly number[]): void {
    let actions = ordered;
    for (let depth = 2; depth <= MAX_DEPTH; depth = this.#nextDepth(depth, MAX_DEPTH)) {
      const first = this.#rate(this.#best.action, depth);
      actions = [first.action, ...actions.filter((action) => action !== first.action)];
      // The best action is proved only once all the others are proved no better.
      let { exact } = first;
      this.#best = { ...first, exact: false };
      for (let index = 1; index < actions.length; index++) {
        this.#challenge(actions[index]!, index, depth);
        exact &&= this.#alphaBeta.proved;
      }
      this.#best = { ...this.#best, exact };
      if (exact) return;
    }
  }

  /** Makes an action the best if it beats the best, which cheaper searches must suggest first. */
  #challenge(action: number, index: number, depth: number): void {
    const floor = this.#best.value;
    const reduction = lateReduction(index, depth);
    const beats = (plies: number) => this.#rate(action, plies, floor, floor + 1).value > floor;
    if ((reduction > 0 && !beats(depth - reduction)) || !beats(depth)) return;
    const rated = this.#rate(action, depth, floor);
    if (rated.value > floor) this.#best = { ...rated, exact: false };
  }

  /** Once a search reaches the end of the game, one pass that is too deep for short cuts proves it. */
  #nextDepth(depth: number, maxDepth: number): number {
    return depth >= this.#pliesLeft ? Math.max(depth + 1, maxDepth) : depth + 1;
  }

  /** The value is only a bound if it is not between `alpha` and `beta`. */
  #rate(action: number, depth: number, alpha = -INFINITE, beta = INFINITE): Candidate {
    const alphaBeta = this.#alphaBeta;
    this.#cursor.play(action);
    const value = alphaBeta.reply(0, depth - 1, alpha, beta, 0);
    this.#cursor.undo();
    return { action, value, exact: alphaBeta.proved, line: [action, ...alphaBeta.line] };
  }

  /** The groups of seat 0's penguins that can move, and that no rival can ever hinder. */
  #settledGroups(actions: readonly number[]): Group[] {
    const cursor = this.#cursor;
    const groups: Group[] = [];
    const isSettled = (cell: number) => this.order.isSettled(cell);
    if (cursor.unplaced() > 0 || !actions.some((action) => isSettled(cursor.from(action))))
      return groups;
    const solver = this.lead.solverHere();
    for (let rest: readonly number[] = solver.penguinsOf(0); rest.length > 0;) {
      const group = solver.groupOf(rest);
      if (group.penguins.every(isSettled)) groups.push(group);
      rest = group.others;
    }
    return groups;
  }

  /** When no rival matters any more, all of the budget goes to one region. */
  #solveRegion(group: Group, actions: readonly number[]): void {
    for (let effort = FIRST_EFFORT; ; effort *= 2) {
      this.#best = unrated(this.#harvest(group, actions, effort));
      if (this.lead.solverHere().exact) return;
    }
  }

  /** The action that begins a group's best harvest. */
  #harvest(group: Group, actions: readonly number[], effort: number): number {
    const move = this.lead.solverHere().firstMove(group, effort);
    return actions.find((action) => moveOf(this.#cursor, action) === move)!;
  }
}
