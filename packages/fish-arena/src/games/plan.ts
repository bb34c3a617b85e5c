import { type Board, RULE_NAMES, type RuleName, seededRandom } from "@x/fish-tree";
import * as v from "valibot";
import { type BoardChoice, drawBoard } from "../board-choice.js";
import { wholeNumber } from "../options.js";
import type { Contender } from "./versions.js";

export const MAX_GAMES = 1_000_000;
export const MAX_SEED = 2 ** 32 - 1;
export const MAX_LEAGUE_PLAYERS = 200;

/** Everything that decides how each game goes. It is stored, and sent to workers. */
export interface Plan {
  /** 2 if it has `rules` or `league`, which a reader of version 1 would overlook. */
  readonly version: 1 | 2;
  readonly players: readonly Contender[];
  readonly seed: number;
  readonly board: BoardChoice;
  /** `null` for no limit. */
  readonly timeLimitMs: number | null;
  readonly rules?: RuleName;
  /** Left out for a match. `gauntlet` is the player who meets all the others, if only one does. */
  readonly league?: { readonly gauntlet: number | null };
}

export const contenderSchema = v.object({
  name: v.string(),
  cwd: v.optional(v.string()),
  digest: v.nullable(v.string()),
  helpers: v.optional(v.string()),
});

export const planSchema: v.GenericSchema<Plan> = v.object({
  version: v.picklist([1, 2]),
  players: v.pipe(v.array(contenderSchema), v.minLength(2), v.maxLength(MAX_LEAGUE_PLAYERS)),
  seed: wholeNumber(0, MAX_SEED),
  board: v.union([v.string(), v.array(v.array(v.number()))]),
  timeLimitMs: v.nullable(v.pipe(v.number(), v.gtValue(0))),
  rules: v.optional(v.picklist(RULE_NAMES)),
  league: v.optional(v.object({ gauntlet: v.nullable(wholeNumber(0, MAX_LEAGUE_PLAYERS)) })),
});

/** One game of a match: a whole match's, or one of those that make up a league. */
export interface MatchGame {
  readonly match: Plan;
  readonly game: number;
}

export interface Fixture {
  readonly board: Board;
  /** Who sits in each seat, as an index into the plan's players, and its seed. */
  readonly seats: readonly { readonly player: number; readonly seed: number }[];
}

/**
 * Sets up a game from the plan and its number alone, so that it doesn't matter where or when it is
 * played. With n players, n games running share a board, and each player has each seat once.
 */
export function fixtureOf(plan: Plan, game: number): Fixture {
  const count = plan.players.length;
  const random = seededRandom(plan.seed * 2 ** 20 + Math.floor(game / count));
  const board = drawBoard(plan.board, random, count, plan.rules);
  // Who follows whom matters with three or four, so each board has its own order to rotate.
  const order = [0];
  for (let player = 1; player < count; player++) order.splice(1 + random(player), 0, player);
  const seeds = Array.from({ length: count * count }, () => random(2 ** 32));
  const rotation = game % count;
  const seats = order.map((_, seat) => ({
    player: order[(seat + rotation) % count]!,
    seed: seeds[rotation * count + seat]!,
  }));
  return { board, seats };
}
