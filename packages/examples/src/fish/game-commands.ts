import { createInterface } from "node:readline";
import type { RuleName } from "@x/fish-tree";
import { type Command, Option } from "commander";
import { InputError, type Io, printJson, type Screen, wantsColor } from "../io.js";
import { type Context, examples, integer } from "../program.js";
import * as shared from "./options.js";

interface ViewFlags {
  delay?: number;
  layout?: "course" | "box";
  json?: true;
}

interface PlayFlags extends ViewFlags {
  quiet?: true;
  rules: RuleName;
  board: string;
  seed: number;
  timeLimit: number;
  memory?: number;
  log?: string;
}

type ReplayFlags = ViewFlags & { svg?: true; ply?: number; worst?: number };

const delayOption = () =>
  new Option("--delay <ms>", "the time between pictures (default: 300 on a terminal)").argParser(
    integer(0, 60_000),
  );

const layoutOption = () =>
  new Option("--layout <name>", "box draws the printed game's rows").choices(["course", "box"]);

async function viewerOn(io: Screen, { delay = io.stdout.isTTY ? 300 : 0, layout }: ViewFlags) {
  const { gameViewer } = await import("@x/fish-arena/workshop");
  const write = (text: string) => io.stdout.write(text);
  return gameViewer({ write, color: wantsColor(io), delayMs: delay, layout });
}

async function play(io: Io, players: string[], flags: PlayFlags): Promise<void> {
  const { hostGame, humanPlayer } = await import("@x/fish-arena/workshop");
  const { formatResult } = await import("@x/fish-player-api/referee");
  const board = await shared.readBoardChoice(io, flags.board);
  const screen = flags.json ? { stdout: io.stderr, env: io.env } : io;
  const viewer = await viewerOn(screen, flags);
  const keyboard = players.includes("human") ? createInterface(io.stdin) : undefined;
  const lines = keyboard?.[Symbol.asyncIterator]();
  const left = new AbortController();
  const human = humanPlayer(async (prompt) => {
    await viewer.caughtUp();
    screen.stdout.write(prompt);
    const line = (await lines?.next())?.value as string | undefined;
    if (!io.stdin.isTTY || line === undefined) screen.stdout.write("\n");
    if (line !== undefined && !/^\s*q(uit)?\s*$/i.test(line)) return line;
    left.abort(new InputError("the game was left unfinished"));
    throw left.signal.reason;
  });
  const { rules, seed, timeLimit: timeLimitMs, memory: memoryMb, log: logFile } = flags;
  const observers = keyboard || !(flags.json ?? flags.quiet) ? [viewer.observer] : [];
  const game = { players, human, board, rules, seed, timeLimitMs, memoryMb, logFile, observers };
  const result = await hostGame({ ...game, signal: left.signal }).finally(() => keyboard?.close());
  await viewer.caughtUp();
  if (flags.json) printJson(io, result);
  else io.stdout.write(`${formatResult(result)}\nThe seed was ${seed}.\n`);
}

async function replay(io: Io, file: string, flags: ReplayFlags): Promise<void> {
  const { formatResult, replayLog } = await import("@x/fish-player-api/referee");
  const game = await shared.readJson(io, file, replayLog);
  const { result, log } = game;
  const ply = flags.ply ?? log.plies.length;
  const state = game.stateAt(ply);
  const { formatMistakes, worstMoves } = await import("@x/fish-arena/workshop");
  const worst = flags.worst === undefined ? undefined : worstMoves(game, { count: flags.worst });
  if (flags.json) {
    printJson(io, { ply, state, result, worstMoves: worst });
    return;
  }
  if (flags.svg) {
    const { drawSvg } = await import("@x/fish-tree/draw");
    const last = log.plies[ply - 1];
    const lastMove = last?.type === "move" ? last.move : null;
    return void io.stdout.write(`${drawSvg(state, { lastMove, layout: flags.layout })}\n`);
  }
  await (await viewerOn(io, flags)).replay(game, flags.ply, worst);
  if (worst) io.stdout.write(`${formatMistakes(worst)}\n\n`);
  if (ply < log.plies.length) return;
  io.stdout.write(`${result ? formatResult(result) : "The log stops before the game's end."}\n`);
}

export function addGameCommands(program: Command, { io }: Context): void {
  program
    .command("play")
    .description("Plays one game, and draws each ply.")
    .argument("<player...>", `2 to 4 of: human, ${shared.PLAYER_HELP}`)
    .addOption(shared.boardOption())
    .addOption(shared.rulesOption())
    .addOption(shared.seedOption())
    .addOption(shared.timeLimitOption())
    .addOption(shared.memoryOption())
    .addOption(delayOption())
    .addOption(layoutOption())
    .option("--log <file>", "save the game, for replay")
    .option("--quiet", "print only the result")
    .option("--json", "print only the result, as JSON")
    .addHelpText(
      "after",
      examples(
        "fish-game play human level:2 --rules retail --layout box",
        "fish-game play bot.ts greedy --log game.json",
      ),
    )
    .action((players: string[], flags: PlayFlags, command: Command) => {
      if (players.length < 2 || players.length > 4) command.error("error: give 2 to 4 players");
      if (flags.board === "-" && players.includes("human")) {
        command.error("error: the board and a human can't both use standard input");
      }
      return play(io, players, flags);
    });

  program
    .command("replay")
    .description("Checks a saved game, and draws each ply.")
    .argument("<log>", "a file from play --log or play --json; - is standard input")
    .option("--ply <n>", "only the state after this many plies", integer(0, 2 ** 31))
    .addOption(delayOption())
    .addOption(layoutOption())
    .option("--worst <n>", "mark this many of the game's worst moves", integer(1, 1000))
    .addOption(new Option("--svg", "print that state as SVG").conflicts(["json", "worst"]))
    .option("--json", "print that state and the result as JSON")
    .addHelpText(
      "after",
      examples("fish-game replay log.json --worst 3", "fish-game replay log.json --svg > end.svg"),
    )
    .action((file: string, flags: ReplayFlags) => replay(io, file, flags));
}
