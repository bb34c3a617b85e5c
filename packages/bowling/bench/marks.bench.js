// From marks to a full scorecard, beside npm's `bowling`. That package takes its frames already
// split, so the split is left out of its time. Rounds alternate, and the median CPU time counts.
import assert from "node:assert/strict";
import { formatMarks, parseMarks, score, scorecard } from "@x/bowling";
import peer from "bowling";
import { sampleGames } from "./games.js";

const [GAMES, PASSES, ROUNDS, TARGET] = [2000, 10, 9, 3];

const peerTotal = (frames) => peer(frames).at(-1).cumulative;
const all = sampleGames(GAMES).map((game) => {
  const text = formatMarks(game);
  return { balls: game.balls, text, frames: text.split(" ") };
});
// Both sides must give the same answers, so games that the peer scores wrongly are left out.
const games = all.filter(({ balls, frames }) => {
  try {
    return peerTotal(frames) === score(balls);
  } catch {
    return false;
  }
});

const sides = {
  "bowling (npm)": ({ frames }) => peerTotal(frames),
  "scorecard(parseMarks(text))": ({ text }) => scorecard(parseMarks(text)).total,
  "score(balls)": ({ balls }) => score(balls),
};

function time(totalOf) {
  const start = process.cpuUsage();
  let sum = 0;
  for (let pass = 0; pass < PASSES; pass++) for (const game of games) sum += totalOf(game);
  const { user, system } = process.cpuUsage(start);
  return { sum, microseconds: user + system };
}

const rounds = Array.from({ length: ROUNDS }, () => Object.values(sides).map(time));
assert.equal(new Set(rounds.flat().map(({ sum }) => sum)).size, 1);
const medians = Object.keys(sides).map(
  (_, side) => rounds.map((round) => round[side].microseconds).sort((a, b) => a - b)[ROUNDS >> 1],
);

console.log(`${games.length} of ${GAMES} games, which both sides score alike`);
console.table(
  Object.keys(sides).map((name, side) => ({
    name,
    "games/s": Math.round((games.length * PASSES * 1e6) / medians[side]),
    "times the peer": Number((medians[0] / medians[side]).toFixed(1)),
  })),
);
if (medians[0] / medians[1] < TARGET) {
  console.error(`Marks to a scorecard should be at least ${TARGET} times as fast as the peer.`);
  process.exitCode = 1;
}
