// A knock-out of 100 players in one thread, on the course server's settings: 5 × 5 boards with two
// fish a tile, and one second a call.
import { minimaxPlayer, randomPlayer } from "@x/fish-player-api/players";
import { runTournament } from "@x/fish-player-api/tournament";
import { uniformBoard } from "@x/fish-tree";

const ENTRANTS = 100;
const RUNS = 5;
/** What the course's Racket framework states for 100 players. It was not run here. */
const RACKET_SECONDS = 32;

const board = uniformBoard({ rows: 5, columns: 5, fish: 2 });

async function time(makePlayer) {
  const started = performance.now();
  const cpuBefore = process.cpuUsage();
  const players = Array.from({ length: ENTRANTS }, (_, seed) => makePlayer(seed));
  const { rounds, failures } = await runTournament({ players, board });
  const { user, system } = process.cpuUsage(cpuBefore);
  if (failures.length > 0) throw new Error(`A player failed: ${failures[0].message}`);
  const games = rounds.flat();
  return {
    games: games.length,
    plies: games.reduce((sum, { result }) => sum + result.log.plies.length, 0),
    seconds: (performance.now() - started) / 1000,
    cpuSeconds: (user + system) / 1e6,
  };
}

async function measure(makePlayer) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await time(makePlayer));
  const rounded = (seconds) => Number(seconds.toFixed(3));
  const median = (key) => rounded(runs.map((run) => run[key]).sort((a, b) => a - b)[RUNS >> 1]);
  const [{ games, plies, seconds }] = runs;
  return {
    games,
    plies,
    "first run, s": rounded(seconds),
    "median, s": median("seconds"),
    "median CPU, s": median("cpuSeconds"),
  };
}

console.table({
  "minimax:2, the course's player": await measure(() => minimaxPlayer({ depth: 2 })),
  "random, so mostly the referee": await measure((seed) => randomPlayer({ seed })),
  "Racket, as stated on other hardware": { "first run, s": RACKET_SECONDS },
});
