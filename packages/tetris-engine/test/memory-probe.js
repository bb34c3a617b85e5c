// Prints the bytes allocated for each step of some work, or for "growth", the bytes kept in all.
import { getHeapSpaceStatistics } from "node:v8";
import { ACTIONS, Game } from "../dist/index.js";

const what = process.argv[2];
const game = new Game({
  rules: what === "nes ticks" ? "nes" : "guideline",
  seed: 1,
  endless: true,
});
const keys = ACTIONS.map((action) => ({ [action]: true }));
const cells = new Uint8Array(200);
const choices = Uint8Array.from({ length: 9973 }, (_, n) => ((n * n * n) % 9973) % 8);
const choose = (n) => choices[n % choices.length];

const STEPS = {
  acts: (n) => game.act(ACTIONS[choose(n)]),
  ticks: (n) => game.tick(keys[choose(n >> 3)]),
  "nes ticks": (n) => game.tick(keys[choose(n >> 3)]),
  writeField: () => game.writeField(cells),
  views: (n) => game.act(ACTIONS[choose(n)]) && game.active(),
};

function run(step, count) {
  for (let n = 0; n < count; n++) step(n);
}

function heapAfterCollection() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const youngBytes = () =>
  getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;

function bytesPerStep(step, count) {
  globalThis.gc();
  const before = youngBytes();
  run(step, count);
  return (youngBytes() - before) / count;
}

if (what === "growth") {
  game.on("lock", () => game.next());
  const drop = (n) => game.act(ACTIONS[choose(n) % 4]) + game.act("hardDrop");
  run(drop, 10_000);
  const before = heapAfterCollection();
  run(drop, 1_000_000);
  console.log(heapAfterCollection() - before);
} else {
  // The compiler allocates while it warms up, so the quietest round counts.
  console.log(Math.min(...[1, 2, 3, 4, 5].map(() => bytesPerStep(STEPS[what], 200_000))));
}
