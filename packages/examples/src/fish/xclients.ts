import { joinTournament } from "@x/fish-arena";
import { minimaxPlayer } from "@x/fish-player-api/players";
import { defineCommand, examples, integer } from "../program.js";

/** A name may hold only letters, so a client's number is spelled with A to J for its digits. */
const nameOf = (index: number) =>
  `Client${String(index).replace(/\d/g, (digit) => "ABCDEFGHIJ"[Number(digit)]!)}`;

export const main = defineCommand("xclients", (program, { fail }) => {
  program
    .description("Connects the course's depth-2 Fish players to a server, and plays to the end.")
    .argument("<n>", "how many players", integer(1, 1000))
    .argument("<port>", "the server's TCP port", integer(1, 65_535))
    .argument("[host]", "the server's address", "127.0.0.1")
    .addHelpText("after", examples("xserver 4567 & xclients 10 4567"))
    .action(async (length: number, port: number, host: string) => {
      const faults = new Set<string>();
      const clients = Array.from({ length }, (_, index) =>
        joinTournament({ player: minimaxPlayer({ depth: 2 }), name: nameOf(index), port, host }),
      );
      for (const client of await Promise.allSettled(clients)) {
        if (client.status === "rejected") faults.add((client.reason as Error).message);
      }
      for (const fault of faults) fail(fault);
    });
});
