// Placements a second, beside the two engines on npm. Each library plays the same game in the way
// that is quickest for it: a piece is turned and moved at random, dropped and locked, full rows are
// cleared, and a top-out starts a new game on a field of 10 by 20.
import { Game } from "@x/tetris-engine";
import { Engine } from "tetris-engine";
import { Field } from "tetris-fumen";

const ROUNDS = 7;
const ROUND_SECONDS = 0.25;
const TARGET = 25;

/** `random(bound)`, by Marsaglia's xorshift32. */
function seeded() {
  const state = Int32Array.of(0x2545f491);
  return (bound) => {
    state[0] ^= state[0] << 13;
    state[0] ^= state[0] >>> 17;
    state[0] ^= state[0] << 5;
    return (state[0] >>> 1) % bound;
  };
}

// Each returns how many games it began, which shows that they do like work.

function ours(count, random) {
  let games = 1;
  let game = new Game({ seed: 0 });
  for (let n = 0; n < count; n++) {
    for (let turns = random(4); turns > 0; turns--) game.act("rotateCw");
    const steps = random(11) - 5;
    for (let i = Math.abs(steps); i > 0; i--) game.act(steps < 0 ? "left" : "right");
    game.act("hardDrop");
    if (game.status() !== "playing") game = new Game({ seed: games++ });
  }
  return games;
}

const ROTATIONS = ["spawn", "right", "reverse", "left"];

/** It has no steering, queue or score to pay for: the piece is put straight into its column. */
function fumen(count, random) {
  const empty = Field.create();
  let games = 1;
  let field = empty.copy();
  for (let n = 0; n < count; n++) {
    const piece = { type: "IOTJLSZ"[random(7)], rotation: ROTATIONS[random(4)], x: 0, y: 20 };
    const steps = random(11) - 5;
    piece.x = Math.min(Math.max(4 + steps, 0), 9);
    while (piece.x !== 4 && !field.canFill(piece)) piece.x -= Math.sign(steps);
    if (!field.canFill(piece)) {
      field = empty.copy();
      games++;
    }
    field.put(piece);
    field.clearLine();
  }
  return games;
}

/**
 * `tetris-engine` builds a picture of the field after every move, and has no option not to. This
 * patch is not how it is published, but shows what its game logic costs alone.
 */
class PatchedEngine extends Engine {
  get state() {
    return null;
  }
}

function tetrisEngine(Class, count, random) {
  const OVER = 3;
  const start = () => {
    const engine = new Class(10, 20, () => {});
    engine.start();
    return engine;
  };
  let games = 1;
  let engine = start();
  for (let n = 0; n < count; n++) {
    for (let turns = random(4); turns > 0; turns--) engine.rotate();
    const steps = random(11) - 5;
    for (let i = Math.abs(steps); i > 0; i--) {
      if (steps < 0) engine.moveLeft();
      else engine.moveRight();
    }
    const falling = engine._shape;
    while (engine._shape === falling && engine._gameStatus !== OVER) engine.moveDown();
    if (engine._gameStatus === OVER) {
      engine = start();
      games++;
    }
  }
  return games;
}

function time(play, count) {
  const start = process.cpuUsage();
  const games = play(count, seeded());
  const { user, system } = process.cpuUsage(start);
  return { rate: (count * 1e6) / (user + system), length: count / games };
}

/** How many placements fill a round. Finding out also warms the compiler. */
function roundSize(play) {
  let count = 250;
  while (count / time(play, count).rate < ROUND_SECONDS) count *= 2;
  return count;
}

const players = Object.entries({
  "@x/tetris-engine": ours,
  "tetris-fumen": fumen,
  "tetris-engine": (count, random) => tetrisEngine(Engine, count, random),
  "tetris-engine, patched to draw nothing": (count, random) =>
    tetrisEngine(PatchedEngine, count, random),
}).map(([name, play]) => ({ name, play, count: roundSize(play), rounds: [] }));

for (let round = 0; round < ROUNDS; round++) {
  for (const { play, count, rounds } of players) rounds.push(time(play, count));
}

const medians = players.map(({ rounds }) => rounds.sort((a, b) => a.rate - b.rate)[ROUNDS >> 1]);
console.table(
  Object.fromEntries(
    players.map(({ name }, index) => [
      name,
      {
        "placements a second": Number(medians[index].rate.toPrecision(3)),
        "pieces a game": Math.round(medians[index].length),
      },
    ]),
  ),
);
const [own, fumenRate, engineRate, patchedRate] = medians.map(({ rate }) => rate);
const ratio = own / Math.max(fumenRate, engineRate);
console.log(`${ratio.toFixed(1)} times the faster peer as published (target ${TARGET})`);
console.log(`${(own / patchedRate).toFixed(1)} times the patched tetris-engine`);
if (ratio < TARGET) process.exitCode = 1;
