// One round of training: self-play with the present weights, and a fit that rewrites one table of
// src/engine/weights.ts. Run it from this package's folder, then prettier, then the strength bench.
import { writeFileSync } from "node:fs";
import { seededRandom } from "@x/fish-tree";
import { WEIGHTS } from "../src/engine/weights.js";
import { Learner } from "./learner.js";
import { playGame } from "./self-play.js";

const [rules, table, games = "1000", nodes = "1500", seed = "1"] = process.argv.slice(2);
const weights = WEIGHTS[rules]?.[table];
if (!weights) {
  console.error(
    "Usage: jiti train/train.js <course | retail> <duel | crowd> [games] [nodes] [seed]",
  );
  process.exit(2);
}

const learner = new Learner();
const random = seededRandom(Number(seed));
for (let game = 0; game < Number(games); game++) {
  const seats = table === "duel" ? 2 : 3 + (game % 2);
  playGame({ rules, seats, nodes: Number(nodes), random, learner });
}
weights.position = learner.fitPosition(weights.position);
weights.moves = learner.fitMoves();

const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value);
writeFileSync(
  new URL("../src/engine/weights.ts", import.meta.url),
  `// Written by train/train.js, from games of the search against itself.
//
// A duel has two seats, and a crowd any other number. \`position\` has a row for each knot, with the
// worth in fish of each feature of features.ts. \`moves\` has the log-odds of move-order.ts's priors.
export const WEIGHTS = ${JSON.stringify(WEIGHTS, rounded)};
`,
);
