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

function parseRule(key: string, text: string): unknown {
  const toValue = (part: string) => (/^[\d.]+$/.test(part) ? Number(part) : part);
  const value = key === "positionRounds" ? text.split(",").map(toValue) : toValue(text);
  try {
    return Object.values(league.parseLeagueRules({ [key]: value }))[0];
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message.replace(/^.*?: e/, "E"));
  }
}

/** Adds a flag for each rule whose name matches. */
export function withLeagueRules(command: Command, wanted: RegExp): Command {
  for (const [key, help] of Object.entries(league.LEAGUE_RULE_HELP)) {
    const flag = `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()} <value>`;
    if (wanted.test(key)) command.option(flag, help, (text) => parseRule(key, text));
  }
  return command;
}

/** The rules of the league's file, and over them those of the flags. */
async function rulesOf(flags: SeasonFlags, io: Io): Promise<league.LeagueRules> {
  const keys = [...Object.keys(league.LEAGUE_RULE_HELP), "negative", "dateOrder"];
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
  withLeagueRules(withFiles(program.command("standings")), /^(?!weeks|position|first)/)
    .description("Prints a team league's standings, recaps, high scores and next handicaps.")
    .option("--negative", "allow a handicap below zero")
    .option(...LEAGUE_FILE)
    .option("--week <number>", "the standings as they were after this week", integer(0, 9999))
    .addOption(new Option("--only <part>", "print one part").choices(PARTS))
    .addHelpText("after", examples("bowling standings scores.csv --basis 200 --html > week.html"))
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

  withLeagueRules(withOutputs(program.command("schedule")), /Size|Length|weeks|position|first/)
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
      await print(
        io,
        flags.blankSheet ? sheet.blankSheet(made) : sheet.scheduleReport(made, format),
      );
    });
}
