// Checks the counts that are too deep for the tests, and times them beside a search over `Game.act`.
// Set COBRA to the path of cobra-movegen's `bench` program to time that too.
import { execFileSync } from "node:child_process";
import { deriveRules, Game } from "@x/tetris-engine";
import { perft } from "@x/tetris-engine/search";

// From the cobra-movegen generator: the first three are published, the others come from running it.
const COUNTS = [
  { queue: "IOLJSZT", leaves: 2_647_076_135 },
  { queue: "TIOLJSZ", leaves: 2_785_677_550 },
  { queue: "IIIIII", leaves: 33_325_345 },
  { queue: "IOLJSZ", leaves: 67_002_200 },
  { queue: "TIOLJS", leaves: 142_203_595 },
  { queue: "TIOLJ", leaves: 7_451_934 },
  { queue: "TTTTT", leaves: 58_926_428 },
  { queue: "TTTTT", spins: true, leaves: 62_131_610 },
];
const STEPS = ["left", "right", "rotateCw", "rotateCcw", "softDrop"];
const RULES = deriveRules("guideline", { spawn: { dy: -1, fall: false } });

/** A game for each set of cells in which the active piece can rest. */
function restingPlaces(start) {
  const seen = new Set();
  const resting = new Map();
  const queue = [start];
  for (const game of queue) {
    for (const step of STEPS) {
      const next = game.clone();
      const moved = next.act(step);
      const { rotation, x, y, cells } = next.active();
      if (!moved && step === "softDrop") resting.set(cells.toSorted().join(" "), next);
      if (moved && seen.size < seen.add(`${rotation} ${x} ${y}`).size) queue.push(next);
    }
  }
  return [...resting.values()];
}

function plainPerft(game, depth) {
  if (depth === 0) return 1;
  return restingPlaces(game).reduce((sum, next) => {
    next.act("hardDrop");
    return sum + plainPerft(next, depth - 1);
  }, 0);
}

function measure(search, { queue, spins = false, leaves }, count) {
  const start = process.cpuUsage();
  const found = count();
  const { user, system } = process.cpuUsage(start);
  if (found !== leaves) process.exitCode = 1;
  return {
    search,
    queue,
    spins,
    leaves: found,
    matches: found === leaves,
    "million a second": Number((found / (user + system)).toPrecision(3)),
  };
}

/** Its `bench` tells no spins, and times itself by the wall clock. */
function cobraRate({ queue, spins, leaves }) {
  if (!process.env.COBRA || spins) return {};
  const report = execFileSync(process.env.COBRA, [queue], { encoding: "utf8" });
  const [, nodes, rate] = /Nodes: (\d+) .* NPS: (\d+)/.exec(report);
  if (Number(nodes) !== leaves) process.exitCode = 1;
  return { cobra: Number((rate / 1e6).toPrecision(3)) };
}

// The first call runs before the engine has optimized the kernel.
perft({ queue: "IOLJST" });
console.table([
  ...COUNTS.map(({ queue, spins = false, leaves }) => ({
    ...measure("perft", { queue, spins, leaves }, () => perft({ queue, spins })),
    ...cobraRate({ queue, spins, leaves }),
  })),
  measure("perft without SIMD", { queue: "IOLJSZ", leaves: 67_002_200 }, () =>
    perft({ queue: "IOLJSZ", simd: false }),
  ),
  measure("Game.act", { queue: "IOL", leaves: 5266 }, () =>
    plainPerft(new Game({ rules: RULES, seed: 1, pieces: "IOL" }), 3),
  ),
]);
if (!process.env.COBRA) console.log("Set COBRA to the path of cobra's bench to compare with it.");
