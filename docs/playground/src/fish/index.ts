import { greedyPlayer } from "@x/fish-player-api/players";
import { replayLog, runGame } from "@x/fish-player-api/referee";
import { standardBoard } from "@x/fish-tree";
import { startLog } from "./log.js";
import { startPlay } from "./play.js";
import { startTree } from "./tree.js";

/** Two players place four penguins each. */
const PLACEMENTS = 8;

/** A whole game between two quick bots, for the tree and the log to start with. */
async function playSample() {
  const { log } = await runGame({
    players: [greedyPlayer(), greedyPlayer()],
    board: standardBoard({ seed: 1 }),
    timeLimitMs: Infinity,
  });
  return replayLog(log);
}

export async function startFish(): Promise<void> {
  startPlay();
  const sample = await playSample();
  startTree(sample.stateAt(PLACEMENTS));
  startLog(sample, 3 * PLACEMENTS);
}
