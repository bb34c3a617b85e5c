// The pipeline. `input/` opens a file as sources, `rows/` cuts those into cells, `table/` finds what
// the titles and the rows say, one of `layouts/` reads them, and `games/` keeps the account.
import { BowlingError, invalidOption, quote } from "../error.js";
import { isAbsence } from "../record.js";
import { checkLimit, MAX_FILE_BYTES, MAX_GAMES } from "./contract/limits.js";
import { checkOptions, type ReadOptions, type Settings } from "./contract/options.js";
import type { FileReading, ReadGame } from "./contract/result.js";
import { openJson } from "./input/json.js";
import { cleanText, decode } from "./input/text.js";
import type { Tab } from "./input/workbook.js";
import { readStored } from "./layouts/stored.js";
import { noGames, readLines } from "./read-lines.js";
import { readTables } from "./read-tables.js";
import { weekNumber } from "./rows/dates.js";
import { type Source, textSource } from "./rows/source.js";
import { roleOf } from "./table/titles.js";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (input: string | Uint8Array, prefix: number[]) =>
  prefix.every((byte, i) => input[i] === byte);

function checkArguments(input: unknown, options: ReadOptions | undefined): Settings {
  const settings = checkOptions(options);
  for (const [usual, title] of Object.entries(settings.columns)) {
    if (!roleOf(usual))
      throw invalidOption("columns", "a usual title, such as bowler, total or f1b1", usual);
    if (typeof title !== "string") throw invalidOption(`columns.${usual}`, "a title", title);
  }
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw new BowlingError("invalid-file", `expected text or a Uint8Array, not ${quote(input)}`);
  }
  checkLimit(input.length, MAX_FILE_BYTES, typeof input === "string" ? "characters" : "bytes");
  return settings;
}

/** Gives undefined for a source without games. A team's sheet may still wait for its scores. */
function readSource(source: Source, settings: Settings, isOneOfMany = false) {
  const reading = readTables(source, settings) ?? readLines(source, settings, isOneOfMany);
  if (!reading || reading.records.length + reading.errors.length > 0) return reading;
  const hasTeams = reading.tables.some(({ columns }) => columns.some(([, use]) => use === "team"));
  return hasTeams && reading.rows.skipped > 0 ? reading : undefined;
}

/**
 * Reads the games in text, or in the bytes of a text file: marks in any notation, a CSV table, or
 * JSON. A game that can't be read is an entry in `errors`, and the others are still scored.
 *
 * @throws {@link BowlingError} if the whole input is of no use, or an option is invalid.
 * @example
 * ```ts
 * import { readGames } from "@x/bowling/read";
 *
 * const { games, errors, warnings } = readGames(`name;marks;score
 * Bowler 1;X 7/ 9- X -8 8/ -6 X X X81;176
 * Bowler 2;X 7/ 85;
 * Bowler 3;;143`);
 * console.log(games.map(({ bowler }) => bowler)); // => [ 'Bowler 1', 'Bowler 3' ]
 * console.log(errors[0]?.line, errors[0]?.column); // => 3 16
 * console.log(warnings[0]?.code); // => mismatch
 * ```
 */
export function readGames(input: string | Uint8Array, options?: ReadOptions): FileReading {
  const settings = checkArguments(input, options);
  if (startsWith(input, ZIP)) {
    throw new BowlingError("invalid-file", "the file is a workbook; read it with readGameFile");
  }
  if (startsWith(input, OLD_OFFICE)) {
    const message = "the file is an old .xls workbook, or has a password; save it as .xlsx or CSV";
    throw new BowlingError("invalid-file", message);
  }
  const [saved, ...warnings] =
    typeof input === "string" ? [input] : decode(input, settings.encoding);
  const text = cleanText(saved);
  const source = openJson(text) ?? textSource(text);
  const reading = "items" in source ? readStored(source) : readSource(source, settings);
  if (!reading) throw noGames(source as Source, settings);
  return { ...reading, warnings: [...warnings, ...reading.warnings] };
}

