// Checks the counts that are too deep for the tests, and times them beside a search over `Game.act`.
import { deriveRules, Game } from "@x/tetris-engine";
import { perft } from "@x/tetris-engine/search";

// From the cobra-movegen generator: the first three are published, the others come from running it.
const COBRA = [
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

console.table([
  ...COBRA.map((row) =>
    measure("perft", row, () => perft({ queue: row.queue, spins: row.spins ?? false })),
  ),
  measure("Game.act", { queue: "IOL", leaves: 5266 }, () =>
    plainPerft(new Game({ rules: RULES, seed: 1, pieces: "IOL" }), 3),
  ),
]);
