import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";

const game = new Game({ rules: "guideline", seed: 1 });
game.on("clear", ({ points }) => console.log(points));

// Each frame, pass the keys that are down.
game.tick({ left: true });
console.log(game.active(), game.ghost(), game.next());

// Or hand the game to the bot.
new Bot().play(game, { maxPieces: 100 });
