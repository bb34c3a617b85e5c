import type { Random } from "@x/fish-tree";
import type { Cursor } from "@x/fish-tree/search";
import { Budget } from "../engine/budget.js";
import { UNIT } from "../engine/evaluator.js";
import { Search } from "../engine/search.js";
import type { Player } from "../player-interface.js";
import { checkOptions, wholeNumber } from "../schema.js";
import { nodesFor } from "./analyze.js";
import { best } from "./choices.js";
import { cursorPlayer, randomAt, shuffled } from "./cursor-player.js";
import { searchEntries, type SearchOptions, searchPlayer } from "./search.js";

/** Which opponent {@link levelPlayer} is. */
export interface LevelOptions extends SearchOptions {
  /** From 1, for a young child, to 5, the full search. Only level 5 uses `thinkMs`. */
  readonly level: number;
}

/** The ways in which a person falls short. */
interface Habits {
  /** The chance in 100 of noticing a choice one step away. Each further step takes a tenth off. */
  readonly attention: number;
  /** How many plies it thinks through. With none, it sees nothing but the fish. */
  readonly plies: number;
  /** How much more than it is worth each fish on the tile that it goes to appeals. */
  readonly greed: number;
}

const HABITS: readonly Habits[] = [
  { attention: 10, plies: 0, greed: 1 },
  { attention: 20, plies: 1, greed: 3 },
  { attention: 60, plies: 1, greed: 1 },
  { attention: 95, plies: 2, greed: 0 },
];

/** Bounds the work on a huge board. It is never reached on the standard one. */
const MOST_NODES = 20_000;

export const levelEntries = { ...searchEntries, level: wholeNumber(1, HABITS.length + 1) };

function stepsOf(cursor: Cursor, action: number): number {
  if (cursor.from(action) < 0) return 1;
  const [from, to] = [cursor.position(cursor.from(action)), cursor.position(cursor.to(action))];
  const isUpright = from[1] === to[1] && (from[0] - to[0]) % 2 === 0;
  return Math.abs(from[0] - to[0]) / (isUpright ? 2 : 1);
}

function choose(
  cursor: Cursor,
  actions: readonly number[],
  habits: Habits,
  random: Random,
): number {
  const { attention, plies, greed } = habits;
  const nodes = nodesFor(cursor, MOST_NODES);
  const all = shuffled(actions, random);
  const noticed = all.filter(
    (action) => random(100) < attention * 0.9 ** (stepsOf(cursor, action) - 1),
  );
  const choices = noticed.length > 0 ? noticed.slice(0, nodes) : all.slice(0, 1);
  const rated =
    plies === 0
      ? choices.map((action) => ({ action, value: 0 }))
      : new Search(cursor, new Budget({ nodes })).rateAll(choices, plies);
  return best(rated, ({ action, value }) => value / UNIT + greed * cursor.fish(cursor.to(action)))
    .action;
}

/**
 * An opponent of a chosen strength. Levels 1 to 4 go wrong as people do: they overlook moves, long
 * ones most of all, grab fish at the cost of their position, and look only a little way ahead. They
 * read no clock, so a seed and a state give the same answer on every machine. Level 5 is
 * {@link searchPlayer}.
 *
 * @example
 * ```ts
 * import { levelPlayer } from "@x/fish-player-api/players";
 * import { runGame } from "@x/fish-player-api/referee";
 * import { standardBoard } from "@x/fish-tree";
 *
 * const players = [levelPlayer({ level: 1, seed: 1 }), levelPlayer({ level: 3, seed: 1 })];
 * const { winners } = await runGame({ players, board: standardBoard({ seed: 1 }) });
 * console.log(winners); // => [ 'white' ]
 * ```
 */
export function levelPlayer(options: LevelOptions): Player {
  const { level, seed, thinkMs } = checkOptions(levelEntries, options);
  const habits = HABITS[level - 1];
  if (!habits) return searchPlayer({ seed, thinkMs });
  return cursorPlayer(
    () => (cursor, actions) => choose(cursor, actions, habits, randomAt(cursor, seed)),
  );
}
