// AttackBot alone on a guideline field. Its choices repeat, so only the last two columns depend on
// the machine. SEED (1) picks the game, and RULES another rule set.
import { Game } from "@x/tetris-engine";
import { AttackBot } from "@x/tetris-engine/bot";
import { place } from "@x/tetris-engine/search";

const { SEED = 1, RULES = "guideline" } = process.env;
const PIECES = 5000;
const rounded = (value) => Number(value.toPrecision(3));

function measure(nodes) {
  const game = new Game({ rules: RULES, seed: Number(SEED) });
  const clears = [];
  game.on("clear", (clear) => clears.push(clear));
  const bot = new AttackBot({ nodes });
  const start = process.cpuUsage();
  while (game.placed < PIECES && game.status() === "playing") place(game, bot.choose(game));
  const { user, system } = process.cpuUsage(start);
  if (game.status() !== "playing") process.exitCode = 1;
  return {
    nodes,
    pieces: game.placed,
    "attack a piece": rounded(clears.reduce((sum, { attack }) => sum + attack, 0) / game.placed),
    "T-spins": clears.filter(({ spin }) => spin === "full").length,
    "four lines": clears.filter(({ lines }) => lines === 4).length,
    "perfect clears": clears.filter(({ perfectClear }) => perfectClear).length,
    "CPU ms a move": rounded((user + system) / 1000 / game.placed),
    "million nodes a second": rounded((nodes * game.placed) / (user + system)),
  };
}

console.table([300, 3000, 30_000].map(measure));
