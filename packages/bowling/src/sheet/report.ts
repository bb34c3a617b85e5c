import { bakerFigures } from "../league/figures/baker.js";
import {
  gamesByBowler,
  type LeagueOptions,
  rankBowlers,
  resultsOf,
} from "../league/figures/figures.js";
import { rulesLabel, rulesOfRecord } from "../league/figures/identity.js";
import { describeHandicap, resolveHandicap } from "../league/rules/handicap.js";
import { formatMarks } from "../marks/format.js";
import { type AppRecord, type GameRecord, isAbsence, plainRecords, resultOf } from "../record.js";
import { scorecard } from "../scorecard.js";
import {
  BAKER_COLUMNS,
  BOWLER_COLUMNS,
  csvColumns,
  LEAVE_COLUMNS,
  leaveRows,
  mixesRules,
} from "./bowler-table.js";
import { caption, scoreLine } from "./caption.js";
import { htmlSheets } from "./page.js";
import { drawText } from "./text.js";
import { csvLine } from "./writers/csv.js";
import { toJson } from "./writers/escape.js";
import { choose, forExcel, type ReportFormat } from "./writers/formats.js";
import { htmlDocument } from "./writers/html.js";
import { csvTable, htmlTable, PAGE_WIDTH, textTable } from "./writers/table.js";
import { fit } from "./writers/width.js";

/** The fields of a record that are written only where they are given, and their titles in CSV. */
const LEAGUE_TITLES = {
  team: "team",
  opponent: "opponent",
  match: "match",
  lanes: "lanes",
  week: "week",
  gameNumber: "game_number",
  position: "position",
  enteringAverage: "entering_average",
  handicap: "handicap",
  status: "status",
  frameBowlers: "frame_bowlers",
} as const;
const LEAGUE_FIELDS = Object.keys(LEAGUE_TITLES) as (keyof typeof LEAGUE_TITLES)[];

/** Games that have nothing to do with teams keep to the fields that programs already expect. */
function leagueFieldsOf(records: readonly GameRecord[]): typeof LEAGUE_FIELDS {
  if (!records.some(({ team, status, frameBowlers }) => team ?? status ?? frameBowlers)) return [];
  return LEAGUE_FIELDS.filter((key) => records.some((record) => record[key] !== undefined));
}

function* textGames(records: readonly GameRecord[]): Generator<string> {
  for (const [index, record] of records.entries()) {
    const { date, frameBowlers, team } = record;
    const bowler = frameBowlers
      ? [team, "Baker game"].filter(Boolean).join(", ")
      : (record.bowler ?? team);
    const title = fit(caption({ bowler, date }), PAGE_WIDTH).text;
    const sheet = record.game
      ? drawText(record.game, { bowler, date })
      : `${title && `${title}\n`}Final score: ${scoreLine(record)}`;
    yield `${index > 0 ? "\n" : ""}${sheet}\n`;
  }
}

function* jsonGames(records: readonly GameRecord[], more = ""): Generator<string> {
  const fields = leagueFieldsOf(records);
  yield `{"version":1,${more}"games":[`;
  for (const [index, record] of records.entries()) {
    const { bowler = null, date = null, game = null, recordedTotal = null } = record;
    const card = game && scorecard(game);
    const entry = {
      bowler,
      date,
      ...(record.startsSeries && { startsSeries: true }),
      ...Object.fromEntries(fields.map((key) => [key, record[key]])),
      rules: game?.rules ?? record.rules ?? "ten-pin",
      noTap: game ? undefined : record.noTap,
      total: card?.total ?? recordedTotal,
      complete: card?.complete ?? recordedTotal !== null,
      maxPossible: card?.maxPossible ?? recordedTotal,
      recordedTotal,
      frames:
        card?.frames.map(({ marks, score, runningTotal }) => ({ marks, score, runningTotal })) ??
        null,
      game,
    };
    yield (index > 0 ? "," : "") + toJson(entry);
  }
  yield "]}\n";
}

function* csvGames(records: readonly GameRecord[]): Generator<string> {
  const fields = leagueFieldsOf(records);
  const titles = fields.map((key) => `,${LEAGUE_TITLES[key]}`).join("");
  yield `bowler,date,rules,no_tap,marks,total,complete,recorded_total${titles}\n`;
  for (const record of records) {
    const { bowler, date, game, recordedTotal, frameBowlers } = record;
    const { total, complete } = resultOf(record, "record");
    const { rules, noTap } = rulesOfRecord(record);
    const score = game ? total : recordedTotal;
    // A Baker game whose bowlers aren't known still has to be marked as one.
    const more = fields.map((key) =>
      key === "frameBowlers" ? frameBowlers && (frameBowlers.join("|") || "|") : record[key],
    );
    const marks = game && formatMarks(game);
    yield csvLine([bowler, date, rules, noTap, marks, score, complete, recordedTotal, ...more]);
  }
}

