// Trains the attack bot's weights by self-play, and writes them into the source.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { SPOILT } from "../src/bot/attack/slots.js";
import { TABLE_SIZES, unpackWeights } from "../src/bot/attack/tables.js";
import { TUNED_WEIGHTS } from "../src/bot/attack/tuned-weights.js";
import { Random } from "../src/play/random.js";
import { fit } from "./fit.js";
import { type Episode, selfPlay } from "./self-play.js";
import { weightsSource } from "./weights-file.js";

const HELP = `Usage: pnpm tune [--fresh] [--seed <n>] [--scale <x>]
  --fresh      start from nothing, rather than from the present weights
  --seed <n>   fixes the games (default: 1)
  --scale <x>  multiplies the samples of each round (default: 1)`;
const WEIGHTS_FILE = new URL("../src/bot/attack/tuned-weights.ts", import.meta.url);

/** Each round plays for `samples` positions, then learns from those of the last `memory` rounds. */
const EARLY_STAGES = [
  { plies: 1, nodes: 1, rounds: 60, samples: 5000, memory: 3, step: 0.004 },
  { plies: 2, nodes: 300, rounds: 50, samples: 8000, memory: 5, step: 0.002 },
  { plies: 2, nodes: 260, rounds: 24, samples: 20_000, memory: 10, step: 0.001 },
];
const LATE_STAGES = [
  { plies: 3, nodes: 700, rounds: 16, samples: 10_000, memory: 16, step: 0.001 },
  { plies: 6, nodes: 2200, rounds: 6, samples: 4000, memory: 6, step: 0.0005 },
];

const { values } = parseArgs({
  options: {
    fresh: { type: "boolean" },
    seed: { type: "string", default: "1" },
    scale: { type: "string", default: "1" },
    help: { type: "boolean" },
  },
});
const [seed, scale] = [Number(values.seed), Number(values.scale)];
if (values.help || !Number.isSafeInteger(seed) || !(scale > 0)) {
  console.log(HELP);
  process.exit(values.help ? 0 : 2);
}

function describeRound(episodes: readonly Episode[]): string {
  const total = (of: (episode: Episode) => number) => episodes.reduce((sum, it) => sum + of(it), 0);
  const pieces = total((it) => it.pieces);
  const life = pieces / total((it) => Number(it.isLost));
  return `${(total((it) => it.attack) / pieces).toFixed(3)} rows a piece, ${life.toFixed(0)} pieces a loss`;
}

/** Chance seldom builds a slot, so each starts out as a promise of rows, and is then tried. */
function firstWeights() {
  const slot = Array.from({ length: TABLE_SIZES.slot }, (_, at) => {
    const missing = at % (SPOILT + 1);
    return missing === SPOILT ? 0 : 350 - 30 * missing;
  });
  return { calm: { slot }, tense: {} };
}

const weights = unpackWeights(values.fresh ? firstWeights() : TUNED_WEIGHTS);
const random = Random.seeded(seed);
let recent: Episode[][] = [];
for (const stage of [...(values.fresh ? EARLY_STAGES : []), ...LATE_STAGES]) {
  const { plies, nodes, rounds, samples, memory, step } = stage;
  const budget = { plies, nodes, deadline: Infinity };
  for (let round = 1; round <= rounds; round++) {
    const episodes = selfPlay(weights, budget, samples * scale, random.next() >>> 0);
    recent = [...recent, episodes].slice(-memory);
    fit(weights, recent.flat(), step, random);
    console.log(`${plies} ahead, round ${round} of ${rounds}: ${describeRound(episodes)}`);
  }
}
writeFileSync(WEIGHTS_FILE, await weightsSource(weights, WEIGHTS_FILE));
