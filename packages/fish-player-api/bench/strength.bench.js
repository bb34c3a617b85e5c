// How well `searchPlayer` scores at 20 ms a move on 60-tile boards. Each board is played from both
// seats, and a draw is half a win. For a quick trial: node strength.bench.js [games] [opponent]
import { minimaxPlayer, searchPlayer } from "@x/fish-player-api/players";
import { runGame } from "@x/fish-player-api/referee";
import { COLORS, standardBoard } from "@x/fish-tree";
import { flatMonteCarlo } from "./flat-monte-carlo.js";

const THINK_MS = 20;
const OPPONENTS = [
  { name: "flat-monte-carlo", target: 90, create: flatMonteCarlo },
  { name: "minimax:2", target: 98, create: () => minimaxPlayer({ depth: 2 }) },
];

const [count = "200", only] = process.argv.slice(2);
const games = Number(count);
const opponents = OPPONENTS.filter(({ name }) => only === undefined || name === only);
if (!(games > 0 && games % 2 === 0) || opponents.length === 0) {
  const names = OPPONENTS.map(({ name }) => name).join(" | ");
  console.error(`Usage: strength.bench.js [an even number of games] [${names}]`);
  process.exit(2);
}

/** The search's lead in fish at the end of one game. */
async function play(createOpponent, game) {
  const seat = game % 2;
  const options = { seed: game, thinkMs: THINK_MS };
  const players = [searchPlayer(options), createOpponent(options)];
  if (seat === 1) players.reverse();
  const board = standardBoard({ seed: game >> 1 });
  const { scores, ejections } = await runGame({ players, board, timeLimitMs: Infinity });
  if (ejections.length > 0) throw new Error(`Game ${game}: ${ejections[0].message}`);
  return scores[COLORS[seat]] - scores[COLORS[1 - seat]];
}

const table = {};
for (const { name, target, create } of opponents) {
  const leads = [];
  for (let game = 0; game < games; game++) leads.push(await play(create, game));
  const tally = (sign) => leads.filter((lead) => Math.sign(lead) === sign).length;
  const score = (100 * (tally(1) + tally(0) / 2)) / games;
  table[name] = {
    wins: tally(1),
    draws: tally(0),
    losses: tally(-1),
    "mean lead, fish": Number((leads.reduce((sum, lead) => sum + lead) / games).toFixed(1)),
    "score, %": Number(score.toFixed(2)),
    "target, %": target,
  };
}
console.table(table);
