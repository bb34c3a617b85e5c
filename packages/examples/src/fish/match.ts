import { join } from "node:path";
import type { RunOptions, SprtOptions } from "@x/fish-arena";
import type { RuleName } from "@x/fish-tree";
import { type Command, InvalidArgumentError, Option } from "commander";
import { printable, printJson, showProgress, wantsColor } from "../io.js";
import { type Context, examples, integer } from "../program.js";
import * as shared from "./options.js";

interface RunFlags {
  seed?: number;
  board: string;
  rules: RuleName;
  timeLimit: number;
  memory?: number;
  jobs?: number;
  redis?: string;
  json?: true;
}

type MatchFlags = RunFlags &
  Partial<{ games: number; sprt: SprtOptions; output: string; logs: string; show: number }>;

type LeagueFlags = RunFlags & { games: number; gauntlet?: string; out?: string };

const jobsOption = () =>
  new Option("--jobs <n>", "games to play at once (default: one a core)").argParser(
    integer(1, 1024),
  );

function parseSprt(text: string): SprtOptions {
  const [elo0, elo1] = /^(-?[\d.]+), ?\+?(-?[\d.]+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (elo0! < elo1!) return { elo0: elo0!, elo1: elo1! };
  throw new InvalidArgumentError("Give two Elo leads, the lower first, as in 0,20.");
}

function withRunOptions(command: Command, ...usage: string[]): Command {
  return command
    .addOption(shared.seedOption().default(undefined))
    .addOption(shared.boardOption())
    .addOption(shared.rulesOption())
    .addOption(shared.timeLimitOption())
    .addOption(shared.memoryOption())
    .addOption(jobsOption())
    .option("--redis <url>", "have the games played by `fish-game worker`s")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples(...usage));
}

async function gameOptions({ io }: Context, { seed, rules, ...flags }: RunFlags) {
  const board = await shared.readBoardChoice(io, flags.board);
  return { seed, board, rules, timeLimitMs: flags.timeLimit, memoryMb: flags.memory };
}

/** Prints the result of a match or a league. Ctrl+C ends it with the standings so far. */
async function run<Result extends { interrupted?: true }>(
  context: Context,
  flags: RunFlags,
  play: (options: RunOptions) => Promise<Result>,
  format: (result: Result) => string,
): Promise<Result> {
  const { io, warn, fail } = context;
  const onNotice = (message: string) => {
    showProgress(io, "");
    warn(message);
  };
  const options = { ...(await gameOptions(context, flags)), jobs: flags.jobs, redis: flags.redis };
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  // npm passes a Ctrl+C on as well, so one press can bring two signals.
  process.on("SIGINT", interrupt);
  const result = await play({ ...options, onNotice, interrupt: stop.signal }).finally(() => {
    process.off("SIGINT", interrupt);
    showProgress(io, "");
  });
  if (flags.json) printJson(io, result);
  else io.stdout.write(`${printable(format(result))}\n`);
  if (result.interrupted) fail(undefined, 130);
  return result;
}

async function showGame(context: Context, players: string[], flags: MatchFlags): Promise<void> {
  const { io } = context;
  const { playMatchGame } = await import("@x/fish-arena");
  const { gameViewer } = await import("@x/fish-arena/workshop");
  const { formatResult, replayLog } = await import("@x/fish-player-api/referee");
  const game = { players, seed: flags.seed!, game: flags.show! };
  const result = await playMatchGame({ ...(await gameOptions(context, flags)), ...game });
  if (flags.json) {
    printJson(io, result);
    return;
  }
  const write = (text: string) => io.stdout.write(text);
  await gameViewer({ write, color: wantsColor(io) }).replay(replayLog(result));
  write(`${formatResult(result)}\n`);
}

export function addMatch(program: Command, context: Context): void {
  const command = program
    .command("match")
    .description("Compares 2 to 4 players over many games, with the seats rotated.")
    .argument("<player...>", shared.PLAYER_HELP)
    .option("--games <n>", "how many (default: 120; with --sprt, up to 24000)", integer(1, 1e6))
    .option(
      "--sprt <elo0,elo1>",
      "stop once it is clear which is the first player's lead",
      parseSprt,
    )
    .option("-o, --output <file>", "add each game's result to this file, and resume from it")
    .option("--logs <folder>", "keep each game's log here, for replay")
    .option("--show <game>", "play only this game of the match, and draw it", integer(0, 999_999));
  withRunOptions(
    command,
    "fish-game match new.ts old.ts --sprt 0,20 --time-limit 50 --logs games",
    'fish-game match "exec:python3 bot.py" greedy search:20 --output results.jsonl',
  ).action(async (players: string[], flags: MatchFlags) => {
    if (players.length < 2 || players.length > 4) command.error("error: name 2 to 4 players");
    if (flags.show !== undefined) {
      if (flags.seed === undefined) command.error("error: --show needs the match's --seed");
      return showGame(context, players, flags);
    }
    const { formatMatch, runMatch } = await import("@x/fish-arena");
    const { sprt, output, logs, games = sprt ? 24_000 : 120 } = flags;
    const onProgress = (played: number, test?: { llr: number }) =>
      showProgress(context.io, `${played} of ${games} games${test ? `, LLR ${test.llr}` : ""}`);
    const own = { players, games, sprt, output, logs, onProgress };
    await run(context, flags, (options) => runMatch({ ...options, ...own }), formatMatch);
  });
}

export function addLeague(program: Command, context: Context): void {
  const command = program
    .command("league")
    .description("Ranks any number of bots by a round robin, and writes a report.")
    .argument(
      "<player...>",
      "as for match, a .py file, a folder of bots or a .json list; Name=<player> names one",
    )
    .option("--games <n>", "how many for each pair", integer(1, 200_000), 10)
    .option("--gauntlet <name>", "play only the games of this bot")
    .option("--out <folder>", "write the report here, and resume from it");
  withRunOptions(
    command,
    "fish-game league class greedy --games 20 --out report",
    'fish-game league New=new.ts "Snake=exec:python3 bot.py" search:20 --gauntlet New',
  ).action(async (players: string[], flags: LeagueFlags) => {
    const { formatLeague, runLeague } = await import("@x/fish-arena");
    const { games, gauntlet, out } = flags;
    const onProgress = (done: number, all: number) =>
      showProgress(context.io, `${done} of ${all} games and checks`);
    const own = { players, games, gauntlet, out, onProgress };
    const result = await run(
      context,
      flags,
      (options) => runLeague({ ...options, ...own }),
      formatLeague,
    );
    if (out && !flags.json)
      context.io.stdout.write(`The report is ${printable(join(out, "index.html"))}\n`);
    if (result.forfeits === result.games && !result.interrupted)
      context.fail("no pair of bots could play");
  });
}

export function addWorker(program: Command, { warn }: Context): void {
  program
    .command("worker")
    .description(
      "Plays the games of a match or a league on Redis, with these players and no others.",
    )
    .argument("<player...>", "each named as the match or the league names it")
    .requiredOption("--redis <url>", "the Redis server that the match uses")
    .addOption(shared.memoryOption())
    .addOption(jobsOption())
    .addHelpText("after", examples("fish-game worker --redis redis://127.0.0.1 new.ts old.ts"))
    .action(async (players: string[], { redis, jobs, memory }: RunFlags) => {
      const { runWorker } = await import("@x/fish-arena");
      await runWorker({ redis: redis!, players, jobs, memoryMb: memory, onNotice: warn });
    });
}
