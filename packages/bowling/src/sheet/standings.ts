import { invalidOption, isObject } from "../error.js";
import { openStored } from "../game.js";
import { describeHandicap, resolveHandicap } from "../league/rules/handicap.js";
import { type FullRules, withDefaults } from "../league/rules/league-rules.js";
import { parseLeagueRules } from "../league/rules/parse-rules.js";
import type { Season, TeamScore } from "../league/season/types.js";
import { svgPlaces } from "./plot.js";
import {
  BOWLER_FIGURES,
  handicapSections,
  highScoreLists,
  highScoreSection,
  nextWeekSection,
  recapOf,
  standingsColumns,
  standingsSections,
} from "./season-tables.js";
import { csvLine } from "./writers/csv.js";
import { escapeXml, inert, toJson } from "./writers/escape.js";
import { choose, forExcel, type ReportFormat } from "./writers/formats.js";
import { htmlDocument, NOTICE_STYLE } from "./writers/html.js";
import { csvTable, type Section } from "./writers/table.js";

const PARTS = ["teams", "highs", "recaps", "handicaps"] as const;
const HANDICAPS_TITLE = "Averages and handicaps for next week";
type Part = (typeof PARTS)[number];

/** What a season's report shows. */
export interface StandingsOptions {
  /** One part alone. CSV holds one table, which is `teams` by default. JSON always holds all. */
  readonly only?: "teams" | "highs" | "recaps" | "handicaps";
}

function subtitleOf({ weeks }: Season): string {
  const last = weeks.at(-1);
  return last
    ? `After week ${last.week}${last.date ? `, ${last.date}` : ""}`
    : "Before the first week";
}

/** The rules that the figures rest on, so that whoever reads the sheet can check them. */
function termsOf(rules: FullRules): string[] {
  const { percent, teamBasis, teamSize, seriesLength, gamePoints, seriesPoints } = rules;
  const { bowlerGamePoints, bowlerSeriesPoints } = rules;
  const basis = teamBasis === undefined ? undefined : `a team's ${teamBasis}`;
  const blind = rules.blindPercent === undefined ? rules.blindDeduction : `${rules.blindPercent}%`;
  const bowlerPoints =
    bowlerGamePoints + bowlerSeriesPoints > 0
      ? `, and ${bowlerGamePoints} and ${bowlerSeriesPoints} between bowlers`
      : "";
  return [
    `Teams of ${teamSize}, matches of ${seriesLength}. Points are ${gamePoints} a game and ${seriesPoints} for the series${bowlerPoints}.`,
    `${percent === 0 ? "There is no handicap" : describeHandicap(resolveHandicap(rules), basis).slice(0, -1)}, unless the sheet gives one.`,
    `b is a blind score, the average less ${blind}. v is a vacancy. * is an entering average.`,
  ];
}

function* textSections(sections: readonly Section[]): Generator<string> {
  for (const { title, text } of sections) yield* [title ? `\n${inert(title)}\n` : "\n", ...text()];
}

function* textReport(season: Season, rules: FullRules, parts: readonly Part[]): Generator<string> {
  const last = season.weeks.at(-1);
  yield `${inert([rules.name, subtitleOf(season)].filter(Boolean).join(". "))}\n`;
  if (parts.includes("teams"))
    yield* textSections([...standingsSections(season), ...nextWeekSection(season)]);
  if (parts.includes("highs")) yield* textSections(highScoreLists(season).map(highScoreSection));
  for (const match of parts.includes("recaps") ? (last?.matches ?? []) : []) {
    const { title, sides } = recapOf(match, rules);
    yield* [`\n${inert(title)}\n`, ...textSections(sides)];
  }
  if (parts.includes("handicaps"))
    yield* [`\n${HANDICAPS_TITLE}\n`, ...textSections(handicapSections(season))];
  yield `\n${termsOf(rules).join("\n")}\n`;
}

function* box(kind: string, sections: readonly Section[], level: 2 | 3): Generator<string> {
  yield `<div class="${kind}">\n`;
  for (const { title, html } of sections) {
    yield `<section>\n${title && `<h${level}>${escapeXml(title)}</h${level}>\n`}`;
    yield* [...html(), "</section>\n"];
  }
  yield "</div>\n";
}

function* headed(heading: string, body: Iterable<string>): Generator<string> {
  yield* [`<section>${heading}\n`, ...body, "</section>\n"];
}

