import { invalidOption } from "../error.js";
import { openStored } from "../game.js";
import { type FullRules, rostersOf, withDefaults } from "../league/rules/league-rules.js";
import { parseLeagueRules } from "../league/rules/parse-rules.js";
import type { Schedule, ScheduledWeek } from "../league/schedule/schedule.js";
import { csvLine } from "./writers/csv.js";
import { escapeXml, inert, toJson } from "./writers/escape.js";
import { choose, forExcel, type ReportFormat } from "./writers/formats.js";
import { htmlDocument, NOTICE_STYLE } from "./writers/html.js";
import { type Column, type Section, section } from "./writers/table.js";

/** More pairs of lanes than this go on in another table, so that each fits the page. */
const PAIRS_PER_TABLE = 6;
const POSITION_NOTE = "In a position round the teams meet by their places in the standings.";

function rulesOf(schedule: Schedule): FullRules {
  if (!Array.isArray(openStored(schedule, "schedule").weeks)) {
    throw invalidOption("schedule", "what leagueSchedule gives", schedule);
  }
  return withDefaults(parseLeagueRules(schedule.rules));
}

/** Teams go by their numbers, as on the schedules that bowling centres hand out. */
function tablesOf({ teams, weeks }: Schedule): Section[] {
  const numbers = new Map(teams.map((team, index) => [team, index + 1]));
  const pairs = weeks[0]!.matches.map(({ lanes }, pair): Column<ScheduledWeek> => ({
    title: `Lanes ${lanes}`,
    short: ["Lanes", lanes],
    value: ({ matches, positionRound }) => {
      const [left, right = "bye"] = matches[pair]!.teams.map((team) =>
        positionRound ? team : numbers.get(team),
      );
      return `${left!} v ${right}`;
    },
  }));
  const count = Math.ceil(pairs.length / PAIRS_PER_TABLE);
  const size = Math.ceil(pairs.length / count);
  return Array.from({ length: count }, (_, i) =>
    section(
      "",
      [{ title: "Week", value: ({ week }) => week }, ...pairs.slice(i * size, (i + 1) * size)],
      weeks,
    ),
  );
}

function* textSchedule(schedule: Schedule): Generator<string> {
  const { rules, teams, weeks } = schedule;
  if (rules.name) yield `${inert(rules.name)}\n\n`;
  if (typeof rules.teams !== "number")
    yield* [...teams.map((team, i) => `${String(i + 1).padStart(3)}  ${inert(team)}\n`), "\n"];
  for (const [index, { text }] of tablesOf(schedule).entries())
    yield* [index > 0 ? "\n" : "", ...text()];
  if (weeks.some(({ positionRound }) => positionRound)) yield `\n${POSITION_NOTE}\n`;
}

function* page(schedule: Schedule, title: string): Generator<string> {
  const { teams, weeks } = schedule;
  yield `<header><h1>${escapeXml(title)}</h1><p>${teams.length} teams, ${weeks.length} weeks</p></header>\n`;
  yield `<ol class="numbers">${teams.map((team) => `<li>${escapeXml(team)}</li>`).join("")}</ol>\n`;
  for (const { html } of tablesOf(schedule))
    yield* ['<section class="schedule">\n', ...html(), "<br></section>\n"];
  const note = weeks.some(({ positionRound }) => positionRound) ? ` ${POSITION_NOTE}` : "";
  yield `<footer>The first team of each pair starts on the left lane.${note}</footer>\n`;
}

/** A lane to each team, since a spreadsheet would turn the pair 1-2 into a date. */
function* fixtures({ weeks }: Schedule) {
  for (const { week, positionRound, matches } of weeks) {
    for (const { lanes, teams } of matches) {
      for (const [side, team] of teams.entries()) {
        yield {
          week,
          positionRound,
          lane: parseInt(lanes) + side,
          team,
          opponent: teams[1 - side] ?? "Bye",
        };
      }
    }
  }
}

/**
 * A schedule as a table of weeks and lanes, in pieces. The CSV has a row for each team each week.
 *
 * @example
 * ```ts
 * import { leagueSchedule } from "@x/bowling/league";
 * import { scheduleReport } from "@x/bowling/sheet";
 *
 * console.log([...scheduleReport(leagueSchedule({ teams: 6 }), "text")].join(""));
 * ```
 */
export function scheduleReport(schedule: Schedule, format: ReportFormat): Iterable<string> {
  const { name = "League schedule" } = rulesOf(schedule);
  const rows = [...fixtures(schedule)].map((one) => [one.week, one.lane, one.team, one.opponent]);
  return choose(format, {
    text: () => textSchedule(schedule),
    json: () => [`${toJson(schedule)}\n`],
    csv: () =>
      forExcel(schedule.teams, [["week", "lane", "team", "opponent"], ...rows].map(csvLine)),
    html: () => htmlDocument(name, page(schedule, name), NOTICE_STYLE),
  });
}

function* sheetRows(schedule: Schedule, rules: FullRules): Generator<string> {
  const rosters = new Map(rostersOf(rules).map(({ name, bowlers }) => [name, bowlers]));
  const games = Array.from({ length: rules.seriesLength }, (_, game) => `Game ${game + 1}`);
  yield csvLine(["Week", "Lane", "Team", "Opponent", "Position", "Bowler", "Average", ...games]);
  let row = 0;
  for (const { week, positionRound, lane, team: scheduled, opponent } of fixtures(schedule)) {
    // Who meets whom in a position round isn't known yet, so its teams are only listed.
    const team = positionRound ? schedule.teams[row++ % schedule.teams.length]! : scheduled;
    const match = positionRound ? [null, team, null] : [lane, team, opponent];
    for (let position = 1; position <= rules.teamSize; position++) {
      // A roster's average stays in the rules. Here, it would pass to a substitute typed over it.
      const name = rosters.get(team)![position - 1]?.name;
      yield csvLine([week, ...match, position, name, null, ...games.map(() => null)]);
    }
  }
}

/**
 * A CSV sheet with a row for each bowler each week, and empty cells for the scores. Once they are
 * typed in, `@x/bowling/read` reads it and `scoreSeason` scores it by the same rules. Teams are of
 * four and matches of three games, unless the rules or the rosters say otherwise.
 *
 * @example
 * ```ts
 * import { leagueSchedule } from "@x/bowling/league";
 * import { blankSheet } from "@x/bowling/sheet";
 *
 * const schedule = leagueSchedule({ teams: [{ name: "Cats", bowlers: ["Red"] }, "Owls"] });
 * console.log([...blankSheet(schedule)][1]?.trim()); // => 1,1,Cats,Owls,1,Red,,,,
 * ```
 */
export function blankSheet(schedule: Schedule): Iterable<string> {
  const rules = rulesOf(schedule);
  return forExcel([JSON.stringify(rules.teams)], sheetRows(schedule, rules));
}
