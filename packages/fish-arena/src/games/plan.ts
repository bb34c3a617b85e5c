import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { type Board, seededRandom } from "@x/fish-tree";
import * as v from "valibot";
import { type BoardChoice, chooseBoard } from "../board-choice.js";
import { isModulePath } from "../isolation/player-source.js";
import { wholeNumber } from "../options.js";

export const MAX_GAMES = 1_000_000;
export const MAX_SEED = 2 ** 32 - 1;

/** Everything that decides how each game of a match goes. It is stored, and sent to workers. */
export interface Plan {
  readonly version: 1;
  readonly players: readonly Contender[];
  readonly seed: number;
  readonly board: BoardChoice;
  /** `null` for no limit. */
  readonly timeLimitMs: number | null;
}

export interface Contender {
  /** The `<player>` argument, with a module's path in a standard spelling. */
  readonly name: string;
  /** Tells the versions of a module's file apart. `null` if there is no such file here. */
  readonly digest: string | null;
}

export const planSchema: v.GenericSchema<Plan> = v.object({
  version: v.literal(1),
  players: v.pipe(
    v.array(v.object({ name: v.string(), digest: v.nullable(v.string()) })),
    v.minLength(2),
    v.maxLength(4),
  ),
  seed: wholeNumber(0, MAX_SEED),
  board: v.union([v.string(), v.array(v.array(v.number()))]),
  timeLimitMs: v.nullable(v.pipe(v.number(), v.gtValue(0))),
});

function digestOf(path: string): string | null {
  try {
    const text = readFileSync(path, "latin1").replaceAll("\r", "");
    return createHash("sha256").update(text, "latin1").digest("hex").slice(0, 16);
  } catch {
    return null;
  }
}

export function identify(argument: string): Contender {
  if (!isModulePath(argument)) return { name: argument, digest: null };
  const path = posix.normalize(argument.replaceAll("\\", "/"));
  return { name: isModulePath(path) ? path : `./${path}`, digest: digestOf(argument) };
}

export function isSameContender(a: Contender, b: Contender): boolean {
  return a.name === b.name && (a.digest === null || b.digest === null || a.digest === b.digest);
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
  const board = chooseBoard(plan.board, random(2 ** 32));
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
