import type { Action, Move, State } from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import * as v from "valibot";
import { Budget } from "../engine/budget.js";
import { type Candidate, Search } from "../engine/search.js";
import { checkOptions, thinkMsSchema, wholeNumber } from "../schema.js";
import { actionsOf } from "./cursor-player.js";

/** How long {@link analyze} thinks. It stops at whichever limit it meets first. */
export interface AnalysisOptions {
  /**
   * How many positions to look at. Unlike a time, this gives the same answer on every machine. With
   * neither limit it is 200,000, or fewer on a board of over 60 cells, whose positions take longer.
   */
  readonly nodes?: number;
  /** After how many milliseconds to stop. */
  readonly thinkMs?: number;
}

/** What {@link analyze} makes of one move. */
export interface MoveAnalysis {
  /** The move. */
  readonly move: Move;
  /** The mover's expected final lead in fish over the best of its rivals. Negative if it trails. */
  readonly value: number;
  /**
   * Whether the value is proved: the lead that perfect play on both sides ends in. With three or four
   * seats, it is the lead that the mover can be sure of if all the others combine against it.
   */
  readonly exact: boolean;
  /** The best play found, from this move on, with any skips. An exact line ends the game. */
  readonly line: readonly Action[];
}

const DEFAULT_NODES = 200_000;

export const analysisEntries = {
  nodes: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
  thinkMs: v.optional(thinkMsSchema),
};

/** Scales a number of nodes that suits the standard board to take as long on a larger one. */
export function nodesFor({ rows, columns }: Cursor, nodes: number): number {
  return Math.ceil(nodes * Math.min(1, 60 / (rows * columns)));
}

function lineOf(cursor: Cursor, search: Search, { line, exact }: Candidate): Action[] {
  const actions: Action[] = [];
  for (;;) {
    // A proof stops where the players part, and each then collects its own regions.
    const action =
      line[actions.length] ?? (exact ? search.nextHarvest(actionsOf(cursor)) : undefined);
    if (action === undefined) break;
    actions.push(cursor.unpack(action));
    cursor.play(action);
  }
  cursor.reset();
  return actions;
}

/**
 * Rates every move of the first player, best first. There are none if it is stuck. The state's
 * penguins count as all placed, as they do in a tree.
 *
 * It returns early once every value is exact, and gives each move a first look whatever the limits.
 * It blocks its thread meanwhile: `SearchWorker` runs it on another.
 *
 * @throws {@link FishError} as `parseState` does, or for a wrong option.
 * @example
 * ```ts
 * import { analyze } from "@x/fish-player-api/players";
 *
 * const [best] = analyze({
 *   players: [
 *     { color: "red", score: 0, places: [[0, 0]] },
 *     { color: "white", score: 0, places: [[5, 0]] },
 *   ],
 *   board: [[1], [2], [5], [1], [3], [1]],
 * });
 * console.log(best?.value, best?.exact); // => 4 true
 * ```
 */
export function analyze(state: State, options: AnalysisOptions = {}): MoveAnalysis[] {
  const { nodes, thinkMs } = checkOptions(analysisEntries, options);
  const cursor = new Cursor(state);
  const actions = actionsOf(cursor).filter((action) => cursor.to(action) >= 0);
  if (actions.length === 0) return [];
  const byDefault = thinkMs === undefined ? nodesFor(cursor, DEFAULT_NODES) : Infinity;
  const search = new Search(cursor, new Budget({ nodes: nodes ?? byDefault, ms: thinkMs }));
  return search.rateAll(actions).map((candidate) => {
    const { value, exact } = candidate;
    const line = lineOf(cursor, search, candidate);
    return { move: line[0] as Move, value: search.lead.inFish(value, exact), exact, line };
  });
}
