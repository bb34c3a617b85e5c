// Finds the scores in a table without balls, where the titles alone could mislead.
import { FRAMES, type Rules } from "../rules.js";
import { numberIn } from "./cells.js";
import type { Row } from "./csv.js";
import { dayNamed } from "./dates.js";
import type { Columns } from "./header.js";
import { roleOf, titleKey } from "./titles.js";

/** A header with the rows around it. */
export interface Sample {
  readonly titles: readonly string[];
  readonly above: Row;
  readonly data: readonly Row[];
}

type GameColumns = Pick<Columns, "nthGame" | "gameDates">;

const WEEK_AND_GAME = /^w(?:ee)?k?(\d\d?)(?:game|gm|g)\d$/;

export function hasBalls({ boxes, nthFrame, nthBall, marks, ball }: Columns): boolean {
  return boxes.length + nthFrame.length + nthBall.length > 0 || (marks ?? ball) !== undefined;
}

/** A season across the page: "Week 1", a date or "W1 G1" as a title, or a week over its games. */
function datedGames({ titles, above, data }: Sample): GameColumns | undefined {
  const isSpanned = above.filter(({ text }) => dayNamed(text)).length > 1;
  let span: string | undefined;
  const dates = titles.map((title, column) => {
    const over = above[column]?.text;
    if (isSpanned && over) span = dayNamed(over);
    if (/^nth(?:Game|Score|Frame)$/.test(roleOf(title)?.kind ?? "")) return span;
    const week = WEEK_AND_GAME.exec(titleKey(title))?.[1];
    return week ? `Week ${Number(week)}` : dayNamed(title);
  });
  const holdsScores = (column: number) =>
    !roleOf(data[0]?.[column]?.text ?? "") && data.some((row) => numberIn(row, column));
  // A week's title may be merged over its games, which then have none.
  for (const [column, title] of titles.entries()) {
    if (title === "" && holdsScores(column)) dates[column] = dates[column - 1];
  }
  const nthGame = dates.flatMap((date, column) => (date ? column : []));
  return nthGame.length > 1 ? { nthGame, gameDates: dates } : undefined;
}

/** "1, 2, 3" and "Score 1" are frames' titles too, so what stands under them decides. */
function numberedGames(columns: Columns, sample: Sample, rules: Rules): GameColumns | undefined {
  const { nthFrame, nthScore, nthGame } = columns;
  const numbered = nthFrame.length > 0 ? nthFrame : nthScore;
  const [first] = numbered;
  if (first === undefined || nthGame.length > 0 || /^f(?!irst)/i.test(sample.titles[first]!)) {
    return undefined;
  }
  const mayBeFrames = numbered.length >= FRAMES;
  if (mayBeFrames && rules.ballsPerFrame > 2) return undefined;
  const cells = sample.data.filter((row) => row[first]?.text);
  const scores = cells.filter((row) => (numberIn(row, first) ?? 0) >= (mayBeFrames ? 100 : 30));
  return scores.length * 2 > cells.length ? { nthGame: numbered } : undefined;
}

/** The columns with a game each, where their titles don't say "game". */
export function gameColumns(columns: Columns, sample: Sample, rules: Rules) {
  const isNamed = (columns.bowler ?? columns.lastName) !== undefined || sample.titles[0] === "";
  if (!isNamed || hasBalls({ ...columns, nthFrame: [] })) return undefined;
  return datedGames(sample) ?? numberedGames(columns, sample, rules);
}

/** Whether these columns add up to the total in every row that has one. */
function makeTotal(parts: readonly number[], total: number, { data }: Sample): boolean {
  const rows = data.filter((row) => numberIn(row, total));
  const sumOf = (row: Row) => parts.reduce((sum, column) => sum + (numberIn(row, column) ?? 0), 0);
  return rows.length > 0 && rows.every((row) => sumOf(row) === numberIn(row, total));
}

/** The column that the handicap was added to, if the total is their sum. */
export function scratchColumn({ total, handicap }: Columns, sample: Sample): number | undefined {
  if (total === undefined || handicap === undefined) return undefined;
  return [...sample.titles.keys()].find(
    (column) => column !== total && makeTotal([column, handicap], total, sample),
  );
}

/** Neighbouring columns with unknown titles that add up to the total. It is then no one game's. */
export function addedColumns({ total }: Columns, sample: Sample): number[] | undefined {
  if (total === undefined) return undefined;
  const isUnknownScore = (column: number) =>
    !roleOf(sample.titles[column]!) && sample.data.some((row) => numberIn(row, column));
  const parts: number[] = [];
  for (let column = total - 1; column >= 0 && isUnknownScore(column); column--) {
    if (parts.unshift(column) > 1 && makeTotal(parts, total, sample)) return parts;
  }
  return undefined;
}
