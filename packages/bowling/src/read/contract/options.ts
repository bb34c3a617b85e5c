import { normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { invalidOption, isObject } from "../../error.js";
import { type MarksOptions, resolveFormat } from "../../marks/parse.js";
import { resolveRules } from "../../rules.js";

/** The rules of a file's games, and answers to what the file itself may leave in doubt. */
export interface ReadOptions extends MarksOptions {
  /**
   * Unusual column titles, by the usual title that each stands for:
   * `{ bowler: "Kegler", total: "Holz", f1b1: "Wurf A" }`.
   */
  readonly columns?: Readonly<Record<string, string>>;
  /** The one worksheet to read, hidden or not. Left out, all the visible ones are read. */
  readonly sheet?: string;
  /** The encoding of bytes without a byte-order mark, such as `shift_jis` or `windows-1251`. */
  readonly encoding?: string;
  /** How the spreadsheet read a frame such as `8-1` when it made a date of it. */
  readonly dateOrder?: "month-first" | "day-first";
}

export function checkOptions(options: ReadOptions = {}) {
  const rules = resolveRules(options);
  const { columns = {}, sheet, encoding, dateOrder } = options;
  if (![undefined, "month-first", "day-first"].includes(dateOrder)) {
    throw invalidOption("dateOrder", "month-first or day-first", dateOrder);
  }
  if (typeof (sheet ?? "") !== "string") throw invalidOption("sheet", "a name", sheet);
  if (encoding !== undefined && !normalizeEncoding(encoding)) {
    throw invalidOption("encoding", "a name such as windows-1251 or shift_jis", encoding);
  }
  if (!isObject(columns)) throw invalidOption("columns", "an object", columns);
  return { rules, format: resolveFormat(options), columns, sheet, encoding, dateOrder };
}

export type Settings = ReturnType<typeof checkOptions>;
