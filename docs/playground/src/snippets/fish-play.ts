import { searchPlayer } from "@x/fish-player-api/players";
import { runGame } from "@x/fish-player-api/referee";
import { standardBoard } from "@x/fish-tree";

// A player is any object with setup and takeTurn.
const { winners, scores } = await runGame({
  players: [searchPlayer(), searchPlayer()],
  board: standardBoard(),
});
console.log(winners, scores);
