import { serveTournament } from "@x/fish-arena";
import { printJson } from "../io.js";
import { defineCommand, examples, integer } from "../program.js";

export const main = defineCommand("xserver", (program, { io }) => {
  program
    .description(
      "Runs the course's Fish tournament for 5 to 10 clients: prints [winners, failures].",
    )
    .argument("<port>", "the TCP port to listen on", integer(1, 65_535))
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .addHelpText("after", examples("xserver 4567 & xclients 10 4567"))
    .action(async (port: number, { host }: { host: string }) => {
      const { winners, failures } = await serveTournament({ port, host });
      printJson(io, [winners.length, failures.length]);
    });
});
