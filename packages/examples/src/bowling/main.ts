import { type Options, scorecard } from "@x/bowling";
import type { LeagueOptions } from "@x/bowling/league";
import { gamesReport, leagueReport } from "@x/bowling/sheet";
import { defineCommand, examples, integer } from "../program.js";
import { readFiles } from "./files.js";
import { type Flags, outputOf, print, withFiles, withRules } from "./flags.js";
import { addSeasonCommands, HANDICAP_RULES, withLeagueRules } from "./season.js";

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

  withLeagueRules(withFiles(program.command("league")), HANDICAP_RULES)
    .description("Prints each bowler's average, handicap, high scores and rates.")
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
      if (
        games.length > 1 &&
        games.every(({ bowler, team, frameBowlers }) => !(bowler ?? team ?? frameBowlers))
      ) {
        context.warn("no names found, so all games count as one bowler's; see --column");
      }
      if (games.length > 0) await print(context.io, leagueReport(games, outputOf(flags), flags));
    });

  addSeasonCommands(program, context);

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
