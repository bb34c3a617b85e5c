// What a user's own search gets: placements played and rated a second, through a cursor, beside
// cloning the game for each. The positions are those of a `guideline` game that the bot plays.
import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { Cursor, FEATURES, place, placements, writeAfterstates } from "@x/tetris-engine/search";

const ROUNDS = 5;
const TARGET = 12;

const game = new Game({ seed: 1 });
const bot = new Bot();
const games = Array.from({ length: 200 }, () => (bot.play(game, { maxPieces: 1 }), game.clone()));
const listed = games.map(placements);
const moves = new Int32Array(new Cursor(game).maxMoves);
const features = new Float32Array(moves.length * FEATURES.length);

// Each way plays every placement of one position, and returns how many there were.

function cloneAndPlace(index) {
  for (const placement of listed[index]) place(games[index].clone(), placement);
  return listed[index].length;
}

function playAndRead(simd) {
  const cursors = games.map((it) => new Cursor(it, { simd }));
  return (index) => {
    const cursor = cursors[index];
    const count = cursor.listMoves(moves, 0);
    for (let at = 0; at < count; at++) {
      cursor.play(moves[at]);
      cursor.writeFeatures(features, 0);
      cursor.undo();
    }
    return count;
  };
}

function allAtOnce() {
  const cursors = games.map((it) => new Cursor(it));
  const arrays = { moves, features };
  return (index) => writeAfterstates(cursors[index], arrays);
}

function millionsASecond(way, passes) {
  const start = process.cpuUsage();
  let played = 0;
  for (let turn = 0; turn < passes * games.length; turn++) played += way(turn % games.length);
  const { user, system } = process.cpuUsage(start);
  return played / (user + system);
}

function median(way, passes) {
  const rates = Array.from({ length: ROUNDS }, () => millionsASecond(way, passes));
  return rates.sort((a, b) => a - b)[ROUNDS >> 1];
}

// JavaScript goes last, since a real program has one backend, and V8 then knows which.
const rates = {
  "clone and place alone": median(cloneAndPlace, 5),
  "Cursor: play, writeFeatures and undo": median(playAndRead(true), 100),
  writeAfterstates: median(allAtOnce(), 100),
  "Cursor without SIMD": median(playAndRead(false), 50),
};
const [base, cursorRate] = Object.values(rates);
console.table(
  Object.entries(rates).map(([way, rate]) => ({
    way,
    "million a second": Number(rate.toPrecision(3)),
    times: Number((rate / base).toFixed(1)),
  })),
);
if (cursorRate < TARGET * base) {
  console.log(`The cursor is short of its target of ${TARGET} times.`);
  process.exitCode = 1;
}
