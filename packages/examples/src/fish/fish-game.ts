import { defineCommand, examples } from "../program.js";
import { addBotCommands } from "./bot-commands.js";
import { addGameCommands } from "./game-commands.js";
import { addLeague, addMatch, addWorker } from "./match.js";
import { addConnect, addServe } from "./network.js";

export const main = defineCommand("fish-game", (program, context) => {
  program
    .description("Plays the board game Fish, and checks and compares its bots.")
    .addHelpText(
      "after",
      examples(
        "fish-game play human search",
        "fish-game init bot.js",
        "fish-game match bot.js greedy --games 100",
        "fish-game league class --out report",
      ),
    );
  addGameCommands(program, context);
  addBotCommands(program, context);
  for (const add of [addMatch, addLeague, addWorker, addServe, addConnect]) add(program, context);
});
