// Tells a row of titles from a row of data, and works out which column holds what.
import { FRAMES } from "../../rules.js";
import type { Settings } from "../contract/options.js";
import { type Cell, isFilled, NUMBER, type Row } from "../rows/cells.js";
import { dayNamed } from "../rows/dates.js";
import { SAMPLED_ROWS } from "../rows/source.js";
import { type Numbered, type Role, roleOf, type Single, titleKey } from "./titles.js";

/** Indexes of columns, from the first frame, ball or game on. There may be holes. */
export type ColumnList = (number | undefined)[];

export type Columns = Partial<Record<Single, number>> &
  Record<Numbered, ColumnList> &
  Record<"boxes" | "boxBowlers", (ColumnList | undefined)[]> & {
    /** By column, the week or day of each game in a row that holds a season. */
    gameDates?: readonly (string | undefined)[];
  };

export interface Header {
  readonly settings: Settings;
  readonly separator: string;
  /** Whether a program wrote the rows, so that each is one game and stands by itself. */
  readonly isExport: boolean;
  readonly titles: readonly string[];
  readonly roles: readonly (Role | undefined)[];
  readonly columns: Columns;
  /** The one or two rows of titles, the row above them, and the first rows under them. */
  readonly rows: readonly Row[];
  readonly above: Row;
  readonly sample: readonly Row[];
  /** How many of the titles mean something. */
  readonly known: number;
}

/** What the tables of one source share. */
export type Context = Pick<Header, "settings" | "separator" | "isExport">;

/** The rank of a title that the user has mapped. It beats all others. */
export const MAPPED = -1;
const MARKS = /^(?:X|[\dX-]\/|[-\dX/ ]{20,})$/;

function rolesOf(titles: readonly string[], { columns }: Settings): (Role | undefined)[] {
  const keyOf = (title: string) => titleKey(title) || title;
  const mapped = new Map(Object.entries(columns).map(([usual, title]) => [keyOf(title), usual]));
  // Without a "Last", "First" is a game or a ball.
  const hasLast = titles.some((title) => /^last$/i.test(title));
  return titles.map((title) => {
    const usual = mapped.size > 0 ? mapped.get(keyOf(title)) : undefined;
    const role = roleOf(usual ?? (hasLast ? title.replace(/^(?:first|last)$/i, "$& name") : title));
    return usual !== undefined && role && "rank" in role ? { ...role, rank: MAPPED } : role;
  });
}

function columnsOf(roles: readonly (Role | undefined)[]): Columns {
  const numbered = { frames: [], scores: [], balls: [], games: [] };
  const columns: Columns = { ...numbered, boxes: [], boxBowlers: [] };
  const ranks = new Map<Single, number>();
  for (const [column, role] of roles.entries()) {
    if (!role) continue;
    if ("frame" in role) (columns[role.kind][role.frame - 1] ??= [])[role.ball - 1] = column;
    else if ("nth" in role) columns[role.kind][role.nth - 1] = column;
    else if (role.rank < (ranks.get(role.kind) ?? Infinity)) {
      ranks.set(role.kind, role.rank);
      columns[role.kind] = column;
    }
  }
  return columns;
}

/** Two columns with the same use, where only one can have it. */
export function clashIn({ roles }: Header): [number, number] | undefined {
  const isSole = (role: Role) => !("rank" in role) || ["bowler", "total"].includes(role.kind);
  const uses = roles.map((role) => role && isSole(role) && JSON.stringify(role));
  const second = uses.findIndex((use, column) => use && uses.indexOf(use) < column);
  return second < 0 ? undefined : [uses.indexOf(uses[second]), second];
}

/** Where a frame's title is merged over its balls' columns, each of those gets a title. */
function spreadFrameTitles(titles: readonly string[]): string[] | undefined {
  const { frames } = columnsOf(titles.map(roleOf));
  const [first = 0, second = 0] = frames;
  if (second <= first + 1 || titles[first + 1] !== "" || frames.length < FRAMES) return undefined;
  const spread = [...titles];
  frames.forEach((column = 0, frame) => {
    for (let ball = 0; ball < 3 && (ball === 0 || !titles[column + ball]); ball++) {
      spread[column + ball] = `Frame ${frame + 1} ball ${ball + 1}`;
    }
  });
  return spread;
}

