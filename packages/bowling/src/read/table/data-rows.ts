// Picks the rows of data out of a table, and works out whose game each is, and of what day.
import { type BowlingError, quote } from "../../error.js";
import { type Fault, isFault } from "../../marks/mark.js";
import { resolveRules, type Rules } from "../../rules.js";
import type { Collector, Entry } from "../games/collector.js";
import { COMMENT, filled, label, labelIn, numberIn } from "../rows/cells.js";
import { SPACES } from "../rows/csv.js";
import { dateLabel, dayNamed, weekNamed, weekNumber } from "../rows/dates.js";
import { type Grid, isFilled, type Row } from "../rows/source.js";
import type { Columns, Header } from "./header.js";
import { lanesNamed, leagueCells, splitMarkedName } from "./league-cells.js";
import { titleKey } from "./titles.js";

/** A row of data, with what it says of its game. */
export interface DataRow {
  readonly cells: Row;
  readonly entry: Entry;
  /** The row's own name, rather than the one above. With no bowlers' names, it is the team's. */
  readonly name: string | null;
}

const TOTAL = /^(?:(?:grand|team|sub) ?)?(?:totals?|averages?|avg)\W*$/i;
/** A line drawn with dashes, or a unit under a title. */
const DECORATION = /^(?:[-=_*:+]*|[([]\D*[)\]])$/;
/** With a capital, "Same" is somebody's name. */
const DITTO = /^(?:["“”〃]|''|[Dd]itto|DITTO|same)$/;

/** Why a row is no data, if it is a comment, a rule, or labelled as a total. */
function whyNoData(cells: Row, first: string, { titles, columns }: Header): string | undefined {
  if (TOTAL.test(first)) {
    // Under frames, "Total" labels running totals. Beside marks, it is somebody's name.
    const [box] = columns.boxes[0] ?? columns.frames;
    const isRunning = box !== undefined && cells.length > box + 9 && /^\d/.test(cells[box]!.text);
    const isData = isRunning || (filled(cells, columns.rules) ?? filled(cells, columns.marks));
    return isData ? undefined : `${quote(first)} labels figures, not games`;
  }
  if (first.search(COMMENT) === 0 && cells.length < titles.length) return "a comment";
  return cells.every(({ text }) => DECORATION.test(text)) ? "a ruled line, or units" : undefined;
}

/** The week or day that a row announces, if that is all it holds. */
function headingIn(cells: Row): string | undefined {
  const [only, other] = cells.filter(isFilled);
  return only && !other ? dayNamed(only.text) : undefined;
}

function nameIn(cells: Row, { bowler, firstName, lastName }: Columns): string | null {
  const [name = "", first = "", last = ""] = [bowler, firstName, lastName].map(
    (column) => cells[column ?? cells.length]?.text,
  );
  // Beside only one of the two, "Name" holds the other.
  const isHalf = (firstName === undefined) !== (lastName === undefined);
  if (isHalf && !name.includes(first + last)) return label(`${first} ${name} ${last}`);
  return label(name || `${first} ${last}`);
}

function rulesIn(cells: Row, { columns, settings: { rules } }: Header): Rules | Fault {
  const [name, noTap] = [filled(cells, columns.rules), filled(cells, columns.noTap)];
  if (!name && !noTap) return rules;
  try {
    return resolveRules({
      rules: name ? titleKey(name.text).replace(/^(ten|five)/, "$1-") : rules.name,
      noTap: noTap ? (numberIn(cells, columns.noTap) ?? noTap.text) : rules.noTap,
    });
  } catch (error) {
    return { code: "invalid-row", cause: (error as BowlingError).message, at: (name ?? noTap)!.at };
  }
}

/** A row that is wider than the header has slipped, as an unquoted comma makes it do. */
function slipped(cells: Row, { titles }: Header, { separator }: Grid): Fault | undefined {
  const width = cells.findLastIndex(isFilled) + 1;
  const fits = separator === SPACES ? width === titles.length : width <= titles.length;
  if (fits || !separator) return undefined;
  const cause = `the row has ${width} cells, but the header has ${titles.length}`;
  return { code: "invalid-row", cause, at: cells[Math.min(width - 1, titles.length)]!.at };
}

/**
 * Gives a row's value, or the one above for a ditto mark. Where half of a column is blank, its
 * cells were merged, and a blank means the same.
 */
function fillerOf({ sample, columns, isExport }: Header, valueIn: (cells: Row) => string | null) {
  // The rows that still wait for their scores show nothing.
  const isBowled = (cells: Row) =>
    columns.games.length === 0 || columns.games.some((at) => filled(cells, at));
  const rows = sample.filter((cells) => cells.filter(isFilled).length > 1 && isBowled(cells));
  const isMerged = rows.filter((cells) => valueIn(cells) === null).length * 2 >= rows.length;
  let above: string | null = null;
  return (cells: Row, isCut = false, value = valueIn(cells)) => {
    const isSame = value === null ? isMerged && !isCut : DITTO.test(value);
    return isSame && !isExport ? above : (above = value);
  };
}

/** Makes the entry of each row in turn, with merged cells filled in from the rows above. */
function entryMaker(header: Header, out: Collector) {
  const { columns, isExport } = header;
  const fill = (column: number | undefined) =>
    column === undefined ? undefined : fillerOf(header, (cells) => labelIn(cells, column));
  const names = fillerOf(header, (cells) => nameIn(cells, columns));
  const [dates, weeks, teams] = [columns.date, columns.week, columns.team].map(fill);
  const [opponents, matches, pairs] = [columns.opponent, columns.match, columns.lanes].map(fill);
  const hasNames = (columns.bowler ?? columns.firstName ?? columns.lastName) !== undefined;
  let above: Entry | undefined;
  return (cells: Row, at: number, rules: Rules, heading: string | undefined): DataRow => {
    const [team, name] = [labelIn(cells, columns.team), nameIn(cells, columns)];
    // No opponent runs on into another team's rows, and no name into another place in a line-up.
    const isNewTeam = team !== null && team !== above?.team;
    const isNewPlace = (numberIn(cells, columns.position) ?? above?.position) !== above?.position;
    const written = names(cells, isNewTeam || isNewPlace, name);
    const { bowler, status } = isExport ? { bowler: written } : splitMarkedName(written);
    const [date, lanes] = [dates?.(cells, heading !== undefined), pairs?.(cells)];
    const week = weekNamed(weeks?.(cells, heading !== undefined)) ?? heading;
    const entry: Entry = {
      at,
      rules,
      bowler,
      date: date ? dateLabel(date) : (week ?? null),
      week: weekNumber(week),
      team: teams?.(cells) ?? undefined,
      opponent: opponents?.(cells, isNewTeam) ?? undefined,
      match: matches?.(cells) ?? undefined,
      lanes: lanes ? lanesNamed(lanes) : undefined,
    };
    above = Object.assign(entry, leagueCells(cells, columns, status, out));
    return { cells, entry, name: hasNames ? name : team };
  };
}

export function* dataRows(rows: Iterable<Row>, header: Header, grid: Grid, out: Collector) {
  const dataRow = entryMaker(header, out);
  let heading = headingIn(header.above);
  for (const cells of rows) {
    const { text, at } = cells.find(isFilled)!;
    const [why, day] = [whyNoData(cells, text, header), headingIn(cells)];
    const rules = slipped(cells, header, grid) ?? rulesIn(cells, header);
    heading = day ?? heading;
    if (why) out.skip(at, why);
    else if (day) out.account("header", at);
    else if (isFault(rules)) out.fail({ at, bowler: null }, rules);
    else yield dataRow(cells, at, rules, heading);
  }
}
