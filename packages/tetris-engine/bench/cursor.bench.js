// What a user's own search gets: placements played and rated a second, through a cursor, beside
// cloning the game for each. The positions are those of a `guideline` game that the bot plays.
// Set TETRIS_RELEASE to a built checkout of the first release, which the target is set against.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { Cursor, FEATURES, place, placements, writeAfterstates } from "@x/tetris-engine/search";

const ROUNDS = 5;
const TARGET = 12;
const CURSOR = "Cursor: play, writeFeatures and undo";

const game = new Game({ seed: 1 });
const bot = new Bot();
const games = Array.from({ length: 200 }, () => (bot.play(game, { maxPieces: 1 }), game.clone()));
const moves = new Int32Array(new Cursor(game).maxMoves);
const features = new Float32Array(moves.length * FEATURES.length);

// Each way plays every placement of one position, and returns how many there were.

function cloneAndPlace(positions, search) {
  const listed = positions.map((it) => search.placements(it));
  return (index) => {
    for (const placement of listed[index]) search.place(positions[index].clone(), placement);
    return listed[index].length;
  };
}

/** The release plays the same game, since the bot's choices are the same. */
async function releasedCloneAndPlace(checkout) {
  const load = (name) =>
    import(pathToFileURL(resolve(checkout, "packages/tetris-engine/dist", `${name}.js`)).href);
  const [engine, bots, search] = await Promise.all(["index", "bot", "search"].map(load));
  const [played, player] = [new engine.Game({ seed: 1 }), new bots.Bot()];
  const positions = games.map(() => (player.play(played, { maxPieces: 1 }), played.clone()));
  return cloneAndPlace(positions, search);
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
const { TETRIS_RELEASE } = process.env;
const rates = {
  ...(TETRIS_RELEASE && {
    "the release's clone and place alone": median(await releasedCloneAndPlace(TETRIS_RELEASE), 5),
  }),
  "clone and place alone": median(cloneAndPlace(games, { place, placements }), 5),
  [CURSOR]: median(playAndRead(true), 100),
  writeAfterstates: median(allAtOnce(), 100),
  "Cursor without SIMD": median(playAndRead(false), 50),
};
const [base] = Object.values(rates);
console.table(
  Object.entries(rates).map(([way, rate]) => ({
    way,
    "million a second": Number(rate.toPrecision(3)),
    times: Number((rate / base).toFixed(1)),
  })),
);
if (!TETRIS_RELEASE) {
  console.log("Set TETRIS_RELEASE to a built checkout of the first release to compare with it.");
} else if (rates[CURSOR] < TARGET * base) {
  console.log(`The cursor is short of its target of ${TARGET} times.`);
  process.exitCode = 1;
}
