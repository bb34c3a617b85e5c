import type { TournamentObserver } from "@x/fish-player-api/tournament";
import type { RuleName } from "@x/fish-tree";
import type { Command } from "commander";
import { printable, printJson } from "../io.js";
import { type Context, examples, integer } from "../program.js";
import * as shared from "./options.js";

interface Flags {
  port: number;
  host: string;
  seed: number;
  timeLimit: number;
  memory?: number;
  json?: true;
}

interface ServeFlags extends Flags {
  board?: string;
  rules: RuleName;
  watch?: true;
  minClients?: number;
  maxClients?: number;
  wait: number;
}

function withSharedOptions(command: Command, ...usage: string[]): Command {
  return command
    .option("--port <n>", "the server's TCP port", integer(0, 65_535), 4567)
    .option("--host <address>", "the server's address", "127.0.0.1")
    .addOption(shared.seedOption())
    .addOption(shared.timeLimitOption())
    .addOption(shared.memoryOption())
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples(...usage));
}

export function addServe(program: Command, { io, warn }: Context): void {
  withSharedOptions(
    program.command("serve"),
    "fish-game serve --host 0.0.0.0 --min-clients 2 --max-clients 30 --wait 120000",
    "fish-game serve --max-clients 0 --board standard class/*.js",
  )
    .description("Runs a knock-out between clients that connect and any local players.")
    .argument("[player...]", shared.PLAYER_HELP)
    .option("--board <board>", "as for match (default: 5x5:2, or standard under retail)")
    .addOption(shared.rulesOption())
    .option("--watch", "print each ply of each game as it is played, on standard error")
    .option("--min-clients <n>", "the fewest to play with (default: 5)", integer(0, 1000))
    .option("--max-clients <n>", "start at once with this many (default: 10)", integer(0, 1000))
    .option("--wait <ms>", "for clients; once more if too few", integer(1, 86_400_000), 30_000)
    .action(async (players: string[], flags: ServeFlags) => {
      const { formatTournament, serveTournament } = await import("@x/fish-arena");
      const { formatPly } = await import("@x/fish-player-api/referee");
      const { timeLimit, memory, wait, json, watch, board, ...options } = flags;
      const follow: TournamentObserver = (event, _, { round, game }) => {
        const tell = (text: string) => warn(`round ${round + 1}, game ${game + 1}: ${text}`);
        if (event.type === "start")
          for (const seat of event.players) tell(`${seat.color} is ${seat.name!}`);
        else
          tell(
            event.type === "over"
              ? `won by ${event.result.winners.join(", ") || "nobody"}`
              : formatPly(event),
          );
      };
      const result = await serveTournament({
        ...options,
        players,
        board: board && (await shared.readBoardChoice(io, board)),
        observers: watch && [follow],
        timeLimitMs: timeLimit,
        memoryMb: memory,
        waitMs: wait,
        onListening: (port) => warn(`listening on ${flags.host}:${port}`),
        onNotice: warn,
      });
      if (json) printJson(io, result);
      else io.stdout.write(`${printable(formatTournament(result))}\n`);
    });
}

export function addConnect(program: Command, { io }: Context): void {
  withSharedOptions(program.command("connect"), "fish-game connect bot.ts --name Emperor")
    .description("Plays in a server's knock-out, under the rules that it sets.")
    .argument("<player>", shared.PLAYER_HELP)
    .option("--name <letters>", "the name to sign up with: 1 to 12 letters", "Penguin")
    .option("--idle <ms>", "give up on a silent server", integer(1, 86_400_000), 300_000)
    .action(async (argument: string, flags: Flags & { name: string; idle: number }) => {
      const { joinTournament, loadPlayer } = await import("@x/fish-arena");
      const { name, host, port, seed, timeLimit: timeLimitMs, idle: idleMs } = flags;
      const bot = await loadPlayer(argument, { memoryMb: flags.memory });
      try {
        const player = await bot.create({ seed });
        const won = await joinTournament({ player, name, host, port, timeLimitMs, idleMs });
        if (flags.json) printJson(io, { won });
        else io.stdout.write(`${name} ${won ? "won" : "lost"}.\n`);
      } finally {
        await bot.close();
      }
    });
}
