import type { DemoOptions, KeyBindings } from "@x/tetris-terminal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { printJson } from "../io.js";
import { defineCommand, examples, integer } from "../program.js";
import { addBotCommands } from "./bot-commands.js";
import { addSolveCommand } from "./solve-command.js";

type Flags = DemoOptions &
  Partial<{ das: number; arr: number; sdf: number; think: number; key: KeyBindings; json: true }>;

function binding(text: string, earlier?: KeyBindings): KeyBindings {
  const [, name, keys] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!name || !keys) throw new InvalidArgumentError("Give a use and its keys, as in hold=c,tab.");
  return { ...earlier, [name]: keys === "," ? [keys] : keys.split(",") };
}

const choice = (flags: string, help: string, values: string) =>
  new Option(flags, help).choices(values.split(" "));
const dataDir = new Option("--data-dir <folder>", "where scores, settings and replays are kept");
const TABLE = [
  choice("--rules <name>", "the rule set", "classic guideline nes tetrio-1 tetrio-2"),
  choice("--mode <name>", "what ends the game", "marathon sprint ultra zen dig versus practice"),
];
const START = [
  new Option("--level <n>", "the start level, or in versus the bot's: 1 to 5").argParser(
    integer(0, 29),
  ),
  new Option("--seed <n>", "the same pieces every time").argParser(integer(0, 2 ** 53 - 1)),
];
const THINK = new Option("--think <ms>", "a named bot's time for a move (default: 100)").argParser(
  integer(1, 60_000),
);
const HANDS = [
  new Option("--key <use=keys>", "bind one or two keys; may be repeated").argParser(binding),
  new Option("--das <frames>", "auto-shift delay").argParser(integer(0, 60)),
  new Option("--arr <frames>", "auto-shift repeat; 0 is at once").argParser(integer(0, 60)),
  new Option("--sdf <factor>", "soft drop, in times gravity").argParser(integer(1, 2000)),
];
const LOOK = [
  new Option("--mute", "start with the music off"),
  new Option("--no-mute", "play music, whatever the settings say"),
  new Option("--ascii", "draw with ASCII characters only"),
  new Option("--no-ascii", "draw with blocks, whatever the settings say"),
  choice("--color <mode>", "the colours to use", "auto truecolor 256 16 none"),
  new Option("--settings <file>", "a settings file instead of the data folder's"),
  dataDir,
];
const EXAMPLES = examples(
  "tetris                                    Enter, then the arrow keys",
  "tetris --rules guideline --mode sprint    40 lines against the clock",
  "tetris --mode versus --level 2            against the bot",
  "tetris --fumen v115@9gF8DeF8DeF8DeF8NeAgH practise a position",
  "tetris --key left=a --key right=d --das 7",
  "tetris scores --rules nes",
  "tetris replay best.json",
);

export const main = defineCommand("tetris", (program, context) => {
  const { io } = context;
  type Library = typeof import("@x/tetris-terminal");
  type Action = (library: Library, options: Flags, ...files: string[]) => Promise<void>;
  const define = (command: Command, description: string, options: Option[], action: Action) => {
    for (const option of options) command.addOption(option);
    return command.description(description).action(async () => {
      const { das, arr, sdf, key: keys, ...flags } = command.optsWithGlobals<Flags>();
      const handling = { autoShiftDelay: das, autoShiftRepeat: arr, softDropFactor: sdf };
      const library = await import("@x/tetris-terminal");
      await action(library, { ...flags, keys, handling, io }, ...command.args);
    });
  };
  const all = [...TABLE, ...START, ...HANDS, ...LOOK];
  const json = (help: string) => new Option("--json", help);
  const fumen = new Option("--fumen <text>", "practise this position, with undo and hints");

  define(program, "Play Tetris in the terminal.", [...all, fumen], ({ playTetris }, flags) =>
    playTetris(flags),
  )
    .helpCommand(true)
    .addHelpText("after", EXAMPLES);

  define(
    program
      .command("replay")
      .argument("<file>", "the replay of a game or a match, or - for standard input"),
    "Watch a replay, with pause and speed.",
    [...LOOK, json("verify it and print its result, without showing it")],
    async ({ readAnyReplay, watchReplay }, options, file) => {
      if (!options.json) return watchReplay(file, options);
      const replay = await readAnyReplay(file, options);
      printJson(io, { ...replay.result, options: replay.options });
    },
  ).addHelpText("after", examples("tetris replay best.json", "tetris replay --json - < best.json"));

  define(
    program
      .command("demo")
      .argument("[bots...]", "survive, attack or tbp:<command>; two play a match"),
    "Watch a bot play, or two.",
    [...TABLE, ...START, THINK, ...LOOK],
    ({ watchDemo }, options, ...bots) =>
      watchDemo({ ...options, bots: bots as DemoOptions["bots"], thinkMs: options.think }),
  ).addHelpText(
    "after",
    examples(
      "tetris demo",
      "tetris demo --rules nes --level 18",
      'tetris demo attack "tbp:python3 my_bot.py"',
    ),
  );

  define(
    program.command("scores"),
    "Print the top tens, with their replays' paths.",
    [...TABLE, dataDir, json("print them as JSON")],
    async ({ readHighScores, formatHighScores }, options) => {
      const tables = await readHighScores(options);
      if (options.json) printJson(io, { tables });
      else io.stdout.write(formatHighScores(tables));
    },
  ).addHelpText("after", examples("tetris scores", "tetris scores --mode sprint --json"));

  define(
    program.command("settings"),
    "Print the settings in force, as a settings file.",
    [...all, json("print them on one line")],
    async ({ readSettings }, options) => {
      const { path, settings } = await readSettings(options);
      if (options.json) {
        printJson(io, settings);
        return;
      }
      context.warn(`the settings file is ${path}, and changes made in the game go above it`);
      io.stdout.write(`${JSON.stringify(settings, null, 2)}\n`);
    },
  ).addHelpText("after", examples("tetris settings --key hold=tab > my-settings.json"));

  addBotCommands(program, context);
  addSolveCommand(program, context);
});
