// What the whole process spends on a frame, in real time at 60 Hz: waking up, keys, the engine,
// recording, drawing, comparing and the write, with garbage collection and compiling included.
import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { playTetris } from "../dist/index.js";

const BUDGET_MS = 0.5;
const FRAME_MS = 1000 / 60;
const WARM_UP_MS = 2000;
const MEASURE_MS = 4000;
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

async function measure() {
  await sleep(WARM_UP_MS);
  const before = { cpu: process.cpuUsage(), ms: performance.now(), bytes };
  await sleep(MEASURE_MS);
  const { user, system } = process.cpuUsage(before.cpu);
  const frames = (performance.now() - before.ms) / FRAME_MS;
  return { cpuMs: (user + system) / 1000 / frames, bytes: (bytes - before.bytes) / frames };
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
  rmSync(dataDir, { recursive: true });
  return result;
}

/** Types the bot's keys, which are worked out beforehand so that its thinking isn't measured. */
function typist() {
  const game = new Game({ rules: "guideline", seed: 1 });
  const bot = new Bot();
  const keys = Array.from({ length: 200 }, () => {
    const action = bot.nextAction(game);
    game.act(action);
    return KEYS[action];
  });
  return ({ stdin }) => setInterval(() => stdin.write(keys.shift() ?? ""), KEY_MS);
}

const sprint = { rules: "guideline", mode: "sprint" };
const playing = {
  "guideline sprint, ten keys a second": await measureGame(sprint, "\r", typist()),
  "classic at level 8, no keys": await measureGame({ level: 8 }, "\r"),
};
const idle = { "idle: paused": await measureGame({}, "\rp") };
const repaint = ({ stdout }) => setInterval(() => stdout.emit("resize"), FRAME_MS);
const peers = { "peer: every cell written every frame": await measureGame({}, "\rp", repaint) };
const empty = setInterval(() => {}, FRAME_MS);
peers["peer: an empty 60 Hz timer"] = await measure();
clearInterval(empty);
closeSync(sink);

const rows = Object.entries({ ...playing, ...idle, ...peers }).map(([name, { cpuMs, bytes }]) => [
  name,
  { "CPU ms a frame": Number(cpuMs.toFixed(3)), "bytes a frame": Number(bytes.toFixed(1)) },
]);
console.table(Object.fromEntries(rows));

const isCheap = Object.values(playing).every(({ cpuMs }) => cpuMs < BUDGET_MS);
const isQuiet = Object.values(idle).every(({ bytes }) => bytes === 0);
console.log(
  `A frame costs under ${BUDGET_MS} ms: ${isCheap}. An idle screen writes nothing: ${isQuiet}.`,
);
if (!isCheap || !isQuiet) process.exitCode = 1;
