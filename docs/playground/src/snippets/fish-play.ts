import { SearchWorker } from "@x/fish-player-api/worker";
import { runGame } from "@x/fish-player-api/referee";
import { standardBoard } from "@x/fish-tree";

// The bots think off the page's thread.
const worker = new SearchWorker();
const { winners, scores } = await runGame({
  players: [2, 5].map((level) => worker.player({ level })),
  board: standardBoard(),
  rules: "retail",
});
console.log(winners, scores);
