import { type LeagueRules, leagueSchedule, parseLeagueRules, scoreSeason } from "@x/bowling/league";
import {
  blankSheet,
  scheduleReport,
  type StandingsOptions,
  standingsReport,
} from "@x/bowling/sheet";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError, type Io, readInput } from "../io.js";
import { type Context, examples, integer } from "../program.js";
import { readFiles } from "./files.js";
import { type Flags, outputOf, print, withFiles, withOutputs } from "./flags.js";

type SeasonFlags = Flags & StandingsOptions & { league?: string; week?: number; blankSheet?: true };

const RULES = {
  "--basis <average>": "the average that needs no handicap (default: 220)",
  "--percent <number>": "how much of the difference is given, such as 87.5 or 2/3 (default: 90)",
  "--max-handicap <pins>": "a cap on handicaps",
  "--team-basis <average>": "give each team one handicap, from the sum of its averages",
  "--entering-games <games>": "how long an entering average holds (default: 9)",
  "--blind-deduction <pins>": "what comes off an absent bowler's average (default: 10)",
  "--blind-percent <number>": "or what percentage of it does",
  "--vacancy-score <pins>": "what an empty place scores (default: 120)",
  "--min-bowlers <count>": "with fewer present, a team forfeits (default: half)",
  "--unopposed <earn|win>": "how the points of a bye or a forfeit are had (default: earn)",
  "--earn-deduction <pins>": "how far under average a bowler may be to earn them (default: 10)",
  "--game-points <points>": "for each game (default: 1)",
  "--series-points <points>": "for the series (default: 1)",
  "--bowler-game-points <points>": "for each game against the bowler opposite",
  "--bowler-series-points <points>": "for the series against that bowler",
  "--second-half <week>": "score in halves, with the second from this week",
  "--team-size <count>": "the bowlers in a line-up",
  "--series-length <games>": "the games in a series",
  "--weeks <count>": "the length of the season (default: one round robin)",
  "--position-rounds <weeks>": "the weeks in which teams meet by their places, such as 8,16",
  "--first-lane <number>": "the first lane of the league (default: 1)",
};

/** Adds the rules whose flags match. The library checks each value. */
export function withLeagueRules(command: Command, wanted: RegExp): Command {
  for (const [flag, help] of Object.entries(RULES).filter(([flag]) => wanted.test(flag))) {
    const option = new Option(flag, help);
    const key = option.attributeName() as keyof LeagueRules;
    const parse = (text: string) => {
      const values = text.split(",").map((part) => (/^[\d.]+$/.test(part) ? Number(part) : part));
      const value = key === "positionRounds" ? values : values.length > 1 ? text : values[0];
      try {
        return parseLeagueRules({ [key]: value })[key];
      } catch (error) {
        throw new InvalidArgumentError((error as Error).message.replace(/^.*?: e/, "E"));
      }
    };
    command.addOption(option.argParser(parse));
  }
  return command;
}

/** The rules of the league's file, and over them those of the flags. */
async function rulesOf(command: Command, io: Io): Promise<LeagueRules> {
  const { league, ...flags } = command.opts<SeasonFlags>();
  const keys = [
    ...Object.keys(RULES).map((flag) => new Option(flag).attributeName()),
    "negative",
    "dateOrder",
  ];
  const given = Object.fromEntries(Object.entries(flags).filter(([key]) => keys.includes(key)));
  const text = league === undefined ? "{}" : String(await readInput(io, league, 1_000_000));
  try {
    return { ...parseLeagueRules(text), ...given };
  } catch (error) {
    throw new InputError(`${league}: ${(error as Error).message}`);
  }
}

export function addSeasonCommands(program: Command, context: Context): void {
  const { io } = context;
  const standings = withFiles(program.command("standings"))
    .description("Prints a team league's standings, recaps, high scores and next handicaps.")
    .option("--league <file>", "the league's rules and teams, as JSON")
    .option("--week <number>", "the standings as they were after this week", integer(0, 9999))
    .addOption(
      new Option("--only <part>", "print one part").choices([
        "teams",
        "highs",
        "recaps",
        "handicaps",
      ]),
    )
    .option("--negative", "allow a handicap below zero")
    .addHelpText(
      "after",
      examples(
        "bowling standings scores.csv --basis 200 --game-points 2",
        "bowling standings scores.xlsx --league league.json --html > week.html",
      ),
    );
  withLeagueRules(standings, /^(?!--weeks|--position|--first)/).action(
    async (paths: string[], flags: SeasonFlags) => {
      const rules = await rulesOf(standings, io);
      const files = await readFiles(paths, flags, context);
      if (files.length === 0) return;
      const season = scoreSeason(
        files.flatMap(({ records }) => records),
        rules,
        flags,
      );
      if (season.weeks.length === 0) context.warn("there are no scores yet");
      for (const { message } of season.problems)
        (flags.check ? context.fail : context.warn)(message);
      await print(io, standingsReport(season, outputOf(flags), flags));
    },
  );

  const schedule = withOutputs(program.command("schedule"))
    .description("Prints a round robin on pairs of lanes, or a score sheet to fill in.")
    .argument("[team...]", "the teams' names, or how many there are")
    .option("--league <file>", "the league's rules and teams, as JSON")
    .addOption(
      new Option("--blank-sheet", "print a CSV sheet to fill in").conflicts(["json", "html"]),
    )
    .addHelpText(
      "after",
      examples(
        "bowling schedule 8 --weeks 16 --position-rounds 8,16",
        "bowling schedule Cats Owls Bees --team-size 3 --blank-sheet > scores.csv",
      ),
    );
  withLeagueRules(schedule, /size|length|--weeks|--position|--first/).action(
    async (names: string[], flags: SeasonFlags) => {
      const rules = await rulesOf(schedule, io);
      const teams = /^\d+$/.test(names.join())
        ? Number(names[0])
        : names.length > 0
          ? names
          : rules.teams;
      if (teams === undefined)
        schedule.error("error: give the teams, their number, or a --league file that lists them");
      const made = leagueSchedule({ ...rules, teams });
      await print(io, flags.blankSheet ? blankSheet(made) : scheduleReport(made, outputOf(flags)));
    },
  );
}