function textsOf(records: readonly GameRecord[]): string[] {
  return records.map(({ bowler, date, team, opponent, match, lanes, frameBowlers = [] }) =>
    [bowler, date, team, opponent, match, lanes, frameBowlers].join(""),
  );
}

function* sheetsPage(records: readonly GameRecord[]): Generator<string> {
  const bowlers = gamesByBowler(records);
  yield "<h1>Score sheets</h1>\n";
  yield* htmlSheets(bowlers, rankBowlers(bowlers, {}));
}

/**
 * Every game, as score sheets in text, as JSON or CSV that `@x/bowling/read` reads back, or as a
 * printable page with a plot of each bowler's scores. It comes in pieces, so that a long report
 * can be written as it is made.
 *
 * @example
 * ```ts
 * import { parseMarks } from "@x/bowling";
 * import { gamesReport } from "@x/bowling/sheet";
 *
 * const records = [{ bowler: "=Lane 3", game: parseMarks("X 7/ 9-") }];
 * const [, row] = [...gamesReport(records, "csv")].join("").split("\n");
 * console.log(row); // => '=Lane 3,,ten-pin,,X 7/ 9-,48,false,
 * ```
 */
export function gamesReport(records: readonly AppRecord[], format: ReportFormat): Iterable<string> {
  const plain = plainRecords(records);
  resultsOf(plain);
  return choose(format, {
    text: () => textGames(plain),
    json: () => jsonGames(plain),
    csv: () => forExcel(textsOf(plain), csvGames(plain)),
    html: () => htmlDocument("Score sheets", sheetsPage(plain)),
  });
}

/**
 * The league table, in pieces, with a table for each rule set, and for leaves and Baker frames if
 * there are any. The JSON and the page hold every game as well.
 *
 * @example
 * ```ts
 * import { leagueReport } from "@x/bowling/sheet";
 *
 * const records = [157, 143, 142].map((recordedTotal) => ({ bowler: "Bowler 1", recordedTotal }));
 * console.log([...leagueReport(records, "text", { basis: 200 })].join(""));
 * ```
 */
export function leagueReport(
  records: readonly AppRecord[],
  format: ReportFormat,
  options: LeagueOptions = {},
): Iterable<string> {
  const plain = plainRecords(records);
  const games = gamesByBowler(plain);
  const ranked = rankBowlers(games, options);
  const bowlers = [...ranked.values()];
  const baker = bakerFigures(plain);
  const handicapping = resolveHandicap(options);
  const { basis, percent, negative, maxHandicap } = handicapping;
  const terms = { basis, percent, negative, maxHandicap, seriesLength: options.seriesLength ?? 3 };
  const absences = plain.filter(isAbsence).length;
  const bakerGames = plain.filter(({ frameBowlers }) => frameBowlers).length;
  const notes = [
    `${describeHandicap(handicapping)} A series is ${terms.seriesLength} games.`,
    ...(absences > 0 ? [`Blind and vacant games, in nobody's average: ${absences}.`] : []),
    ...(bakerGames > 0 ? [`Baker games, in nobody's average: ${bakerGames}.`] : []),
  ];

  function* tables(isText: boolean): Generator<string> {
    const table = isText ? textTable : htmlTable;
    let count = 0;
    const heading = (title: string) => {
      const gap = count++ > 0 ? "\n" : "";
      return title && (isText ? `${gap}${title}\n` : `<h2>${title}</h2>\n`);
    };
    for (const rules of new Set(bowlers.map(rulesLabel))) {
      yield heading(mixesRules(bowlers) ? `Under ${rules} rules` : "");
      yield* table(
        BOWLER_COLUMNS,
        bowlers.filter((figures) => rulesLabel(figures) === rules),
        true,
      );
    }
    const leaves = bowlers.flatMap(leaveRows);
    if (leaves.length > 0) yield* [heading("Commonest leaves"), ...table(LEAVE_COLUMNS, leaves)];
    if (baker.length > 0) yield* [heading("Baker frames"), ...table(BAKER_COLUMNS, baker)];
  }

  function* page(): Generator<string> {
    yield "<h1>League figures</h1>\n";
    yield* tables(false);
    yield `<p>${notes.join(" ")}</p>\n`;
    yield* htmlSheets(games, ranked);
  }

  const figures = { options: terms, bowlers, ...(baker.length > 0 && { baker }) };
  return choose(format, {
    text: () => [...tables(true), `\n${notes.join("\n")}\n`],
    json: () => jsonGames(plain, `${toJson(figures).slice(1, -1)},`),
    csv: () => forExcel(textsOf(plain), csvTable(csvColumns(bowlers), bowlers)),
    html: () => htmlDocument("League figures", page()),
  });
}
