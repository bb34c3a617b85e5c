import { invalidOption } from "../error.js";
import { leagueFigures, type LeagueOptions } from "../league/figures.js";
import { resolveHandicap } from "../league/handicap.js";
import { formatMarks } from "../marks/format.js";
import { checkRecords, type GameRecord, resultOf } from "../record.js";
import { scorecard } from "../scorecard.js";
import { caption } from "./caption.js";
import { csvLine } from "./csv.js";
import { toJson } from "./escape.js";
import { htmlPage } from "./page.js";
import { csvBowlerTable, htmlBowlerTable, textBowlerTable } from "./bowler-table.js";
import { PAGE_WIDTH, drawText } from "./text.js";
import { fit } from "./width.js";

/** The forms that a report can take. */
export type ReportFormat = "text" | "json" | "csv" | "html";

/** Without this mark, Excel opens UTF-8 in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

function choose(format: ReportFormat, writers: Record<ReportFormat, () => Iterable<string>>) {
  if (Object.hasOwn(writers, format)) return writers[format]();
  throw invalidOption("format", "text, json, csv or html", format);
}

function* textGames(records: readonly GameRecord[]): Generator<string> {
  for (const [index, record] of records.entries()) {
    const title = fit(caption(record), PAGE_WIDTH).text;
    const sheet = record.game
      ? drawText(record.game, record)
      : `${title && `${title}\n`}Final score: ${record.recordedTotal!} (total only)`;
    yield `${index > 0 ? "\n" : ""}${sheet}\n`;
  }
}

function* jsonGames(records: readonly GameRecord[], more = ""): Generator<string> {
  yield `{"version":1,${more}"games":[`;
  for (const [index, record] of records.entries()) {
    const { bowler = null, date = null, game = null, recordedTotal = null } = record;
    const card = game && scorecard(game);
    const entry = {
      bowler,
      date,
      ...(record.startsSeries && { startsSeries: true }),
      rules: game?.rules ?? record.rules ?? "ten-pin",
      total: card?.total ?? recordedTotal,
      complete: card?.complete ?? true,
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
  yield "bowler,date,rules,no_tap,marks,total,complete,recorded_total\n";
  for (const record of records) {
    const { bowler, date, game, recordedTotal } = record;
    const { total, complete } = resultOf(record, "record");
    const rules = game?.rules ?? record.rules ?? "ten-pin";
    yield csvLine([
      bowler,
      date,
      rules,
      game?.noTap,
      game && formatMarks(game),
      total,
      complete,
      recordedTotal,
    ]);
  }
}

function* forExcel(records: readonly GameRecord[], lines: Iterable<string>): Generator<string> {
  const isPlain = records.every(({ bowler, date }) =>
    /^[ -~]*$/.test(`${bowler ?? ""}${date ?? ""}`),
  );
  if (!isPlain) yield BYTE_ORDER_MARK;
  yield* lines;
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
export function gamesReport(
  records: readonly GameRecord[],
  format: ReportFormat,
): Iterable<string> {
  checkRecords(records);
  return choose(format, {
    text: () => textGames(records),
    json: () => jsonGames(records),
    csv: () => forExcel(records, csvGames(records)),
    html: () => htmlPage("Score sheets", [], records, leagueFigures(records)),
  });
}

/**
 * The league table, in pieces. The JSON and the page hold every game as well.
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
  records: readonly GameRecord[],
  format: ReportFormat,
  options: LeagueOptions = {},
): Iterable<string> {
  const bowlers = leagueFigures(records, options);
  const terms = { ...resolveHandicap(options), seriesLength: options.seriesLength ?? 3 };
  const note = `Handicap is ${terms.percent}% of ${terms.basis}. A series is ${terms.seriesLength} games.`;
  return choose(format, {
    text: () => [...textBowlerTable(bowlers), `\n${note}\n`],
    json: () => jsonGames(records, `"options":${toJson(terms)},"bowlers":${toJson(bowlers)},`),
    csv: () => forExcel(records, csvBowlerTable(bowlers)),
    html: () =>
      htmlPage(
        "League figures",
        [...htmlBowlerTable(bowlers), `<p>${note}</p>\n`],
        records,
        bowlers,
      ),
  });
}