/** With a worksheet to each week or to each bowler, its name stands in for that column. */
function namedAfter(sheet: string, records: readonly ReadGame[]): ReadGame[] {
  const week = weekNumber(sheet);
  const key =
    week !== undefined || records.some(({ bowler, team }) => bowler ?? team) ? "date" : "bowler";
  const isDefaultName = /^(?:sheet|tabelle|feuil|hoja|foglio|blad) ?\d+$/i.test(sheet);
  const named = !isDefaultName && records.every((one) => one[key] === null) && { [key]: sheet };
  return records.map((record) => ({ ...(week && { week }), ...record, ...named }));
}

/** Why a tab gave no games. */
function whyUnread({ source }: Tab, isShown: boolean): string {
  if (isShown) return "no games found";
  return source ? "it is hidden; the sheet option (--sheet) reads it" : "it is a chart";
}

/** The tabs' readings, joined into one. */
function readTabs(tabs: readonly Tab[], settings: Settings): FileReading {
  const shown = tabs.filter(({ isHidden, source }) => source && (!isHidden || settings.sheet));
  const read = shown.flatMap((tab) => {
    const reading = readSource(tab.source!, settings, shown.length > 1);
    return reading ? { ...reading, tab } : [];
  });
  if (read.length === 0) throw noGames(shown[0]?.source ?? textSource(""), settings);
  const records = read.flatMap(({ tab, records }) =>
    read.length > 1 ? namedAfter(tab.name, records) : records,
  );
  checkLimit(records.length, MAX_GAMES, "games");
  const [skipped, warnings] = [
    read.flatMap((one) => one.skipped),
    read.flatMap((one) => one.warnings),
  ];
  for (const tab of tabs.filter((tab) => read.every((one) => one.tab !== tab))) {
    const message = `sheet ${quote(tab.name)}: ${whyUnread(tab, shown.includes(tab))}`;
    skipped.push({ message, sheet: tab.name });
    // A chart can't have held games, so it costs no warning.
    if (tab.source) warnings.push({ code: "skipped", message, sheet: tab.name });
  }
  const rows = { header: 0, read: 0, failed: 0, skipped: 0 };
  for (const key of Object.keys(rows) as (keyof typeof rows)[]) {
    for (const one of read) rows[key] += one.rows[key];
  }
  const [errors, tables] = [read.flatMap((one) => one.errors), read.flatMap((one) => one.tables)];
  const games = records.filter((record) => !isAbsence(record));
  return { games, records, errors, warnings, tables, skipped, rows };
}

/**
 * Reads the games in the bytes of any file: an `.xlsx` workbook, or all that {@link readGames}
 * reads. The workbook reader is loaded only when it is needed.
 *
 * @throws {@link BowlingError} if the whole file is of no use, or an option is invalid.
 * @example
 * ```ts
 * import { readGameFile } from "@x/bowling/read";
 *
 * const upload = new Blob(["Bowler,Game 1,Game 2,Game 3\nBowler 1,157,143,142"]);
 * const { games } = await readGameFile(new Uint8Array(await upload.arrayBuffer()));
 * console.log(games.map(({ recordedTotal }) => recordedTotal)); // => [ 157, 143, 142 ]
 * ```
 */
export async function readGameFile(bytes: Uint8Array, options?: ReadOptions): Promise<FileReading> {
  const settings = checkArguments(bytes, options);
  if (!startsWith(bytes, ZIP)) return readGames(bytes, options);
  const { openWorkbook } = await import("./input/workbook.js");
  const tabs = await openWorkbook(bytes);
  if (settings.sheet !== undefined && !tabs.some(({ name }) => name === settings.sheet)) {
    throw invalidOption("sheet", tabs.map(({ name }) => quote(name)).join(" or "), settings.sheet);
  }
  const chosen = tabs.filter(({ name, isEmpty }) => (settings.sheet ?? name) === name && !isEmpty);
  return readTabs(chosen, settings);
}
