// What a row says that a league needs: the team, the match, the handicap, and who was absent.
import type { GameRecord } from "../../record.js";
import type { Collector, Entry } from "../games/collector.js";
import { filled, flagIn, labelIn, unreadable, wholeNumber } from "../rows/cells.js";
import { typedAsDate } from "../rows/dates.js";
import type { Row } from "../rows/source.js";
import type { Columns } from "./header.js";

type Status = GameRecord["status"];

/** League software writes an absent, blind or vacant score as a140, b140 or v120. */
const MARKED_SCORE = /^([abvs]) ?(\d{2,3})$|^(\d{2,3}) ?\(?([abvs]|abs|blind|sub)\)?$/i;
const STATUS_WORD = /^(?:abs|absent(?:ee)?|blind|vacant|vacancy|sub(?:stitute)?(?: for .*)?)\.?$/i;
const MARKED_NAME = /^(.*?) ?\((abs|absent|blind|vacant|sub|substitute)\)$/i;
const PLACEHOLDER = /^(?:absent(?:ee)?|blind|vacant|vacancy)(?: ?\d+)?$/i;
const STATUSES: Record<string, Status> = { a: "blind", b: "blind", v: "vacant", s: "substitute" };

const statusOf = (word: string | undefined) => STATUSES[word?.[0]?.toLowerCase() ?? ""];

/** A score's cell, parted into the score and the mark on it. Either may be missing. */
export function splitScore(text: string): { score?: string; status?: Status } {
  const [, before, first, second, after] = MARKED_SCORE.exec(text) ?? [];
  if (before ?? after) return { score: first ?? second, status: statusOf(before ?? after) };
  if (/^(?:dnb|dnp|bye|forfeit|[-–—]+)\.?$/i.test(text)) return {};
  return STATUS_WORD.test(text) && !/^s/i.test(text) ? { status: statusOf(text) } : { score: text };
}

/** A name without its mark, such as "(sub)". "Vacant" is a mark and no name. */
export function splitMarkedName(name: string | null): { bowler: string | null; status?: Status } {
  if (name === null || PLACEHOLDER.test(name))
    return { bowler: null, status: statusOf(name ?? "") };
  const [, bare, mark] = MARKED_NAME.exec(name) ?? [];
  return { bowler: bare === "" ? null : (bare ?? name), status: statusOf(mark) };
}

/** A spreadsheet makes a date of the pair 1-2. */
export function lanesNamed(text: string): string {
  const pair = typedAsDate(text)?.["month-first"].slice(0, 2);
  return pair?.sort((a, b) => a - b).join("-") ?? text;
}

/** The numbers and marks in a row. A cell that can't be read costs a warning, not the game. */
export function leagueCells(
  cells: Row,
  columns: Columns,
  marked: Status,
  out: Collector,
): Partial<Entry> {
  const textIn = (column: number | undefined) => filled(cells, column)?.text;
  const ignore = (column: number | undefined, what: string) => {
    const { at, cause } = unreadable(cells[column!]!, what);
    out.warn("skipped", at, `${cause}, so the cell isn't used`);
  };
  const within = (value: number | undefined, min: number, max: number) =>
    value !== undefined && value >= min && value <= max ? value : undefined;
  const pins = (column: number | undefined, what: string, min: number) => {
    const text = textIn(column);
    if (text === undefined || !/\d|#/.test(text)) return undefined;
    // Leagues drop the fraction. "bk150" is an average from last season's book.
    const value = within(wholeNumber(text.replace(/^[a-z]{1,2} ?|[.,]\d+$/gi, "")), min, 450);
    if (value === undefined) ignore(column, what);
    return value;
  };
  const isFlagged = (status: NonNullable<Status>) => {
    const column = columns[status];
    const flag = flagIn(cells, column) ?? (STATUS_WORD.test(textIn(column)!) || undefined);
    if (flag === undefined) ignore(column, "yes or no");
    return flag;
  };
  const note = [columns.status, columns.note]
    .map(textIn)
    .find((text = "") => STATUS_WORD.test(text));
  const isBaker = /^baker(?![\w'’])/i.test(textIn(columns.gameType) ?? "");
  const bowlers = labelIn(cells, columns.frameBowlers) ?? (isBaker ? "|" : undefined);
  return {
    gameNumber: within(wholeNumber(textIn(columns.game)?.replace(/^g\D*/i, "")), 1, 9999),
    position: within(wholeNumber(textIn(columns.position)), 1, 99),
    // A new bowler's average is written as 0.
    enteringAverage: within(pins(columns.average, "an average", 0), 1, 450),
    handicap: pins(columns.handicap, "a handicap", -450),
    status:
      (["vacant", "blind", "substitute"] as const).find(isFlagged) ??
      statusOf(note) ??
      (flagIn(cells, columns.subFor) === false ? marked : (marked ?? "substitute")),
    frameBowlers: bowlers === "|" ? [] : bowlers?.split("|"),
  };
}
