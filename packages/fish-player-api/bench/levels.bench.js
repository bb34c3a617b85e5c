// How each level scores against the one below. Level 5 gets 20 ms of CPU time a move, not its usual
// 250. For a part: node levels.bench.js [name] [games]
import { levelPlayer, randomPlayer } from "@x/fish-player-api/players";
import { runSeries } from "./series.js";

const at =
  (level) =>
  ({ seed }) =>
    level === 0 ? randomPlayer({ seed }) : levelPlayer({ level, seed, thinkMs: 20 });

await runSeries(
  [1, 2, 3, 4, 5].map((level) => ({
    name: `level:${level} against ${level === 1 ? "random" : level - 1}`,
    player: at(level),
    rival: at(level - 1),
    games: 200,
    target: level === 1 ? 60 : 70,
  })),
);