function* page(season: Season, rules: FullRules, parts: readonly Part[]): Generator<string> {
  const { weeks, problems } = season;
  const [last, highs] = [weeks.at(-1), highScoreLists(season).map(highScoreSection)];
  yield `<header><h1>${escapeXml(rules.name ?? "League standings")}</h1><p>${escapeXml(subtitleOf(season))}</p></header>\n`;
  if (problems.length > 0) {
    const items = problems.map(({ message }) => `<li>${escapeXml(message)}</li>\n`);
    yield* ["<aside><b>To be settled</b><ul>\n", ...items, "</ul></aside>\n"];
  }
  if (parts.includes("teams")) {
    const [current, ...earlier] = standingsSections(season);
    yield* box("standings", [current!], 2);
    yield* box("next", nextWeekSection(season), 2);
    if (weeks.length > 1) {
      yield* headed("<h2>Places in the season, week by week</h2>", [svgPlaces(weeks)]);
    }
    yield* box("earlier", earlier, 2);
  }
  if (parts.includes("highs") && highs.length > 0) {
    yield* headed("<h2>The season's high scores</h2>", box("grid highs", highs, 3));
  }
  if (parts.includes("recaps") && last) {
    for (const [index, match] of last.matches.entries()) {
      const { title, sides } = recapOf(match, rules);
      const heading = index === 0 ? `<h2>Results of week ${last.week}</h2>\n` : "";
      yield* headed(`${heading}<h3>${escapeXml(title)}</h3>`, box("grid recap", sides, 3));
    }
  }
  if (parts.includes("handicaps")) {
    yield `<h2>${HANDICAPS_TITLE}</h2>\n`;
    yield* box("grid handicaps", handicapSections(season), 3);
  }
  yield `<footer>${escapeXml(termsOf(rules).join(" "))}</footer>\n`;
}

/** A row for each team's game and series, in every week. Lanes are left out, as 1-2 turns into a date. */
function* csvRecaps({ weeks }: Season): Generator<string> {
  yield "week,team,opponent,game,scratch,handicap,total,status,won\n";
  for (const { week, bye, sides } of weeks.flatMap(({ matches }) => matches)) {
    for (const [index, { team, games, series, bowlers }] of sides.entries()) {
      const start = [week, team, sides[1 - index]?.team ?? (bye ? "Bye" : "")];
      const line = ({ scratch, handicap, total, status, won }: TeamScore, game: number | string) =>
        csvLine([...start, game, scratch, handicap, total, status, won]);
      yield* games.map((score, game) => line(score, game + 1));
      yield line(series, "series");
      const won = bowlers.reduce((all, bowler) => all + bowler.won, 0);
      if (won > 0) yield csvLine([...start, "bowlers", null, null, null, null, won]);
    }
  }
}

function csvReport(season: Season, part: Part): Iterable<string> {
  if (part === "teams") return csvTable(standingsColumns(season.teams, true), season.teams);
  if (part === "recaps") return csvRecaps(season);
  if (part === "handicaps") {
    return csvTable(
      [
        { title: "Team", value: ({ team }) => team },
        { title: "Bowler", value: ({ bowler }) => bowler },
        ...BOWLER_FIGURES,
      ],
      season.bowlers,
    );
  }
  const rows = highScoreLists(season).flatMap(([kind, scores]) =>
    scores.map(({ name, pins, week }) => [kind, name, pins, week]),
  );
  return [["kind", "name", "pins", "week"], ...rows].map(csvLine);
}

/**
 * What a secretary prints each week: the standings, next week's lanes, the season's high scores,
 * the last week's recaps, and next week's handicaps. The page needs no other file, and has a plot
 * of the teams' places. The JSON is the season itself, with every week's recaps.
 *
 * @example
 * ```ts
 * import { scoreSeason } from "@x/bowling/league";
 * import { standingsReport } from "@x/bowling/sheet";
 *
 * const records = ["Cats", "Owls"].map((team, i) => ({ team, lanes: "1-2", recordedTotal: 150 + i }));
 * const season = scoreSeason(records, { percent: 0 });
 * console.log([...standingsReport(season, "csv")][1]?.trim()); // => 1,Owls,2,0,0,0,151,151
 * ```
 */
export function standingsReport(
  season: Season,
  format: ReportFormat,
  options: StandingsOptions = {},
): Iterable<string> {
  const given: unknown = options;
  if (!isObject(given)) throw invalidOption("options", "an object", options);
  const { only } = options;
  if (only !== undefined && !PARTS.includes(only))
    throw invalidOption("only", PARTS.join(", or "), only);
  if (!Array.isArray(openStored(season, "season").halves))
    throw invalidOption("season", "what scoreSeason gives", season);
  const rules = withDefaults(parseLeagueRules(season.rules));
  const parts = only ? [only] : PARTS;
  const names = [
    ...season.teams.map(({ team }) => team),
    ...season.bowlers.map(({ bowler }) => bowler ?? ""),
  ];
  return choose(format, {
    text: () => textReport(season, rules, parts),
    json: () => [`${toJson(season)}\n`],
    csv: () => forExcel(names, csvReport(season, only ?? "teams")),
    html: () =>
      htmlDocument(
        `${rules.name ?? "League standings"}. ${subtitleOf(season)}`,
        page(season, rules, parts),
        NOTICE_STYLE,
      ),
  });
}
