// Loaded into the game's process by pty.ts, so that no test depends on the machine's speed.
const RUNS_FOR_MS = Number(process.env.CLOCK_RUNS_FOR_MS);
const MAX_STEP_MS = 100;
const LONG_MS = 5000;

// The clock stands still once it has run for its time, of which a long wait takes only one step.
const realNow = performance.now.bind(performance);
let [elapsed, last] = [0, realNow()];
performance.now = () => {
  const now = realNow();
  elapsed = Math.min(elapsed + Math.min(now - last, MAX_STEP_MS), RUNS_FOR_MS);
  last = now;
  return elapsed;
};

// An outside bot's time limit outlasts the test, however slowly its process starts.
const realTimeout = setTimeout;
globalThis.setTimeout = (callback, ms, ...rest) =>
  realTimeout(callback, ms < LONG_MS ? ms : 100 * ms, ...rest);

// A frame may reach the test in pieces, so each has a mark at its start and at its end.
if (process.stdout.isTTY) {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (text, ...rest) => write(`\x02${text}\x03`, ...rest);
}
