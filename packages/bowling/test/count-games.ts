import { newGame, nextBall, roll, scorecard } from "../src/index.js";

/**
 * How many games end on each score, by the library's own legal balls and totals. Games with the
 * same unsettled marks go on alike, so one of them is bowled for all.
 */
export function countGames(options) {
  const finished = new Map();
  let groups = new Map([["", { game: newGame(options), byTotal: new Map([[0, 1n]]) }]]);
  while (groups.size > 0) {
    const following = new Map();
    for (const { game, byTotal } of groups.values()) {
      const before = scorecard(game).total;
      for (const pins of nextBall(game).legal) {
        const after = roll(game, pins);
        const { frames, total, complete } = scorecard(after);
        const key = frames.map(({ marks, score }) => (score === null ? marks : "done")).join("|");
        if (!complete && !following.has(key))
          following.set(key, { game: after, byTotal: new Map() });
        const counts = complete ? finished : following.get(key).byTotal;
        for (const [sum, count] of byTotal) {
          const reached = sum + total - before;
          counts.set(reached, (counts.get(reached) ?? 0n) + count);
        }
      }
    }
    groups = following;
  }
  return finished;
}
