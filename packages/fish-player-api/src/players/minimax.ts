import type { Move, State } from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import type { Player } from "../player-interface.js";
import { checkOptions, wholeNumber } from "../schema.js";
import { placements, stuck } from "./choices.js";
import { actionsOf } from "./cursor-player.js";

/** How {@link minimaxPlayer} plays. */
export interface MinimaxOptions {
  /** How many of its own turns it looks at, the present one included: from 1 to 64. */
  readonly depth: number;
}

const MAX_DEPTH = 64;

function minimaxMove(state: State, depth: number): Move {
  const cursor = new Cursor(state);
  const mostFish = state.board.flat().reduce((most, fish) => Math.max(most, fish), 0);
  const lists: Int32Array[] = [];

  /** Seat 0's score after `turns` more of its turns, exact if it lies between the bounds. */
  function search(ply: number, turns: number, alpha: number, beta: number): number {
    const score = cursor.finalScore(0);
    if (turns === 0 || score >= beta) return score;
    const ceiling = score + turns * mostFish;
    if (ceiling <= alpha) return ceiling;
    const actions = (lists[ply] ??= new Int32Array(cursor.maxActions));
    const count = cursor.listActions(actions, 0);
    const mine = cursor.turn() === 0;
    // Tiles only go, so a stuck player stays stuck.
    if (count === 0 || (mine && cursor.from(actions[0]!) < 0)) return score;
    let low = Math.max(alpha, score);
    let high = Math.min(beta, ceiling);
    for (let index = 0; index < count && low < high; index++) {
      cursor.play(actions[index]!);
      const value = search(ply + 1, mine ? turns - 1 : turns, low, high);
      cursor.undo();
      if (mine) low = Math.max(low, value);
      else high = Math.min(high, value);
    }
    return mine ? low : high;
  }

  const moves = actionsOf(cursor).sort(
    (a, b) => cursor.from(a) - cursor.from(b) || cursor.to(a) - cursor.to(b),
  );
  let chosen: number | undefined;
  let top = -Infinity;
  for (const move of moves) {
    cursor.play(move);
    const value = search(0, depth - 1, top, Infinity);
    cursor.undo();
    if (value > top) [chosen, top] = [move, value];
  }
  const action = chosen !== undefined && cursor.unpack(chosen);
  if (!action) throw stuck();
  return action;
}

/**
 * The strategy of Northeastern's Software Development course. It places on the first free tile, by
 * row and then column. It moves to have the most fish after `depth` of its own turns, supposing that
 * every opponent plays to keep that low. Ties go to the lowest from-row, from-column, to-row and
 * to-column. Under `retail`, the fish under its penguins count as its own.
 *
 * Its answer depends on the state alone. It doesn't watch the clock, and its time grows
 * exponentially with the depth.
 *
 * @example
 * ```ts
 * import { minimaxPlayer } from "@x/fish-player-api/players";
 *
 * const move = await minimaxPlayer({ depth: 2 }).takeTurn(
 *   { players: [{ color: "red", score: 0, places: [[0, 0]] }], board: [[1], [1], [5]] },
 *   { remainingMs: () => Infinity, movesSince: null },
 * );
 * console.log(move); // => [ [ 0, 0 ], [ 2, 0 ] ]
 * ```
 */
export function minimaxPlayer(options: MinimaxOptions): Player {
  const { depth } = checkOptions({ depth: wholeNumber(1, MAX_DEPTH) }, options);
  return {
    setup: (state) => placements(state)[0]!,
    takeTurn: (state) => minimaxMove(state, depth),
  };
}