/** A row's titles. Under merged frames, a second row may name the balls, as "Ball 1" or just "1". */
function titlesOf(row: Row, lower: Row = []): Pick<Header, "titles" | "rows"> {
  const written = row.map(({ text }) => text);
  const spread = spreadFrameTitles(written);
  if (!spread) return { titles: written, rows: [row] };
  const ballAt = (column = -1) => lower[column]?.text.replace(/\D/g, "");
  const { boxes } = columnsOf(spread.map(roleOf));
  const isTwoRows = boxes.every(
    (frame) => ballAt(frame?.[0]) === "1" && ballAt(frame?.[1]) === "2",
  );
  for (const [column, { text }] of isTwoRows ? lower.entries() : []) spread[column] ||= text;
  return { titles: spread, rows: isTwoRows ? [row, lower] : [row] };
}

/** Tells of a row's cells in turn which are data: marks, and numbers that don't count 1, 2, 3. */
function dataTest(): (cell: Cell) => boolean {
  let count = 0;
  return ({ text }) => {
    if (!NUMBER.test(text)) return MARKS.test(text);
    count = Number(text) === 1 || Number(text) === count + 1 ? Number(text) : 0;
    return count === 0;
  };
}

/** What a row would be as a header. Its `known` is 0 if it is data, or lacks a mapped title. */
export function headerOf(row: Row, above: Row, below: readonly Row[], context: Context): Header {
  const { titles, rows } = titlesOf(row, below[0]);
  const isData = row.map(dataTest());
  const roles = rolesOf(titles, context.settings);
  const columns = columnsOf(roles);
  // On paper, the corner above the names is left empty.
  if (titles[0] === "" && (columns.frames[0] ?? columns.games[0]) === 1) columns.bowler ??= 0;
  const meant = titles.filter((title, i) => !isData[i] && (roles[i] ?? dayNamed(title))).length;
  const [keys, mapped] = [titles.map(titleKey), Object.values(context.settings.columns)];
  const hasMapped = mapped.every((title) => keys.includes(titleKey(title)));
  const known = hasMapped && meant > isData.filter(Boolean).length ? meant : 0;
  // Only this library's own CSV has that title.
  const isExport = context.isExport || titles.includes("recorded_total");
  const sample: Row[] = [];
  const header = { ...context, titles, roles, columns, rows, above, sample, known, isExport };
  for (const next of known > 0 ? below.slice(rows.length - 1, SAMPLED_ROWS) : []) {
    if (startsTable(next, header) && !repeats(next, header)) break;
    sample.push(next);
  }
  return header;
}

/** Whether a row under a header is titles too, and so starts another table. */
export function startsTable(row: Row, { titles, columns, settings }: Header): boolean {
  if (row.some(dataTest())) return false;
  const words = row.map(({ text }) => text).filter((text) => text && !NUMBER.test(text));
  if (words.length < 2) return false;
  if (titles.every((title) => title === "" || words.includes(title))) return true;
  const kinds = rolesOf(words, settings).flatMap((role) => role?.kind ?? []);
  const days = words.filter((word) => columns.gameDates && dayNamed(word)).length;
  const has = (pattern: RegExp) => kinds.some((kind) => pattern.test(kind));
  // A label such as "Bowler, Absent" heads nothing: some title must be one of numbers or marks.
  const hasFigures = days > 0 || has(/total|games|scores|frame|ball|boxes|marks|average/);
  const heads = has(/gameCount|standings/) || (has(/bowler|lastName|team/) && hasFigures);
  return (heads || days === words.length) && (kinds.length + days) * 2 > words.length;
}

/** Whether a row is the header over again, as it is on each page of a printout. */
export function repeats(row: Row, { rows: [own = [], lower], columns }: Header): boolean {
  const isSame = (cell: Cell, i: number) =>
    cell.text.toLowerCase() === (row[i]?.text.toLowerCase() ?? "");
  // A season's titles may have other weeks above them this time.
  return !lower && !columns.gameDates && own.every(isSame) && !row.slice(own.length).some(isFilled);
}
