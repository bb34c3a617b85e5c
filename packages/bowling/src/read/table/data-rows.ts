// Picks the rows of data out of a table, and works out whose game each is, and of what day.
import { type BowlingError, quote } from "../../error.js";
import { type Fault, isFault } from "../../marks/mark.js";
import { resolveRules, type Rules } from "../../rules.js";
import type { Collector } from "../games/collector.js";
import { addStatus, type Entry } from "../games/entry.js";
import { COMMENT, filled, isFilled, label, labelIn, type Row, wholeNumber } from "../rows/cells.js";
import { dateLabel, dayNamed, lanesLabel, weekLabel, weekNumber } from "../rows/dates.js";
import { NO_SEPARATOR, SPACES } from "../rows/source.js";
import type { Columns, Header } from "./header.js";
import { leagueCellReader, splitMarkedName } from "./league-cells.js";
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
  if (cells.length < titles.length && first.search(COMMENT) === 0) return "a comment";
  return cells.every(({ text }) => DECORATION.test(text)) ? "a ruled line, or units" : undefined;
}

/** The week or day that a row announces, if that is all it holds. */
function headingIn(cells: Row): string | undefined {
  const first = cells.find(isFilled);
  return first && first === cells.findLast(isFilled) ? dayNamed(first.text) : undefined;
}

function nameIn(cells: Row, { bowler, firstName, lastName }: Columns): string | null {
  const textIn = (column = cells.length) => cells[column]?.text ?? "";
  const [name, first, last] = [textIn(bowler), textIn(firstName), textIn(lastName)];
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
      noTap: noTap ? (wholeNumber(noTap.text) ?? noTap.text) : rules.noTap,
    });
  } catch (error) {
    return { code: "invalid-row", cause: (error as BowlingError).message, at: (name ?? noTap)!.at };
  }
}

/** A row that is wider than the header has slipped, as an unquoted comma makes it do. */
function slipped(cells: Row, { titles, separator }: Header): Fault | undefined {
  const width = cells.findLastIndex(isFilled) + 1;
  const fits = separator === SPACES ? width === titles.length : width <= titles.length;
  if (fits || separator === NO_SEPARATOR) return undefined;
  const cause = `the row has ${width} cells, but the header has ${titles.length}`;
  return { code: "invalid-row", cause, at: cells[Math.min(width - 1, titles.length)]!.at };
}

/**
 * Gives each row's label in turn, or the one above for a ditto mark. Where half of a column is
 * blank, its cells were merged, and a blank means the same unless the run is cut there.
 */
function carrier({ sample, columns, isExport }: Header, labelOf: (cells: Row) => string | null) {
  // The rows that still wait for their scores show nothing.
  const isBowled = (cells: Row) =>
    columns.games.length === 0 || columns.games.some((at) => filled(cells, at));
  const rows = sample.filter((cells) => cells.filter(isFilled).length > 1 && isBowled(cells));
  const isMerged = rows.filter((cells) => labelOf(cells) === null).length * 2 >= rows.length;
  let above: string | undefined;
  return (cells: Row, isCut = false, own = labelOf(cells)) => {
    const isSame = own === null ? isMerged && !isCut : DITTO.test(own);
    return isSame && !isExport ? above : (above = own ?? undefined);
  };
}

export function* dataRows(rows: Iterable<Row>, header: Header, out: Collector): Generator<DataRow> {
  const { columns, isExport } = header;
  const names = carrier(header, (cells) => nameIn(cells, columns));
  const [dates, weeks, teams, opponents, matches, pairs] = (
    ["date", "week", "team", "opponent", "match", "lanes"] as const
  ).map((kind) =>
    columns[kind] === undefined ? null : carrier(header, (cells) => labelIn(cells, columns[kind])),
  );
  const readLeagueCells = leagueCellReader(columns, out);
  const hasNames = (columns.bowler ?? columns.firstName ?? columns.lastName) !== undefined;
  let heading = headingIn(header.above);
  let above: Entry | undefined;

  function dataRow(cells: Row, entry: Entry): DataRow {
    readLeagueCells(cells, entry);
    entry.team = teams?.(cells);
    // No opponent runs on into another team's rows, and no name into another place in a line-up.
    const isNewTeam = entry.team !== undefined && entry.team !== above?.team;
    const isNewPlace = entry.position !== undefined && entry.position !== above?.position;
    const name = nameIn(cells, columns);
    const written = names(cells, isNewTeam || isNewPlace, name) ?? null;
    const marked = isExport || !written ? { bowler: written } : splitMarkedName(written);
    const [date, week] = [
      dates?.(cells, !!heading),
      weekLabel(weeks?.(cells, !!heading)) ?? heading,
    ];
    addStatus(entry, marked.status);
    entry.bowler = marked.bowler;
    entry.date = date ? dateLabel(date) : (week ?? null);
    entry.week = weekNumber(week);
    entry.opponent = opponents?.(cells, isNewTeam);
    entry.match = matches?.(cells);
    entry.lanes = lanesLabel(pairs?.(cells));
    above = entry;
    return { cells, entry, name: hasNames ? name : labelIn(cells, columns.team) };
  }

  for (const cells of rows) {
    const { text, at } = cells.find(isFilled)!;
    const [why, day] = [whyNoData(cells, text, header), headingIn(cells)];
    const rules = slipped(cells, header) ?? rulesIn(cells, header);
    heading = day ?? heading;
    if (why) out.skip(at, why);
    else if (day) out.account("header", at);
    else if (isFault(rules)) out.fail({ at, bowler: null }, rules);
    else yield dataRow(cells, { at, rules, bowler: null, date: null });
  }
}
