import type { BenchmarkOptions, BotSpec, MatchOptions, RunOptions } from "@x/tetris-arena";
import type { Rules } from "@x/tetris-engine";
import type { BotOptions } from "@x/tetris-engine/bot";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { InputError, printJson, showProgress } from "../io.js";
import { type Context, examples, integer } from "../program.js";

type Flags = BotOptions &
  BenchmarkOptions &
  Omit<RunOptions & MatchOptions, "onProgress"> &
  Partial<{ weight: object; think: number; timeLimit: number; tuned: true; json: true }>;

function weight(text: string, earlier?: object): object {
  const [, name, value] = /^(\w+)=([-+]?\d*\.?\d+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Give a feature and a number, as in holes=-4.");
  return { ...earlier, [name]: Number(value) };
}

function botSpec(text: string): string {
  if (/^(survive|attack|tbp:.*\S.*)$/s.test(text)) return text;
  throw new InvalidArgumentError('Give survive, attack or "tbp:<command>".');
}

const number = (flags: string, help: string, min: number, max: number) =>
  new Option(flags, help).argParser(integer(min, max));
const ruleSet = (...more: string[]) =>
  new Option("--rules <name>", "the rule set")
    .choices(["guideline", ...more, "tetrio-1", "tetrio-2"])
    .default("guideline");
const think = (help: string) => number("--think <ms>", help, 0, 86_400_000);
const NODES = number("--nodes <n>", "placements that attack rates a move (default: 30000)", 1, 1e7);
const MIND = [
  new Option("--tuned", "start from the weights and search that were trained for ten rows"),
  number("--lookahead <n>", "pieces to plan beyond this one (default: 1)", 0, 5),
  number("--breadth <n>", "placements to look beyond (default: 3)", 1, 100),
  new Option("--weight <name=n>", "replace one weight; may be repeated").argParser(weight),
];
const MIND_NAMES = MIND.map((it) => it.name());
const SERIES = [
  number("--games <n>", "how many games", 1, 1e6).default(10),
  number("--seed <n>", "fixes the games", 0, 2 ** 32 - 1).default(1),
  number("--jobs <n>", "games at once (default: enough to use every core)", 1, 256),
  number("--time-limit <ms>", "for each answer of an outside bot (default: 5000)", 1, 86_400_000),
  new Option("--json", "print the result as JSON"),
];
const RUN = [
  ruleSet("classic", "nes"),
  number("--height <rows>", "the field's rows; pieces appear just above", 4, 40),
  new Option("--randomizer <name>", "where pieces come from").choices(["bag", "uniform", "nes"]),
  number("--preview <n>", "pieces shown; with 0, no hold either", 0, 10),
  number("--max-pieces <n>", "stop each game here (default: 10000 at full height)", 1, 1e15),
  new Option("--tbp <command>", "an outside bot to play instead").conflicts(MIND_NAMES),
  think("its time for each move (default: 0)"),
];
const MATCH = [
  ruleSet(),
  think("time for each move (default: 20 for an outside bot, and --nodes for attack)"),
  NODES,
  number("--max-pieces <n>", "draw a game at this many pieces each (default: 1000)", 1, 1e15),
  new Option("--replays <folder>", "save each game's replay there"),
];
const EXAMPLES = {
  bot: examples(
    "tetris bot --games 100 --height 10 --randomizer uniform --preview 0",
    "tetris bot --rules nes --lookahead 0 --weight holes=-4 --json",
    'tetris bot --tbp "python3 my_bot.py" --think 10 --max-pieces 1000',
  ),
  match: examples(
    "tetris match attack survive --rules tetrio-2 --replays games",
    'tetris match attack "tbp:python3 my_bot.py" --games 100 --think 20',
  ),
  tbp: examples("tetris tbp --lookahead 3", "tetris tbp attack --think 100"),
};

async function mindOf({ tuned, weight, ...flags }: Flags): Promise<BotOptions> {
  const base = tuned ? (await import("@x/tetris-engine/bot")).TUNED_BOT : {};
  const { lookahead = base.lookahead, breadth = base.breadth } = flags;
  return { ...base, lookahead, breadth, weights: { ...base.weights, ...weight } };
}

/** Adds `tetris bot`, `tetris match` and `tetris tbp`. */
export function addBotCommands(program: Command, { io, warn, fail }: Context): void {
  const define = (name: keyof typeof EXAMPLES, description: string, options: Option[]) => {
    const command = program.command(name).description(description);
    for (const option of options) command.addOption(option);
    return command.addHelpText("after", EXAMPLES[name]);
  };
  const warnOfRules = async (rules: Rules) => {
    const mismatch = (await import("@x/tetris-engine/tbp")).tbpMismatch(rules);
    if (mismatch) warn(`${mismatch}, so an outside bot may forfeit`);
  };

  const bot = define("bot", "Measure a bot over seeded games.", [...SERIES, ...RUN, ...MIND]);
  bot.action(async () => {
    const flags = bot.optsWithGlobals<Flags>();
    const { games, seed, height, randomizer, preview, maxPieces, jobs, tbp, think } = flags;
    if (tbp === undefined && think !== undefined) bot.error("error: --think needs --tbp");
    const { benchmarkRules, formatRun, runGames } = await import("@x/tetris-arena");
    const rules = benchmarkRules({ rules: flags.rules, height, randomizer, preview });
    if (tbp !== undefined) await warnOfRules(rules);
    const summary = await runGames({
      ...{ rules, games, seed, maxPieces, jobs, timeLimitMs: flags.timeLimit },
      ...(tbp === undefined ? { bot: await mindOf(flags) } : { tbp, thinkMs: think }),
      onProgress: ({ finished, lines }) =>
        showProgress(io, `${finished} of ${games!} games, ${lines.toLocaleString("en-US")} lines`),
    }).finally(() => showProgress(io, ""));
    const isIdle = summary.results.every(({ pieces }) => pieces === 0);
    const { reason, message } = summary.results[0]!.forfeit ?? {};
    if (isIdle && reason === "disconnected")
      throw new InputError(`--tbp did not start: ${message!}`);
    if (flags.json) printJson(io, summary);
    else io.stdout.write(formatRun(summary));
    if (isIdle) fail("the bot never placed a piece");
  });

  const match = define("match", "Play two bots against each other.", [...SERIES, ...MATCH])
    .argument("<bot>", 'survive, attack or "tbp:<command>"', botSpec)
    .argument("<opponent>", "the same", botSpec);
  match.action(async (first: BotSpec, second: BotSpec) => {
    const flags = match.optsWithGlobals<Flags>();
    const { games, seed, rules, maxPieces, jobs, nodes, replays } = flags;
    const { benchmarkRules, formatMatch, runMatch } = await import("@x/tetris-arena");
    if (`${first}${second}`.includes("tbp:")) await warnOfRules(benchmarkRules({ rules }));
    const summary = await runMatch([first, second], {
      ...{ games, seed, rules, maxPieces, jobs, nodes, replays },
      ...{ thinkMs: flags.think, timeLimitMs: flags.timeLimit },
      onProgress: ({ finished, wins }) =>
        showProgress(io, `${finished} of ${games!} games, ${wins.join(" to ")}`),
    }).finally(() => showProgress(io, ""));
    if (flags.json) printJson(io, summary);
    else io.stdout.write(formatMatch(summary));
  });

  const served = [...MIND, NODES, think("attack's time for each move")];
  const tbp = define("tbp", "Be a bot of the Tetris Bot Protocol, on stdio.", served);
  tbp.addArgument(new Argument("[bot]", "which").choices(["survive", "attack"]).default("survive"));
  tbp.action(async (name: string, flags: Flags) => {
    const foreign = name === "attack" ? MIND_NAMES : ["nodes", "think"];
    const stray = foreign.find((flag) => flag in flags);
    if (stray) tbp.error(`error: --${stray} is not an option of ${name}`);
    const { serveTbp } = await import("@x/tetris-arena");
    const { AttackBot } = await import("@x/tetris-engine/bot");
    const budget = { nodes: flags.nodes, thinkMs: flags.think };
    const bot = name === "attack" ? new AttackBot(budget) : await mindOf(flags);
    await serveTbp({ input: io.stdin, output: io.stdout, bot });
  });
}
