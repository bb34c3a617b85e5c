import { BowlingError, invalidOption, quote } from "../error.js";
import { scorecard } from "../scorecard.js";
import { decode, refuseBinary, startsWith } from "./decode.js";
import { Findings } from "./findings.js";
import { readGameLines } from "./game-lines.js";
import { findHeader, type Header, missingColumns } from "./header.js";
import { asJson, readJson } from "./json.js";
import { checkLimit, MAX_FILE_BYTES, MAX_GAMES } from "./limits.js";
import { linesOf } from "./lines.js";
import { type ReadOptions, resolveSettings, type Settings } from "./options.js";
import type { ReadResult, ReadWarning } from "./result.js";
import { type Source, textSource } from "./source.js";
import { readTable } from "./table.js";
import { areTurns, readTurnLines } from "./turn-lines.js";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
/** Colours that were copied from a terminal, and the byte that ends a DOS file. */
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;]{0,20}m|\x1a$/g;
/** The start of a table whose titles we don't know. */
const ROW_OF_WORDS = /^\s*"?\p{L}{2}[\p{L} ]*"?[,;\t] ?"?\p{L}{2}(?<![XFG]{2})/iu;

function readSource(source: Source, header: Header | undefined, settings: Settings): ReadResult {
  const findings = new Findings(source, settings);
  if (header) readTable(header, findings);
  else {
    const lines = linesOf(findings);
    (areTurns(lines, findings) ? readTurnLines : readGameLines)(lines, findings);
  }
  return findings.result();
}

function hasWholeGame({ games }: ReadResult): boolean {
  return games.some(({ game }) => game && scorecard(game).complete);
}

/** Under titles that we don't know, a number could as well be an average or a handicap as a game. */
function isUnknownTable({ text }: Source, result: ReadResult): boolean {
  const start = text.slice(0, 10_000);
  if (hasWholeGame(result)) return false;
  if (result.games.every(({ game }) => game)) return ROW_OF_WORDS.test(start);
  const rows = start.split(/[\r\n]+/, 10).map((line) => line.split(/[,;\t]/));
  const isWord = (cell: string) => /^\W*\p{L}{2}/u.test(cell);
  return rows.some(
    (cells, i) =>
      cells.filter(isWord).length > Math.max(1, cells.length / 2) &&
      cells.length === rows[i + 1]?.length &&
      rows[i + 1]!.some((cell) => /^\W*\d{3}\b/.test(cell)),
  );
}

function readText(saved: string, settings: Settings): ReadResult {
  const text = saved.replace(TERMINAL_CODES, (code) => " ".repeat(code.length));
  refuseBinary(text);
  const json = asJson(text);
  const opened = json === undefined ? textSource(text) : readJson(json);
  if ("games" in opened) return opened;
  const header = findHeader(opened, settings);
  if (!header && settings.columns.length > 0) throw missingColumns(settings);
  if (!header && opened.delimiter) throw noGames();
  const result = readSource(opened, header, settings);
  if (!header && isUnknownTable(opened, result)) throw noGames();
  return result;
}

function noGames(): BowlingError {
  const message =
    "no games found; a table needs a header with balls or scores, and the columns option (--column) maps unusual titles";
  return new BowlingError("no-games", message);
}

function requireGames(result: ReadResult): ReadResult {
  if (result.games.length + result.errors.length === 0) throw noGames();
  return result;
}

function checkInput(input: unknown): void {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw new BowlingError("invalid-file", `expected text or a Uint8Array, not ${quote(input)}`);
  }
  checkLimit(input.length, MAX_FILE_BYTES, typeof input === "string" ? "characters" : "bytes");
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
export function readGames(input: string | Uint8Array, options?: ReadOptions): ReadResult {
  const settings = resolveSettings(options);
  checkInput(input);
  if (typeof input === "string") {
    return requireGames(readText(input.replace(/^\ufeff/, ""), settings));
  }
  if (startsWith(input, ...ZIP)) {
    throw new BowlingError("invalid-file", "the file is a workbook; read it with readGameFile");
  }
  if (startsWith(input, ...OLD_OFFICE)) {
    const message = "the file is an old .xls workbook, or has a password; save it as .xlsx or CSV";
    throw new BowlingError("invalid-file", message);
  }
  const { text, warning } = decode(input, settings.encoding);
  const result = requireGames(readText(text, settings));
  return warning ? { ...result, warnings: [warning, ...result.warnings] } : result;
}

/** With a worksheet to each week or to each bowler, its name stands in for that column. */
function namedAfter(sheet: string, result: ReadResult): ReadResult {
  const key = result.games.some(({ bowler }) => bowler !== null) ? "date" : "bowler";
  const isDefaultName = /^(?:sheet|tabelle|feuil|hoja|foglio|blad) ?\d+$/i.test(sheet);
  if (isDefaultName || result.games.some((game) => game[key] !== null)) return result;
  return { ...result, games: result.games.map((game) => ({ ...game, [key]: sheet })) };
}

function readSheets(sheets: ReadonlyMap<string, Source>, settings: Settings): ReadResult {
  const read: [string, ReadResult][] = [];
  const skipped: ReadWarning[] = [];
  const chosen = [...sheets].filter(
    ([name, { text }]) => text.trim() !== "" && (settings.sheet ?? name) === name,
  );
  for (const [sheet, source] of chosen) {
    const header = findHeader(source, settings);
    const result =
      header || settings.columns.length === 0 ? readSource(source, header, settings) : undefined;
    // Among several worksheets, one with neither a header nor a whole game is notes or a summary.
    const isGames =
      result &&
      (header ?? (chosen.length === 1 ? !isUnknownTable(source, result) : hasWholeGame(result)));
    if (isGames) read.push([sheet, result]);
    else skipped.push({ code: "skipped", message: `sheet ${quote(sheet)}: no games found`, sheet });
  }
  if (read.length === 0 && settings.columns.length > 0) throw missingColumns(settings);
  const results = read.map(([sheet, one]) => (read.length > 1 ? namedAfter(sheet, one) : one));
  const games = results.flatMap((result) => result.games);
  checkLimit(games.length, MAX_GAMES, "games");
  return {
    games,
    errors: results.flatMap((result) => result.errors),
    warnings: [...results.flatMap((result) => result.warnings), ...skipped],
  };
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
export async function readGameFile(bytes: Uint8Array, options?: ReadOptions): Promise<ReadResult> {
  const settings = resolveSettings(options);
  checkInput(bytes);
  if (!startsWith(bytes, ...ZIP)) return readGames(bytes, options);
  const { openWorkbook } = await import("./workbook.js");
  const sheets = await openWorkbook(bytes);
  if (settings.sheet !== undefined && !sheets.has(settings.sheet)) {
    throw invalidOption("sheet", [...sheets.keys()].map(quote).join(" or "), settings.sheet);
  }
  return requireGames(readSheets(sheets, settings));
}
