import {
  type Move,
  parseState,
  type Position,
  type Random,
  seededRandom,
  type State,
} from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import * as v from "valibot";
import type { Player, Turn } from "../player-interface.js";
import { best, fishAt, legalMoves, placements } from "./choices.js";
import { checkOptions, numberThat, seedSchema } from "../schema.js";
import { AlphaBeta } from "../engine/alpha-beta.js";
import { Clock } from "../engine/clock.js";
import { createBitboard, type Bitboard } from "../engine/bitboard.js";
import { Evaluator } from "../engine/evaluator.js";
import { PlacementSearch } from "../engine/placement.js";
import { type Group, RegionSolver } from "../engine/region-solver.js";

/** How {@link searchPlayer} plays. */
export interface SearchOptions {
  /**
   * Breaks ties between placements. Left out, one is drawn at random. How deep a search gets depends
   * on the machine, so a seed doesn't make a game repeat.
   */
  readonly seed?: number;
  /** After how many milliseconds of a call it stops searching. The default is 250. */
  readonly thinkMs?: number;
}

const searchEntries = {
  seed: seedSchema,
  thinkMs: v.optional(
    numberThat((ms) => ms > 0 && ms < Infinity, "a finite number above 0"),
    250,
  ),
};

/**
 * What it uses of the referee's time. A busy machine can hold a process up for tens of milliseconds
 * whatever the limit, so most of a short one is kept back.
 */
const usableMs = (remainingMs: number) => Math.max((remainingMs - 5) / 4, remainingMs * 0.75 - 100);

/** Setting up a search can't be interrupted, and may take this long for each cell. */
const SET_UP_MS = 0.003;

/** The positions to look at in a first try at a region. */
const FIRST_EFFORT = 300;

function positionOf({ columns }: Bitboard, cell: number): Position {
  return [Math.floor(cell / columns), cell % columns];
}

function canSetUp({ board }: State, clock: Clock): boolean {
  return board.length * (board[0]?.length ?? 0) * SET_UP_MS < clock.budget;
}

/** How many more penguins will be placed, if nobody has been ejected. */
function placementsLeft({ players }: State): number {
  const each = 6 - players.length;
  return players.reduce((sum, { places }) => sum + Math.max(0, each - places.length), 0);
}

function choosePlacement(state: State, clock: Clock, random: Random): Position {
  const tiles = placements(state);
  const richest = best(tiles, (tile) => fishAt(state, tile));
  if (state.players.length === 0 || !canSetUp(state, clock)) return richest;
  const bits = createBitboard(state);
  // Rich tiles come first, since a large board may not allow a look at them all.
  const cells = tiles
    .map(([row, column]) => row * bits.columns + column)
    .map((cell) => ({ cell, order: bits.fish[cell]! * 256 + random(256) }))
    .sort((a, b) => b.order - a.order)
    .map(({ cell }) => cell);
  const evaluator = new Evaluator(bits);
  const search = new PlacementSearch(bits, evaluator, clock);
  clock.run(() => search.deepen(cells, Math.min(placementsLeft(state), cells.length)));
  return search.best === undefined ? richest : positionOf(bits, search.best);
}

/** The groups of seat 0's penguins that can move, and that no rival can ever hinder. */
function settledGroups(bits: Bitboard, evaluator: Evaluator, solver: RegionSolver): Group[] {
  const groups: Group[] = [];
  for (
    let rest: readonly number[] = bits.penguins[0]!.filter((cell) => bits.exits[cell] !== 0);
    rest.length > 0;
  ) {
    const group = solver.groupOf(rest);
    if (!group.penguins.some((cell) => evaluator.isEngaged(cell))) groups.push(group);
    rest = group.others;
  }
  return groups;
}

/** The best move as `from << 16 | to`, unless time runs out before any is found. */
function searchMove(
  state: State,
  bits: Bitboard,
  clock: Clock,
  random: Random,
): number | undefined {
  const evaluator = new Evaluator(bits);
  const solver = new RegionSolver(bits, clock, random);
  const search = new AlphaBeta(new Cursor(state), bits, evaluator, solver, clock);
  /** For each settled penguin, the best move of its group. */
  const harvests = new Map<number, number>();
  let chosen: number | undefined;
  clock.run(() => {
    evaluator.evaluate(0);
    const groups = settledGroups(bits, evaluator, solver);
    if (groups[0] && !bits.penguins[0]!.some((cell) => evaluator.isEngaged(cell))) {
      for (
        let effort = 0;
        chosen === undefined || !solver.exact;
        effort = 2 * effort + FIRST_EFFORT
      ) {
        chosen = solver.firstMove(groups[0], effort);
      }
      return;
    }
    for (const group of groups) {
      const move = solver.firstMove(group, FIRST_EFFORT);
      for (const cell of group.penguins) harvests.set(cell, move);
    }
    search.deepen();
  });
  if (search.best === undefined || search.solved) return search.best ?? chosen;
  // The search may want a waiting move, but can't see far enough to make one that wastes nothing.
  return harvests.get(search.best >>> 16) ?? search.best;
}

function chooseMove(state: State, clock: Clock, random: Random): Move {
  const moves = legalMoves(state);
  const richest = best(moves, ([, to]) => fishAt(state, to));
  if (moves.length === 1 || !canSetUp(state, clock)) return richest;
  const bits = createBitboard(state);
  const move = searchMove(state, bits, clock, random);
  return move === undefined
    ? richest
    : [positionOf(bits, move >>> 16), positionOf(bits, move & 0xffff)];
}

/**
 * The strongest player here, for any board and number of players. It searches placements and moves
 * with alpha-beta, values a position by the fish that each player can reach first, and plays for
 * its lead over the best of its rivals. An endgame that it has time to solve, it plays perfectly.
 *
 * It thinks for `thinkMs`, but for no more than a quarter of a short `turn.remainingMs()` and three
 * quarters of a long one, and answers sooner once it is sure. It blocks its thread meanwhile, so in
 * a page run it in a worker.
 *
 * @example
 * ```ts
 * import { greedyPlayer, searchPlayer } from "@x/fish-player-api/players";
 * import { runGame } from "@x/fish-player-api/referee";
 * import { standardBoard } from "@x/fish-tree";
 *
 * const players = [searchPlayer({ thinkMs: 10 }), greedyPlayer()];
 * const { scores } = await runGame({ players, board: standardBoard({ seed: 1 }) });
 * console.log(scores);
 * ```
 */
export function searchPlayer(options: SearchOptions = {}): Player {
  const { seed, thinkMs } = checkOptions(searchEntries, options);
  const random = seededRandom(seed);
  const timed =
    <T>(choose: (state: State, clock: Clock, random: Random) => T) =>
    (state: State, turn: Turn) => {
      const clock = new Clock(performance.now(), Math.min(thinkMs, usableMs(turn.remainingMs())));
      return choose(parseState(state), clock, random);
    };
  return { setup: timed(choosePlacement), takeTurn: timed(chooseMove) };
}
