// How well `searchPlayer` scores at 20 ms of CPU time a move. FISH_RELEASE names a built checkout
// of an earlier release to play against. For a part: node strength.bench.js [name] [games]
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { searchPlayer } from "@x/fish-player-api/players";
import { flatMonteCarlo } from "./flat-monte-carlo.js";
import { runSeries } from "./series.js";

const timed =
  (create) =>
  ({ seed }) =>
    create({ seed, thinkMs: 20 });
const player = timed(searchPlayer);
const rival = timed(flatMonteCarlo);
const series = [
  { name: "Monte Carlo, course", player, rival, games: 200, target: 95 },
  { name: "Monte Carlo, retail", player, rival, games: 200, target: 95, rules: "retail" },
];

if (process.env.FISH_RELEASE) {
  const path = join(process.env.FISH_RELEASE, "packages/fish-player-api/dist/players.js");
  const released = timed((await import(pathToFileURL(path))).searchPlayer);
  series.push(
    { name: "release, 2 seats", player, rival: released, games: 400, target: 55 },
    { name: "release, 3 seats", player, rival: released, games: 600, target: 33.4, seats: 3 },
    { name: "release, 4 seats", player, rival: released, games: 640, target: 25.1, seats: 4 },
  );
} else {
  console.log("FISH_RELEASE is not set, so no earlier release is played.");
}
await runSeries(series);
