// Finds a table's header among the first rows, and works out which column holds what.
import { BowlingError, quote } from "../error.js";
import { FRAMES } from "../rules.js";
import { type Row, rowsOf, SPACES } from "./csv.js";
import type { Settings } from "./options.js";
import { gameColumns, type Sample } from "./score-columns.js";
import type { Source } from "./source.js";
import { type Role, roleOf, type Single, titleKey } from "./titles.js";

const DELIMITERS = [",", ";", "\t", "|", SPACES];
const SEARCHED_ROWS = 50;
const SEARCHED_CHARACTERS = 100_000;

/** Indexes of columns. The lists start at the first frame, ball or game, and may have holes. */
export type Columns = Partial<Record<Single, number>> &
  Record<"nthFrame" | "nthScore" | "nthBall" | "nthGame", (number | undefined)[]> & {
    boxes: ((number | undefined)[] | undefined)[];
    /** By column, the week or day of each game in a row that holds a season. */
    gameDates?: readonly (string | undefined)[];
  };

export interface Header {
  readonly delimiter: string;
  readonly titles: readonly string[];
  /** How many rows come before the data. */
  readonly height: number;
  readonly columns: Columns;
  readonly sample: Sample;
  /** Whether a program wrote the table, so that each row is one game and stands by itself. */
  readonly isExport: boolean;
  /** Two columns with the same title and the same use. */
  readonly twins?: readonly [number, number];
}

function rolesOf(titles: readonly string[], { columns }: Settings): (Role | undefined)[] {
  const mapped = new Map(columns.map(([usual, title]) => [titleKey(title) || title, usual]));
  // Without a "Last", "First" is a game or a ball.
  const hasLast = titles.some((title) => /^last$/i.test(title));
  return titles.map((title) => {
    const usual = mapped.get(titleKey(title) || title);
    const role = roleOf(usual ?? (hasLast ? title.replace(/^(?:first|last)$/i, "$& name") : title));
    return usual !== undefined && role && "rank" in role ? { ...role, rank: -1 } : role;
  });
}

function arrange(roles: readonly (Role | undefined)[]): Pick<Header, "columns" | "twins"> {
  const columns: Columns = { boxes: [], nthFrame: [], nthScore: [], nthBall: [], nthGame: [] };
  const ranks = new Map<Single, number>();
  const seen = new Map<string, number>();
  let twins: Header["twins"];
  for (const [column, role] of roles.entries()) {
    if (!role) continue;
    const twin = seen.get(JSON.stringify(role));
    if (twin !== undefined && (!("rank" in role) || ["bowler", "total"].includes(role.kind))) {
      twins ??= [twin, column];
    }
    seen.set(JSON.stringify(role), column);
    if (role.kind === "box") (columns.boxes[role.frame - 1] ??= [])[role.ball - 1] = column;
    else if ("nth" in role) columns[role.kind][role.nth - 1] = column;
    else if (role.rank < (ranks.get(role.kind) ?? Infinity)) {
      ranks.set(role.kind, role.rank);
      columns[role.kind] = column;
    }
  }
  return { columns, twins };
}

/** Whether there is a column of balls or scores. A few bare numbers are data, not titles. */
function holdsGames(columns: Columns, titles: readonly string[]): boolean {
  const { boxes, nthFrame, nthBall, nthGame, marks, ball, total, gameCount } = columns;
  const isWorded = (column: number | undefined) => /^\D\D|^f\d/i.test(titles[column ?? -1] ?? "");
  const isInOrder = (list: readonly (number | undefined)[]) =>
    list.length >= FRAMES &&
    Array.from(list).every((column, i) => column !== undefined && column > (list[i - 1] ?? -1));
  return (
    isInOrder(boxes.map((frame) => frame?.[0])) ||
    isInOrder(nthFrame) ||
    boxes.some((frame) => isWorded(frame?.[0])) ||
    nthFrame.some((column) => /^fr/i.test(titles[column ?? -1] ?? "")) ||
    nthBall.length > 1 ||
    nthGame.some((column) => !/^g\d$/i.test(titles[column ?? -1] ?? "g0")) ||
    (nthGame.length > 1 && columns.bowler !== undefined) ||
    (marks ?? ball) !== undefined ||
    // With a count of games beside it, a total is a season's.
    (total !== undefined && gameCount === undefined)
  );
}

