import { AttackBot } from "@x/tetris-engine/bot";
import { place } from "@x/tetris-engine/search";
import { Versus } from "@x/tetris-engine/versus";

const versus = new Versus({ rules: "tetrio-2" });
const bot = new AttackBot({ nodes: 800 });

// Each frame, pass your keys. Now and then, the bot moves.
versus.tick([{ left: true }]);
const game = versus.games[1];
const move = bot.choose(game, { incoming: versus.incoming(1) });
if (move) place(game, move);
