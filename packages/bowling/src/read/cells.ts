// What single cells hold.
import { quote } from "../error.js";
import { type Fault, type Mark, markAt, plainText } from "../marks/mark.js";
import { nameKey, perfectScore, tidy } from "../record.js";
import { hasTenPins, type Rules } from "../rules.js";
import type { Figure } from "./audit.js";
import type { Row } from "./csv.js";
import type { Entry } from "./findings.js";
import type { Piece } from "./source.js";

/** Stands in a cell for a formula that no spreadsheet has worked out yet. */
export const UNSAVED_FORMULA = "#FORMULA!";

const NOTHING = /^(?:n\/?a|nan|null|nil|none|\\N|[\u200b']*)$/i;
/** League software writes an absent, blind or vacant score as a140, b140 or v120. */
const ABSENT = /^(?:[abv]\d{2,3}|abs|absent|blind|vacant|vacancy|dnb|dnp|bye|[-–—]+)\.?$/i;

/** A row's cell, unless it is missing, empty, or one of the ways that programs write "empty". */
export function filled(row: Row, column: number | undefined): Piece | undefined {
  const cell = column === undefined ? undefined : row[column];
  if (!cell || cell.text === "") return undefined;
  return cell.text.length > 1 && NOTHING.test(cell.text) ? undefined : cell;
}

/** A name or a date. It loses the apostrophe that kept a spreadsheet from running it. */
export function label(text: string | undefined): string | null {
  return tidy(text ?? "").replace(/^'(?='*[=+\-@＝＋－＠])/, "") || null;
}

/** The same for all the rows of one bowler's game. */
export function gameKey({ bowler, date }: Pick<Entry, "bowler" | "date">, game = ""): string {
  return `${nameKey(bowler)}\n${date ?? ""}\n${game.replace(/\.0+$/, "")}`;
}

export function isAbsence({ text }: Piece): boolean {
  return ABSENT.test(text);
}

export function unreadable({ text, at }: Piece, what: string, frame?: number): Fault {
  const cause =
    text === UNSAVED_FORMULA
      ? "this formula has no saved result; open the workbook in a spreadsheet and save it"
      : `can't read ${quote(text)} as ${what}`;
  return { code: "invalid-row", cause, at, frame };
}

/** Takes `9.0` and `9,00` too, but not `1,000`, which may be a thousand. */
export function wholeNumber({ text }: Piece): number | undefined {
  const match = /^\+?(-?\d{1,9})(?:[.,](?!000$)0*)?(?: ?pins)?$/i.exec(plainText(text).trim());
  return match ? Number(match[1]) + 0 : undefined;
}

export function numberIn(row: Row, column: number | undefined): number | undefined {
  const cell = filled(row, column);
  return cell && wholeNumber(cell);
}

export function figureIn(cell: Piece): Figure | Fault {
  const value = wholeNumber(cell);
  return value === undefined ? unreadable(cell, "a score") : { value, at: cell.at };
}

/** Why a total with no balls can't be a game's score, if it can't. */
export function impossibleTotal({ value, at }: Figure, rules: Rules): Fault | undefined {
  const most = perfectScore(rules);
  if (value >= 0 && value <= most) return undefined;
  return { code: "invalid-row", cause: `a game scores from 0 to ${most}, not ${value}`, at };
}

/** The one ball in a cell. */
export function markIn(cell: Piece, rules: Rules, frame: number): Mark | Fault {
  const { text, at } = cell;
  const digit = text.charCodeAt(0) - 48;
  if (text.length === 1 && digit >= 0 && digit <= 9) return { value: digit, at };
  if (text === "10") return { value: 10, at };
  const count = wholeNumber(cell);
  // Excel takes a typed (8) for the number -8.
  const isSplit = count !== undefined && count <= -2 && count >= -8 && hasTenPins(rules);
  if (count !== undefined && count >= 0) return { value: count, at };
  const plain = plainText(text).trim();
  const [mark, end] = markAt(plain, 0, "number", rules) ?? [];
  if (mark && end === plain.length) return { ...mark, at };
  const fault = unreadable(cell, "a ball", frame);
  return isSplit ? { ...fault, cause: `${fault.cause}; write a split as S${-count}` } : fault;
}
