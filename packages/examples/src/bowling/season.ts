import * as league from "@x/bowling/league";
import * as sheet from "@x/bowling/sheet";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError, type Io, readInput } from "../io.js";
import { type Context, examples, integer } from "../program.js";
import { readFiles } from "./files.js";
import { type Flags, outputOf, print, withFiles, withOutputs } from "./flags.js";

type SeasonFlags = Flags & sheet.StandingsOptions & league.SeasonOptions & { league?: string };

const PARTS = ["teams", "highs", "recaps", "handicaps"];
const LEAGUE_FILE = ["--league <file>", "the league's rules and teams, as JSON"] as const;

type RuleHelp = Partial<Record<keyof league.LeagueRules, string>>;

export const HANDICAP_RULES: RuleHelp = {
  basis: "the average that needs no handicap (default: 220)",
  percent: "how much of the difference is given, such as 87.5 or 2/3 (default: 90)",
  maxHandicap: "a cap on handicaps",
};
const MATCH_RULES: RuleHelp = {
  teamSize: "the bowlers in a line-up",
  seriesLength: "the games in a series",
};
const STANDINGS_RULES: RuleHelp = {
  ...HANDICAP_RULES,
  ...MATCH_RULES,
  teamBasis: "the basis of one handicap for each team, from the sum of its averages",
  enteringGames: "the games that an entering average holds for (default: 9)",
  blindDeduction: "what comes off an absent bowler's average (default: 10)",
  blindPercent: "the percentage that comes off instead",
  vacancyScore: "what an empty place scores (default: 120)",
  minBowlers: "with fewer present, a team forfeits (default: half)",
  unopposed: "earn or win the points of a bye or a forfeit (default: earn)",
  earnDeduction: "how far under average a bowler may be to earn them (default: 10)",
  gamePoints: "the points for each game (default: 1)",
  seriesPoints: "the points for the series (default: 1)",
  bowlerGamePoints: "the points for each game against the bowler opposite",
  bowlerSeriesPoints: "the points for the series against that bowler",
  secondHalf: "the week that starts a second half",
};
const SCHEDULE_RULES: RuleHelp = {
  ...MATCH_RULES,
  weeks: "the length of the season (default: one round robin)",
  positionRounds: "the weeks in which teams meet by their places, such as 8,16",
  firstLane: "the first lane of the league (default: 1)",
};

function parseRule(key: string, text: string): unknown {
  const toValue = (part: string) => (/^[\d.]+$/.test(part) ? Number(part) : part);
  const value = key === "positionRounds" ? text.split(",").map(toValue) : toValue(text);
  try {
    return Object.values(league.parseLeagueRules({ [key]: value }))[0];
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message.replace(/^.*?: e/, "E"));
  }
}

/** Adds a flag for each of these rules. */
export function withLeagueRules(command: Command, rules: RuleHelp): Command {
  for (const [key, help] of Object.entries(rules)) {
    const flag = `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()} <value>`;
    command.option(flag, help, (text) => parseRule(key, text));
  }
  return command;
}

/** The rules of the league's file, and over them those of the flags. */
async function rulesOf(flags: SeasonFlags, io: Io): Promise<league.LeagueRules> {
  const keys = [...Object.keys({ ...STANDINGS_RULES, ...SCHEDULE_RULES }), "negative", "dateOrder"];
  const given = Object.fromEntries(Object.entries(flags).filter(([key]) => keys.includes(key)));
  const bytes = flags.league ? await readInput(io, flags.league, 1_000_000) : Buffer.from("{}");
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { ...league.parseLeagueRules(text), ...given };
  } catch (error) {
    throw new InputError(`${flags.league}: ${(error as Error).message}`);
  }
}

export function addSeasonCommands(program: Command, context: Context): void {
  const { io } = context;
  const standings = program
    .command("standings")
    .description("Prints a team league's standings, recaps, high scores and next handicaps.")
    .option(...LEAGUE_FILE)
    .option("--week <number>", "the standings as they were after this week", integer(0, 9999))
    .addOption(new Option("--only <part>", "print one part").choices(PARTS));
  withLeagueRules(withFiles(standings), STANDINGS_RULES)
    .option("--negative", "allow a handicap below zero")
    .addHelpText("after", examples("bowling standings scores.csv --league league.json --html"))
    .action(async (paths: string[], flags: SeasonFlags) => {
      const rules = await rulesOf(flags, io);
      const files = await readFiles(paths, flags, context);
      if (files.length === 0) return;
      const records = files.flatMap((file) => file.records);
      const season = league.scoreSeason(records, rules, flags);
      if (season.weeks.length === 0) context.warn("there are no scores yet");
      for (const { message } of season.problems) context[flags.check ? "fail" : "warn"](message);
      await print(io, sheet.standingsReport(season, outputOf(flags), flags));
    });

  withLeagueRules(withOutputs(program.command("schedule")), SCHEDULE_RULES)
    .description("Prints a round robin on pairs of lanes, or a score sheet to fill in.")
    .argument("[team...]", "the teams' names, or how many there are")
    .option(...LEAGUE_FILE)
    .addOption(new Option("--blank-sheet", "print a CSV to fill in").conflicts(["json", "html"]))
    .addHelpText("after", examples("bowling schedule 8 --weeks 16 --position-rounds 8,16"))
    .action(async (names: string[], flags: SeasonFlags & { blankSheet?: true }, self: Command) => {
      const rules = await rulesOf(flags, io);
      const given = /^\d+$/.test(names.join()) ? Number(names[0]) : names;
      const teams = names.length > 0 ? given : rules.teams;
      if (!teams) self.error("error: give the teams, their number, or a --league file with teams");
      const made = league.leagueSchedule({ ...rules, teams });
      const format = outputOf(flags);
      const pieces = flags.blankSheet ? sheet.blankSheet(made) : sheet.scheduleReport(made, format);
      await print(io, pieces);
    });
}
