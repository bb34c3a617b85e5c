// What single cells hold.
import { quote } from "../../error.js";
import { type Fault, plainText } from "../../marks/mark.js";
import { tidy } from "../../record.js";

/** Some trimmed text, and where it starts. Its source turns `at` into a line, a cell or a path. */
export interface Cell {
  readonly text: string;
  readonly at: number;
}

export type Row = readonly Cell[];

/** Stands in a cell for a formula that no spreadsheet has worked out yet. */
export const UNSAVED_FORMULA = "#FORMULA!";
/** Starts a comment. `#1` is a name, and `#N/A` a spreadsheet's error. */
export const COMMENT = /(?:^|\s)(?:#(?!\d|[A-Z]{1,9}[/!?])|\/\/ |```)|^sep=.\s*$|^\/\//;
/** Labels figures that were worked out from games. */
export const FIGURES =
  /^(?:team |with |w\/ ?|\+ ?)?(?:scratch|handicap|hdcp|hcp|points(?: won)?|high (?:game|series)|totals? (?:pins|scratch|with .*|\+.*)|(?:.* )?(?:totals?|averages?|avg))\W*$/i;
export const NUMBER = /^[-+]?\d+(?:[.,]\d+)?$/;
const NOTHING = /^(?:n\/?a|nan|null|nil|none|\\N|[\u200b']*)$/i;

export const isFilled = ({ text }: Cell) => text !== "";

/** A row's cell, unless it is missing, empty, or one of the ways that programs write "empty". */
export function filled(row: Row, column: number | undefined): Cell | undefined {
  const cell = column === undefined ? undefined : row[column];
  if (!cell || cell.text === "") return undefined;
  return cell.text.length > 1 && NOTHING.test(cell.text) ? undefined : cell;
}

/** A name or a date. It loses the apostrophe that kept a spreadsheet from running it. */
export function label(text: string | undefined): string | null {
  return text ? tidy(text).replace(/^'(?='*[=+\-@＝＋－＠])/, "") || null : null;
}

export function labelIn(row: Row, column: number | undefined): string | null {
  return label(filled(row, column)?.text);
}

export function unreadable({ text, at }: Cell, what: string, frame?: number): Fault {
  const cause =
    text === UNSAVED_FORMULA
      ? "this formula has no saved result; open the workbook in a spreadsheet and save it"
      : `can't read ${quote(text)} as ${what}`;
  return { code: "invalid-row", cause, at, frame };
}

/** Takes `9.0` and `9,00` too, but not `1,000`, which may be a thousand. */
export function wholeNumber(text: string | undefined): number | undefined {
  if (!text || /^\d{1,9}$/.test(text)) return text ? Number(text) : undefined;
  const match = /^\+?(-?\d{1,9})(?:[.,](?!000$)0*)?(?: ?pins)?$/i.exec(plainText(text).trim());
  return match ? Number(match[1]) + 0 : undefined;
}

export function numberIn(row: Row, column: number | undefined): number | undefined {
  return wholeNumber(filled(row, column)?.text);
}

/** Whether a cell says yes or no. It is undefined if the cell says something else. */
export function flagOf(text: string): boolean | undefined {
  if (/^(?:0(?:[.,]0*)?|false|no?|f|[-–—])$/i.test(text)) return false;
  return /^(?:1(?:[.,]0*)?|true|yes|s[ií]|ja|oui|[ytxsbv*✓✔])$/i.test(text) || undefined;
}
