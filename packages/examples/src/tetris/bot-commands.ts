import type { BotOptions } from "@x/tetris-engine/bot";
import type { BenchmarkOptions, RunOptions, RunProgress } from "@x/tetris-arena";
import { type Command, InvalidArgumentError, Option } from "commander";
import { printJson, showProgress } from "../io.js";
import { type Context, examples, integer } from "../program.js";

type Flags = BotOptions &
  BenchmarkOptions &
  RunOptions & { weight?: object; timeLimit?: number; json?: true };

function weight(text: string, earlier?: object): object {
  const [, name, value] = /^(\w+)=([-+]?\d*\.?\d+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Give a feature and a number, as in holes=-4.");
  return { ...earlier, [name]: Number(value) };
}

const number = (flags: string, help: string, min: number, max: number) =>
  new Option(flags, help).argParser(integer(min, max));
const MIND = [
  number("--lookahead <n>", "pieces to plan beyond this one (default: 1)", 0, 5),
  number("--breadth <n>", "placements to look beyond (default: 3)", 1, 100),
  new Option("--weight <name=n>", "replace one weight; may be repeated").argParser(weight),
];
const RUN = [
  number("--games <n>", "how many games", 1, 1e6).default(10),
  number("--seed <n>", "fixes the games", 0, 2 ** 32 - 1).default(1),
  new Option("--rules <name>", "the rule set")
    .choices(["guideline", "classic", "nes"])
    .default("guideline"),
  number("--height <rows>", "the field's rows; pieces appear just above", 4, 40),
  new Option("--randomizer <name>", "where pieces come from").choices(["bag", "uniform", "nes"]),
  number("--preview <n>", "pieces shown; with 0, no hold either", 0, 10),
  number("--max-pieces <n>", "stop each game here (default: 10000 at full height)", 1, 1e15),
  number("--jobs <n>", "games at once (default: one for each core)", 1, 256),
  new Option("--tbp <command>", "an outside bot to play instead").conflicts(
    MIND.map((it) => it.name()),
  ),
  number("--time-limit <ms>", "for each of its answers (default: 5000)", 1, 86_400_000),
  new Option("--json", "print the result as JSON"),
];
const EXAMPLES = examples(
  "tetris bot --games 100 --height 10 --randomizer uniform --preview 0",
  "tetris bot --rules nes --lookahead 0 --weight holes=-4 --json",
  'tetris bot --tbp "python3 my_bot.py" --max-pieces 1000',
);

/** Adds `tetris bot` and `tetris tbp`. */
export function addBotCommands(program: Command, { io, fail }: Context): void {
  const bot = program.command("bot").description("Measure a bot over seeded games.");
  const tbp = program.command("tbp").description("Be a bot of the Tetris Bot Protocol, on stdio.");
  for (const option of [...RUN, ...MIND]) bot.addOption(option);
  for (const option of MIND) tbp.addOption(option);
  const mindOf = ({ lookahead, breadth, weight: weights }: Flags) => ({
    lookahead,
    breadth,
    weights,
  });

  bot.addHelpText("after", EXAMPLES).action(async () => {
    const flags = bot.optsWithGlobals<Flags>();
    const { benchmarkRules, formatRun, runGames } = await import("@x/tetris-arena");
    const { games, seed, rules, height, randomizer, preview, maxPieces, jobs } = flags;
    const onProgress = ({ finished, lines }: RunProgress) =>
      showProgress(io, `${finished} of ${games!} games, ${lines.toLocaleString("en-US")} lines`);
    const summary = await runGames({
      ...{ games, seed, maxPieces, jobs, onProgress },
      ...(flags.tbp === undefined ? { bot: mindOf(flags) } : { tbp: flags.tbp }),
      rules: benchmarkRules({ rules, height, randomizer, preview }),
      timeLimitMs: flags.timeLimit,
    }).finally(() => showProgress(io, ""));
    if (flags.json) printJson(io, summary);
    else io.stdout.write(formatRun(summary));
    if (summary.results.every(({ pieces }) => pieces === 0)) fail("the bot never placed a piece");
  });

  tbp.addHelpText("after", examples("tetris tbp --lookahead 3", 'tetris bot --tbp "tetris tbp"'));
  tbp.action(async (flags: Flags) => {
    const { serveTbp } = await import("@x/tetris-arena");
    await serveTbp({ input: io.stdin, output: io.stdout, bot: mindOf(flags) });
  });
}
