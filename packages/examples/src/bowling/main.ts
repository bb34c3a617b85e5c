import { NOTATIONS, type Options, RULE_NAMES, scorecard } from "@x/bowling";
import type { LeagueOptions } from "@x/bowling/league";
import { gamesReport, leagueReport, type ReportFormat } from "@x/bowling/sheet";
import { type Command, InvalidArgumentError, Option } from "commander";
import { once } from "node:events";
import type { Io } from "../io.js";
import { defineCommand, examples, integer } from "../program.js";
import { type FileFlags, readFiles } from "./files.js";

const OUTPUTS = { json: "JSON", csv: "CSV", html: "a printable page with sheets and plots" };
type Flags = FileFlags & Partial<Record<ReportFormat, true>>;

function withRules(command: Command): Command {
  // Commander would take --no-tap for the opposite of a --tap.
  const noTap = new Option("--no-tap <pins>", "a first ball of 7, 8 or 9 pins is a strike");
  noTap.negate = false;
  return command
    .addOption(new Option("--rules <name>", "the rule set (default: ten-pin)").choices(RULE_NAMES))
    .addOption(noTap.argParser(integer(7, 9)));
}

function addColumn(text: string, columns: Record<string, string> = {}): Record<string, string> {
  const [, usual, title] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (usual && title) return { ...columns, [usual]: title };
  throw new InvalidArgumentError("Give the usual title, then yours, as in bowler=Kegler.");
}

function withFiles(command: Command): Command {
  withRules(command).argument("[file...]", "text, CSV, JSON or .xlsx files; - is standard input");
  for (const [name, what] of Object.entries(OUTPUTS)) {
    const others = Object.keys(OUTPUTS).filter((other) => other !== name);
    command.addOption(new Option(`--${name}`, `print ${what}`).conflicts(others));
  }
  const dateOrder = new Option("--date-order <order>", "how a spreadsheet made a date of 8-1");
  return command
    .option("--check", "fail if a recorded score differs from what the balls give")
    .addOption(new Option("--format <name>", "how to read doubtful marks").choices(NOTATIONS))
    .option("--column <usual=title>", "what a column with an unusual title holds", addColumn)
    .option("--sheet <name>", "read only this worksheet")
    .option("--encoding <name>", "the encoding, if not Unicode or Windows-1252")
    .addOption(dateOrder.choices(["month-first", "day-first"]));
}

function outputOf(flags: Flags): ReportFormat {
  return (["json", "csv", "html"] as const).find((name) => flags[name]) ?? "text";
}

/** Writes in large chunks, and no faster than the reader takes them. */
async function print({ stdout }: Io, pieces: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < 65_536) continue;
    if (!stdout.write(chunk)) await once(stdout, "drain");
    chunk = "";
  }
  stdout.write(chunk);
}

export const main = defineCommand("bowling", (program, context) => {
  withFiles(program)
    .description("Scores bowling games. With no file, it asks for one or reads what is piped in.")
    .addHelpText(
      "after",
      examples(
        "bowling game1.txt",
        'echo "X 7/ 9- X -8 8/ -6 X X X81" | bowling',
        "bowling season.xlsx --check --html > sheets.html",
        "bowling scores.csv --column bowler=Kegler --column total=Holz --json",
      ),
    )
    .action(async (paths: string[], flags: Flags) => {
      const output = outputOf(flags);
      const files = await readFiles(paths, flags, context);
      // Sheets from several files need some title to tell them apart.
      const titled = files.length > 1 && output === "text";
      const games = files.flatMap(({ name, games }) =>
        titled ? games.map((game) => ({ ...game, bowler: game.bowler ?? name })) : games,
      );
      if (games.length > 0 || output === "json")
        await print(context.io, gamesReport(games, output));
    });

  withFiles(program.command("league"))
    .description("Prints each bowler's average, handicap, high scores and rates.")
    .option("--basis <average>", "the average that needs no handicap", integer(0, 450), 220)
    .option("--percent <number>", "how much of the difference is given", integer(0, 100), 90)
    .option("--negative", "allow a handicap below zero")
    .option("--series-length <games>", "the games in a series", integer(1, 100), 3)
    .addHelpText(
      "after",
      examples(
        "bowling league league.csv --basis 200",
        "bowling league *.xlsx --html > league.html",
      ),
    )
    .action(async (paths: string[], flags: Flags & LeagueOptions) => {
      const games = (await readFiles(paths, flags, context)).flatMap((file) => file.games);
      const unfinished = games.filter(({ game }) => game && !scorecard(game).complete).length;
      if (unfinished > 0) context.warn(`unfinished games left out of the figures: ${unfinished}`);
      if (games.length > 1 && games.every(({ bowler }) => bowler === null)) {
        context.warn("no names found, so all games count as one bowler's; see --column");
      }
      if (games.length > 0) await print(context.io, leagueReport(games, outputOf(flags), flags));
    });

  withRules(program.command("live"))
    .description("Keeps score ball by ball. Type ? while it runs for what to enter.")
    .argument("[name...]", "the bowlers, in the order that they bowl")
    .option("--save <file>", "save after every ball, and carry on from the file if it exists")
    .addHelpText("after", examples("bowling live Red Blue --save tonight.json"))
    .action(async (names: string[], flags: Options & { save?: string }) => {
      const { keepScore } = await import("./live.js");
      await keepScore(names, flags, context);
    });

  // Options before a subcommand's name would otherwise be dropped without a word.
  program.hook("preSubcommand", (_, subcommand) => {
    for (const [key, value] of Object.entries(program.opts())) {
      const isKnown = subcommand.options.some((option) => option.attributeName() === key);
      if (isKnown) subcommand.setOptionValue(key, value);
      else program.error(`error: ${subcommand.name()} has no option for ${key}`);
    }
  });
});
