import { type Command, Option } from "commander";
import { printable, printJson, showProgress } from "../io.js";
import { type Context, examples, integer } from "../program.js";
import * as shared from "./options.js";

interface WorkerFlags {
  redis: string;
  jobs?: number;
  memory?: number;
}

interface MatchFlags extends Partial<WorkerFlags> {
  games: number;
  seed?: number;
  board: string;
  timeLimit: number;
  output?: string;
  json?: true;
}

const jobsOption = () =>
  new Option("--jobs <n>", "games to play at once (default: one a core)").argParser(
    integer(1, 1024),
  );

export function addMatch(program: Command, { io, warn }: Context): void {
  const command = program
    .command("match")
    .description("compare 2 to 4 players over many games, with the seats rotated")
    .argument("<player...>", shared.PLAYER_HELP)
    .option("--games <n>", "how many games", integer(1, 1_000_000), 120)
    .addOption(shared.seedOption().default(undefined))
    .addOption(shared.boardOption())
    .addOption(shared.timeLimitOption())
    .addOption(shared.memoryOption())
    .addOption(jobsOption())
    .option("-o, --output <file>", "add each game's result to this file, and resume from it")
    .option("--redis <url>", "have the games played by `fish-game worker`s")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples(
        "fish-game match new.ts old.ts --games 1000 --seed 1 --time-limit 50",
        'fish-game match "exec:python3 bot.py" greedy random --output results.jsonl',
      ),
    );
  command.action(async (players: string[], flags: MatchFlags) => {
    if (players.length < 2 || players.length > 4) command.error("error: name 2 to 4 players");
    const { formatMatch, runMatch } = await import("@x/fish-arena");
    const { timeLimit, memory, json, ...options } = flags;
    const result = await runMatch({
      ...options,
      players,
      board: await shared.readBoardChoice(io, flags.board),
      timeLimitMs: timeLimit,
      memoryMb: memory,
      onProgress: (played) => showProgress(io, `${played} of ${flags.games} games`),
      onNotice(message) {
        showProgress(io, "");
        warn(message);
      },
    }).finally(() => showProgress(io, ""));
    if (json) printJson(io, result);
    else io.stdout.write(`${printable(formatMatch(result))}\n`);
  });
}

export function addWorker(program: Command, { warn }: Context): void {
  program
    .command("worker")
    .description("play the games of `match --redis`, with these players and no others")
    .argument("<player...>", "each named as the match names it")
    .requiredOption("--redis <url>", "the Redis server that the match uses")
    .addOption(shared.memoryOption())
    .addOption(jobsOption())
    .addHelpText("after", examples("fish-game worker --redis redis://127.0.0.1 new.ts old.ts"))
    .action(async (players: string[], { redis, jobs, memory }: WorkerFlags) => {
      const { runWorker } = await import("@x/fish-arena");
      await runWorker({ redis, players, jobs, memoryMb: memory, onNotice: warn });
    });
}
