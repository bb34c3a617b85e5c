// Plays one player against copies of another on 60-tile boards, each board from every seat.
import { runGame } from "@x/fish-player-api/referee";
import { COLORS, standardBoard } from "@x/fish-tree";

// Every player's clock is this process's CPU time, so other work on the machine favours nobody.
performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** A player's share of one game's win, and its lead over its rivals' mean. */
async function play({ player, rival, seats = 2, rules = "course" }, game) {
  const seat = game % seats;
  const players = Array.from({ length: seats }, (_, at) =>
    (at === seat ? player : rival)({ seed: game * seats + at }),
  );
  const board = standardBoard({ seed: Math.floor(game / seats) });
  const { winners, scores, ejections } = await runGame({
    players,
    board,
    rules,
    timeLimitMs: Infinity,
  });
  if (ejections.length > 0) throw new Error(`Game ${game}: ${ejections[0].message}`);
  const own = scores[COLORS[seat]];
  const others = Object.values(scores).reduce((sum, score) => sum + score) - own;
  return {
    share: winners.includes(COLORS[seat]) ? 1 / winners.length : 0,
    lead: own - others / (seats - 1),
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Runs the series whose names contain the first argument, for as many games as the second says, and
 * prints a table. The process fails if a score is under its target.
 */
export async function runSeries(all) {
  const [only = "", count] = process.argv.slice(2);
  const table = {};
  for (const series of all.filter(({ name }) => name.includes(only))) {
    const { name, target, games } = series;
    const results = [];
    for (let game = 0; game < Number(count ?? games); game++)
      results.push(await play(series, game));
    const shares = results.map(({ share }) => 100 * share);
    const score = mean(shares);
    const error = Math.sqrt(mean(shares.map((share) => (share - score) ** 2)) / shares.length);
    table[name] = {
      games: results.length,
      "mean lead, fish": Number(mean(results.map(({ lead }) => lead)).toFixed(1)),
      "score, %": Number(score.toFixed(1)),
      "95% interval, ±": Number((1.96 * error).toFixed(1)),
      "target, %": target,
    };
    if (score < target) process.exitCode = 1;
  }
  console.table(table);
}
