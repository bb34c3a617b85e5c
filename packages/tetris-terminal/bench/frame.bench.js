// What the whole process spends on a frame, in real time at 60 Hz: waking up, keys, the engine,
// recording, drawing, comparing and the write, with garbage collection and compiling included.
// The time for which the game's own thread is busy leaves out the system's wake-up and V8's threads.
import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import assert from "node:assert/strict";
import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { playTetris } from "../dist/index.js";

const FRAME_MS = 1000 / 60;
const WARM_UP_MS = 2000;
/** Early frames cost more while V8 compiles, so they are also shown on their own. */
const EARLY_MS = 4000;
const MEASURE_MS = 20_000;
const KEY_MS = 100;
const KEYS = {
  left: "\x1b[D",
  right: "\x1b[C",
  rotateCw: "x",
  rotateCcw: "z",
  softDrop: "\x1b[B",
  hardDrop: " ",
  hold: "c",
};

const sink = openSync(devNull, "w");
let bytes = 0;

const busyMs = () => performance.eventLoopUtilization().active;

async function measure() {
  await sleep(WARM_UP_MS);
  const before = { cpu: process.cpuUsage(), ms: performance.now(), busyMs: busyMs(), bytes };
  const perFrame = () => {
    const { user, system } = process.cpuUsage(before.cpu);
    const frames = (performance.now() - before.ms) / FRAME_MS;
    return {
      cpuMs: (user + system) / 1000 / frames,
      busyMs: (busyMs() - before.busyMs) / frames,
      bytes: (bytes - before.bytes) / frames,
    };
  };
  const early = await sleep(EARLY_MS).then(perFrame);
  await sleep(MEASURE_MS - EARLY_MS);
  return { ...perFrame(), earlyMs: early.cpuMs };
}

/** Measures a game that gets `firstKeys`, and then whatever `keepBusy` does on its timer. */
async function measureGame(options, firstKeys, keepBusy) {
  const dataDir = mkdtempSync(join(tmpdir(), "tetris-bench-"));
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
  const stdout = Object.assign(new PassThrough(), { isTTY: true, columns: 80, rows: 24 });
  stdout.write = (text) => (bytes += writeSync(sink, text));
  const io = { stdin, stdout, stderr: new PassThrough(), env: { COLORTERM: "truecolor" } };
  const done = playTetris({ ...options, io, dataDir, seed: 1, mute: true });
  stdin.write(firstKeys);
  const timer = keepBusy?.(io);
  const result = await measure();
  clearInterval(timer);
  stdin.write("\x03");
  await done;
  // Only an unfinished game is saved. One that had ended would have cost nothing since.
  assert(existsSync(join(dataDir, "saves")), "the game ended before the measurement did");
  rmSync(dataDir, { recursive: true });
  return result;
}

/** Types the bot's keys, which are worked out beforehand so that its thinking isn't measured. */
function typist() {
  const game = new Game({ rules: "guideline", seed: 1 });
  const bot = new Bot();
  const keys = Array.from({ length: (WARM_UP_MS + MEASURE_MS) / KEY_MS }, () => {
    const action = bot.nextAction(game);
    game.act(action);
    return KEYS[action];
  });
  return ({ stdin }) => setInterval(() => stdin.write(keys.shift() ?? ""), KEY_MS);
}

const ultra = { rules: "guideline", mode: "ultra" };
/** With no other keys, the stack would reach the top. Down and Enter answer the question. */
const restart = ({ stdin }) => setInterval(() => stdin.write("r\x1b[B\r"), 8000);
const playing = {
  "guideline ultra, ten keys a second": await measureGame(ultra, "\r", typist()),
  "classic at level 8, pieces falling": await measureGame({ level: 8 }, "\r", restart),
  // The whole process includes the bot's thread. An idle player lasts half a minute.
  "versus, against the full bot": await measureGame({ mode: "versus", level: 5 }, "\r"),
};
const idle = { "idle: paused": await measureGame({}, "\rp") };
const repaint = ({ stdout }) => setInterval(() => stdout.emit("resize"), FRAME_MS);
const peers = { "peer: every cell written every frame": await measureGame({}, "\rp", repaint) };
const empty = setInterval(() => {}, FRAME_MS);
peers["peer: an empty 60 Hz timer"] = await measure();
clearInterval(empty);
closeSync(sink);

const rows = Object.entries({ ...playing, ...idle, ...peers }).map(([name, result]) => [
  name,
  {
    "CPU ms a frame": Number(result.cpuMs.toFixed(3)),
    "in the first 4 s": Number(result.earlyMs.toFixed(3)),
    "thread busy": Number(result.busyMs.toFixed(3)),
    "bytes a frame": Number(result.bytes.toFixed(1)),
  },
]);
console.table(Object.fromEntries(rows));

for (const { bytes } of Object.values(idle))
  assert.equal(bytes, 0, "an idle screen was written to");
