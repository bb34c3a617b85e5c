// Games a second with one job, with two, and with two separate one-job runs side by side, which is
// the most that two jobs could do on this machine. Every run is a new process, start-up included.
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

const ROUNDS = 3;
const TARGET = 0.9;
const WORKLOADS = [
  { title: "in the referee's thread", players: ["greedy", "random"], gamesPerJob: 3000 },
  { title: "one bot isolated", players: ["minimax:2", "greedy"], gamesPerJob: 300 },
];

const SCRIPT = `
  import { runMatch } from ${JSON.stringify(import.meta.resolve("@x/fish-arena"))};
  console.log(JSON.stringify(await runMatch(JSON.parse(process.argv[1]))));`;

/** Plays these matches at once, and returns their games a second together. */
async function rate(...matches) {
  const started = performance.now();
  const runs = matches.map(async (match) => {
    const args = ["--input-type=module", "--eval", SCRIPT, JSON.stringify(match)];
    const { games, players } = JSON.parse(
      (await promisify(execFile)(process.execPath, args)).stdout,
    );
    if (players.some(({ ejections }) => ejections > 0)) throw new Error("A game was cut short.");
    return games;
  });
  const games = (await Promise.all(runs)).reduce((sum, count) => sum + count);
  return games / ((performance.now() - started) / 1000);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

console.log(`Standard boards, ${availableParallelism()} cores, median of ${ROUNDS} rounds.`);
const rows = {};
for (const { title, players, gamesPerJob } of WORKLOADS) {
  const match = (jobs, seed) => ({ players, jobs, seed, games: jobs * gamesPerJob });
  const [one, two, separate] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    one.push(await rate(match(1, 1)));
    two.push(await rate(match(2, 1)));
    separate.push(await rate(match(1, 1), match(1, 2)));
  }
  const share = median(two) / median(separate);
  rows[`${players.join(" v ")}, ${title}`] = {
    "1 job": Math.round(median(one)),
    "2 jobs": Math.round(median(two)),
    "2 separate runs": Math.round(median(separate)),
    "2 jobs / separate": `${Math.round(100 * share)}%`,
    [`target ${100 * TARGET}%`]: share >= TARGET ? "met" : "missed",
  };
}
console.table(rows);
