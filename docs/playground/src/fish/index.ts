import { greedyPlayer } from "@x/fish-player-api/players";
import { replayLog, runGame } from "@x/fish-player-api/referee";
import { standardBoard } from "@x/fish-tree";
import { button, onPress, part } from "../dom.js";
import { showReplay, startLog } from "./log.js";
import { startPlay } from "./play.js";
import { plantTree, walkTree } from "./tree.js";

/** Two players place four penguins each. */
const PLACEMENTS = 8;
const ENDGAME_PLIES = 6;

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
  const opening = sample.stateAt(PLACEMENTS);
  const endgame = sample.stateAt(sample.log.plies.length - ENDGAME_PLIES);

  part("tree").addEventListener("keydown", walkTree);
  onPress(button("tree-opening"), () => plantTree(opening));
  onPress(button("tree-endgame"), () => plantTree(endgame));
  plantTree(opening);

  startLog();
  showReplay(sample, "Sample game", 3 * PLACEMENTS);
}
