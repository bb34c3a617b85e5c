// Spreadsheets turn 7-10 into "7-Oct", 9-0 into "Sep-00" and 2-4-7 into "2/4/2007". This undoes it.
import { plainText } from "../../marks/mark.js";
import type { ReadOptions } from "../contract/options.js";
import { wholeNumber } from "./cells.js";

const MONTHS = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" ");

/** The numbers that were typed, for each order that the spreadsheet may have taken them in. */
type Typed = Record<NonNullable<ReadOptions["dateOrder"]>, readonly number[]>;

/** A year up to 2015 was typed as a third number. Any later one is the year of the typing. */
function withYear(first: number, second: number, year: number | undefined): number[] {
  const typed = year === undefined ? Infinity : year % 2000;
  return typed <= 15 ? [first, second, typed] : [first, second];
}

function eitherOrder(month: number, day: number, year?: number): Typed {
  return { "month-first": withYear(month, day, year), "day-first": withYear(day, month, year) };
}

function oneOrder(numbers: readonly number[]): Typed {
  return { "month-first": numbers, "day-first": numbers };
}

/** What was typed into a cell that now holds a date, or undefined if it holds none. */
export function typedAsDate(cell: string): Typed | undefined {
  if (cell.length < 5 || cell.length > 30) return undefined;
  const text = plainText(cell).replace(/[ T]0?0:00.*/, "");
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [a = 0, b = 0, c] = numbers;
  if (/^\d{4}[-/.]\d\d?[-/.]\d\d?$/.test(text)) return eitherOrder(b, c!, a);
  // Shown in numbers, a date has the order that it was typed in.
  if (/^\d\d?[-/.]\d\d?[-/.]\d{4}$/.test(text)) return oneOrder(withYear(a, b, c));

  const match = /^(\d\d?[-. ]+)?([A-Z]{3})[A-Z]*(?:[-., ]+\d{1,4}){0,2}$/.exec(text);
  const month = MONTHS.indexOf(match?.[2] ?? "") + 1;
  if (month === 0 || numbers.length === 0) return undefined;
  return a === 0 ? oneOrder([month, 0]) : eitherOrder(month, a, numbers[1]);
}

/** The pins that a cell lists, even if it has become a date. */
export function pinsListed(cell: string): number[] | undefined {
  const typed = typedAsDate(cell);
  if (typed) return [...typed["month-first"]];
  const text = plainText(cell);
  return /^[-\d\s,;/.[\]]+$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : undefined;
}

/** A row's frames as they were typed, given the order. */
export function restoreFrames(cells: readonly string[], order: keyof Typed): string[] {
  const dates = cells.map(typedAsDate);
  // Among plain marks, only a tenth such as 7/8 looks like a date.
  const isPlain = cells.slice(0, 9).every((cell, i) => !dates[i] && !/\d[-/]\d/.test(cell));
  const sign = isPlain || cells.some((cell, i) => !dates[i] && /\d\/\d/.test(cell)) ? "/" : "-";
  return cells.map((cell, frame) => {
    const typed = dates[frame];
    if (!typed) return cell;
    // 9-0 is stored as the first day of September 2000.
    const [month, day, year] = typed["month-first"];
    const isMonthOnly = day === 1 && year === 0 && (frame < 9 || month !== 10);
    return (isMonthOnly ? [month, 0] : typed[order]).join(sign);
  });
}

/** A date column's text. A spreadsheet's count of days since 1899 becomes the day that it means. */
export function dateLabel(text: string): string {
  if (!/^[3-5]\d{4}(?:\.\d+)?$/.test(text)) return text;
  return new Date(Date.UTC(1899, 11, 30 + parseInt(text))).toISOString().slice(0, 10);
}

/** The number in "Week 3", "wk 3" or "W3 - finals". */
export function weekNumber(text: string | null | undefined): number | undefined {
  return wholeNumber(/^w(?:ee)?k?\.? ?#?(\d{1,4})(?:$|\s*[-–:,(])/i.exec(text ?? "")?.[1]);
}

/** The week or the day that a title or a heading names, if that is all it says. */
export function dayNamed(text: string): string | undefined {
  const week = weekNumber(text);
  if (week !== undefined) return `Week ${week}`;
  return typedAsDate(text) || /^\d\d?([/.])\d\d?\1\d\d$/.test(text) ? text : undefined;
}

/** A week column's text, with 3 and "wk 3" both as "Week 3". */
export function weekLabel(text: string | undefined): string | undefined {
  return text && (dayNamed(text) ?? dayNamed(`Week ${wholeNumber(text) ?? ""}`) ?? text);
}

/** A lanes column's text. A spreadsheet makes a date of the pair 1-2. */
export function lanesLabel(text: string | undefined): string | undefined {
  const pair = typedAsDate(text ?? "")?.["month-first"].slice(0, 2);
  return pair?.sort((a, b) => a - b).join("-") ?? text;
}
