// A league is a two-player match for each pair. Its games are numbered round by round: first game 0
// of every pair, then game 1, and so on. More games therefore extend it without renumbering any.
import { seededRandom } from "@x/fish-tree";
import type { MatchGame, Plan } from "./plan.js";

export type Pair = readonly [first: number, second: number];

/** Who meets whom. Each player sits first about as often as second, even in a single round. */
export function pairsOf({ players, league }: Plan): Pair[] {
  const gauntlet = league?.gauntlet ?? null;
  const pairs: Pair[] = [];
  for (let a = 0; a < players.length; a++) {
    for (let b = a + 1; b < players.length; b++) {
      if (gauntlet === null || gauntlet === a || gauntlet === b) {
        pairs.push((a + b) % 2 === 1 ? [a, b] : [b, a]);
      }
    }
  }
  return pairs;
}

/** Each pair has boards of its own, so that the pairs' results are independent. */
function pairMatch(plan: Plan, [a, b]: Pair): Plan {
  const seed = seededRandom(plan.seed * 2 ** 20 + a * 2 ** 10 + b)(2 ** 32);
  return { ...plan, league: undefined, players: [plan.players[a]!, plan.players[b]!], seed };
}

/** The match against `random` in which a bot shows that it can finish a game. */
export function trialMatch(plan: Plan, player: number): Plan {
  return {
    ...plan,
    league: undefined,
    players: [plan.players[player]!, { name: "random", digest: null }],
  };
}

/** The match that a plan's game belongs to, and its number there. */
export function matchGameOf(plan: Plan, game: number): MatchGame {
  if (!plan.league) return { match: plan, game };
  const pairs = pairsOf(plan);
  const match = pairMatch(plan, pairs[game % pairs.length]!);
  return { match, game: Math.floor(game / pairs.length) };
}
