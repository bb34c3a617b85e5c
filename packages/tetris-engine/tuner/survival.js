// Trains the weights of `TUNED_BOT` by the cross-entropy method, and prints them after each round.
// Run it after a build: node tuner/survival.js [rounds]
//
// A good bot loses the ten-row benchmark too seldom to learn from, so this plays the same game on
// seven rows, without lookahead, and counts the top-outs in a fixed number of pieces.
import { deriveRules, Game } from "@x/tetris-engine";
import { Bot, DEFAULT_WEIGHTS } from "@x/tetris-engine/bot";

const ROUNDS = Number(process.argv[2] ?? 12);
const CANDIDATES = 32;
const KEPT = 8;
const PIECES = 50_000;
const RULES = deriveRules("guideline", {
  height: 7,
  randomizer: "uniform",
  previews: 0,
  hold: false,
});
const NAMES = Object.keys(DEFAULT_WEIGHTS);

let state = 1;
const uniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
const named = (weights) => Object.fromEntries(NAMES.map((name, at) => [name, weights[at]]));

function countLosses(weights, round) {
  const bot = new Bot({ weights: named(weights), lookahead: 0 });
  let losses = 0;
  for (let left = PIECES; left > 0;) {
    // The seeds are negative, so that none is a game of the benchmark.
    const game = new Game({ rules: RULES, seed: -(round * PIECES + losses) });
    bot.play(game, { maxPieces: left });
    left -= game.placed;
    if (game.status() === "lost") losses++;
  }
  return losses;
}

let means = Object.values(DEFAULT_WEIGHTS);
let spreads = means.map(() => 1.2);
for (let round = 1; round <= ROUNDS; round++) {
  const ranked = Array.from({ length: CANDIDATES }, () =>
    means.map((mean, at) => mean + spreads[at] * normal()),
  )
    .map((weights) => ({ weights, losses: countLosses(weights, round) }))
    .sort((a, b) => a.losses - b.losses);
  const kept = NAMES.map((_, at) => ranked.slice(0, KEPT).map(({ weights }) => weights[at]));
  // The spread is taken about the old mean, so that it stays wide while the mean is still moving.
  spreads = kept.map((values, at) => Math.sqrt(meanOf(values.map((it) => (it - means[at]) ** 2))));
  means = kept.map(meanOf);
  const shown = JSON.stringify(named(means.map((mean) => Number(mean.toFixed(2)))));
  console.log(`round ${round}: median losses ${ranked[CANDIDATES >> 1].losses}, ${shown}`);
}
