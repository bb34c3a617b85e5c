import { defineCommand, examples } from "../program.js";

export const main = defineCommand("fish-game", (program) => {
  program
    .description("Plays the board game Fish, and checks and compares its bots.")
    .addHelpText("after", examples("fish-game play human search"));
});