/** Where a frame's title is merged over its balls' columns, each of those gets a title. */
function spreadFrameTitles(titles: readonly string[]): readonly string[] {
  const frames = titles.map((title) => {
    const role = roleOf(title);
    return role?.kind === "nthFrame" ? role.nth : undefined;
  });
  const [first, second] = [frames.indexOf(1), frames.indexOf(2)];
  const isMerged = first >= 0 && second > first + 1 && titles[first + 1] === "";
  if (!isMerged || !frames.includes(FRAMES)) return titles;
  const spread = [...titles];
  for (const [column, frame] of frames.entries()) {
    for (let ball = 0; frame && ball < 3 && (ball === 0 || !titles[column + ball]); ball++) {
      spread[column + ball] = `Frame ${frame} ball ${ball + 1}`;
    }
  }
  return spread;
}

/** Whether a row under merged titles names their balls: "Ball 1, Ball 2", or just "1, 2". */
function namesBalls(row: Row, { boxes }: Columns): boolean {
  const named = (column: number | undefined, ball: number) =>
    new RegExp(`^\\D*${ball}\\D*$`).test(row[column ?? -1]?.text ?? "");
  return boxes.length > 1 && boxes.every((frame) => named(frame?.[0], 1) && named(frame?.[1], 2));
}

function headerAt(rows: readonly Row[], index: number, delimiter: string, settings: Settings) {
  const cells = rows[index]!.map(({ text }) => text);
  let titles = spreadFrameTitles(cells);
  let height = index + 1;
  const below = rows[height];
  if (titles !== cells && below && namesBalls(below, arrange(titles.map(roleOf)).columns)) {
    const upper = titles;
    const length = Math.max(upper.length, below.length);
    titles = Array.from({ length }, (_, i) => [upper[i], below[i]?.text].find(Boolean) ?? "");
    height++;
  }
  const roles = rolesOf(titles, settings);
  const above = rows.slice(0, index).findLast((row) => row.some(({ text }) => text !== "")) ?? [];
  const sample = { titles, above, data: rows.slice(height) };
  const arranged = arrange(roles);
  const games = gameColumns(arranged.columns, sample, settings.rules);
  const columns = { ...arranged.columns, ...(games && { nthFrame: [], nthScore: [], ...games }) };
  // Under their weeks, the same titles come again and again, and a total is one week's.
  const isSpanned = games?.gameDates && arranged.twins;
  if (isSpanned) columns.total = columns.series = undefined;
  const twins =
    isSpanned && roles[arranged.twins[0]]?.kind !== "bowler" ? undefined : arranged.twins;
  // On paper, the corner above the names is left empty.
  const isCornered = titles[0] === "" && (columns.nthFrame[0] ?? columns.nthGame[0]) === 1;
  if (isCornered) columns.bowler ??= 0;
  const known = roles.filter((role, column) => role ?? columns.gameDates?.[column]).length;
  // "Score,150" labels a value, and heads nothing.
  const isLabel = known === 1 && titles.some((title) => /^[-\d/X ]+$/i.test(title));
  const hasMapped = settings.columns.every(([, wanted]) =>
    titles.some((title) => titleKey(title) === titleKey(wanted)),
  );
  const isHeader = hasMapped && !isLabel && holdsGames(columns, titles);
  return {
    header: { delimiter, titles, height, columns, sample, twins },
    known: isHeader ? known : 0,
  };
}

/** The row that has the most known titles, with any delimiter. */
export function findHeader(source: Source, settings: Settings): Header | undefined {
  const start = source.text.slice(0, SEARCHED_CHARACTERS);
  let best: ReturnType<typeof headerAt> | undefined;
  for (const delimiter of source.delimiter ? [source.delimiter] : DELIMITERS) {
    const rows: Row[] = [];
    for (const row of rowsOf(start, delimiter)) if (rows.push(row) > SEARCHED_ROWS) break;
    for (const [index, row] of rows.entries()) {
      if (!row.some(({ text }) => /\p{L}|^10$/u.test(text))) continue;
      const found = headerAt(rows, index, delimiter, settings);
      if (found.known > (best?.known ?? 0)) best = found;
    }
  }
  if (!best) return undefined;
  // Only our own CSV has this title, and only JSON has no lines.
  const isExport = best.header.titles.includes("recorded_total") || source.lineAt(0) === null;
  return { ...best.header, isExport };
}

export function missingColumns({ columns }: Settings): BowlingError {
  const titles = columns.map(([, title]) => quote(title)).join(", ");
  const message = `columns: no row has the titles ${titles} along with a column of balls or scores`;
  return new BowlingError("invalid-option", message);
}
