// Puts records in the order of their weeks, whatever the order of their rows.
import { BowlingError, quote } from "../../error.js";
import { type GameRecord, nameKey } from "../../record.js";
import type { LeagueRules } from "../rules/league-rules.js";

type DateOrder = NonNullable<LeagueRules["dateOrder"]>;

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEK_LABEL = /^(?:w|wk|week|round|night)?[ .#]*(\d{1,3})$/;

/** A number that sorts as the date does, or NaN unless the text is a day, a month and a year. */
function dayNumber(text: string, order: DateOrder): number {
  const day = text.replace(/[ t]\d\d?:\d\d.*/, "");
  const numbers = day.match(/\d+/g)?.map(Number) ?? [];
  const named = day
    .match(/[a-z]+/g)
    ?.map((word) => MONTHS.indexOf(word.slice(0, 3)))
    .find((i) => i >= 0);
  if (numbers.length !== (named === undefined ? 3 : 2)) return NaN;
  const isYearFirst = numbers[0]! > 31;
  const year = isYearFirst ? numbers.shift()! : numbers.pop()!;
  if (named !== undefined) numbers.unshift(named + 1);
  else if (!isYearFirst && order === "day-first") numbers.reverse();
  const [month, date] = numbers as [number, number];
  if (month < 1 || month > 12 || date < 1 || date > 31) return NaN;
  return (year < 100 ? 2000 + year : year) * 10_000 + month * 100 + date;
}

/** Each date's week, from 1, or undefined if some of them are no dates when read in this order. */
function weeksByDate(dates: readonly string[], order: DateOrder): number[] | undefined {
  const days = dates.map((date) => dayNumber(date, order));
  if (days.some(Number.isNaN)) return undefined;
  const weeks = new Map([...new Set(days)].sort((a, b) => a - b).map((day, i) => [day, i + 1]));
  return days.map((day) => weeks.get(day)!);
}

function weeksOfDates(dates: readonly string[], dateOrder: DateOrder | undefined): number[] {
  const keys = dates.map(nameKey);
  const labelled = keys.map((key) => Number(WEEK_LABEL.exec(key)?.[1]));
  if (!labelled.some(Number.isNaN)) return labelled;
  const orders: DateOrder[] = dateOrder ? [dateOrder] : ["month-first", "day-first"];
  const [weeks, other = weeks] = orders.map((order) => weeksByDate(keys, order)).filter(Boolean);
  if (!weeks) {
    const unread = dates.find((_, i) => Number.isNaN(dayNumber(keys[i]!, orders[0]!)));
    const cause =
      "can't be put in order with the other dates; write its year, or add a Week column";
    throw new BowlingError("invalid-game", `the date ${quote(unread)} ${cause}`);
  }
  const doubtful = dates.find((_, i) => weeks[i] !== other![i]);
  if (doubtful === undefined) return weeks;
  const cause =
    "the weeks come in another order if the day is first; choose with dateOrder (--date-order)";
  throw new BowlingError("ambiguous", `the date ${quote(doubtful)} reads two ways, and ${cause}`);
}

/** Week numbers are used if there are any. If not, each date is a week, and no dates are week 1. */
export function weekFinder(
  records: readonly GameRecord[],
  dateOrder: DateOrder | undefined,
): (record: GameRecord) => number | undefined {
  if (records.some(({ week }) => typeof week === "number")) return ({ week }) => week ?? undefined;
  const dates = [...new Set(records.map(({ date }) => date ?? ""))].filter(nameKey).sort();
  if (dates.length <= 1) {
    const week = Number(WEEK_LABEL.exec(nameKey(dates[0]))?.[1] ?? 1);
    return ({ date }) => (dates.length === 0 || date === dates[0] ? week : undefined);
  }
  const weeks = new Map(weeksOfDates(dates, dateOrder).map((week, i) => [dates[i], week]));
  return ({ date }) => weeks.get(date ?? "");
}
