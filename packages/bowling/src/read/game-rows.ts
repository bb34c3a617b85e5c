// Tables with a game, or a series of games, to a row.
import { quote } from "../error.js";
import { type Reading, readFrames } from "../marks/frames.js";
import { type Fault, isFault, type Mark } from "../marks/mark.js";
import type { Rules } from "../rules.js";
import type { Figure, FrameFigures } from "./audit.js";
import {
  figureIn,
  filled,
  impossibleTotal,
  isAbsence,
  markIn,
  numberIn,
  wholeNumber,
} from "./cells.js";
import type { Row } from "./csv.js";
import type { DataRow } from "./data-rows.js";
import type { Entry, Findings } from "./findings.js";
import { addFrameCells } from "./frame-cells.js";
import type { Columns, Header } from "./header.js";
import { screenOf } from "./screen.js";
import type { Piece } from "./source.js";
import { Written } from "./written.js";

/** The balls of one frame, a cell each. Only a strike may stand after an empty box. */
export function marksInBoxes(
  cells: Row,
  boxes: readonly (number | undefined)[],
  rules: Rules,
  frame: number,
): Mark[] | Fault {
  const marks: Mark[] = [];
  for (let box = 0; box < boxes.length; box++) {
    const cell = filled(cells, boxes[box]);
    if (!cell) continue;
    const mark = markIn(cell, rules, frame);
    if (isFault(mark)) return mark;
    if (marks.length < box && mark.value !== "X") {
      return {
        code: "invalid-frame",
        cause: "the ball before this is missing",
        at: cell.at,
        frame,
      };
    }
    marks.push(mark);
  }
  return marks;
}

function readBoxes(cells: Row, { boxes }: Columns, rules: Rules): Reading | Fault | undefined {
  const frames: Mark[][] = [];
  for (let frame = 0; frame < boxes.length; frame++) {
    const marks = marksInBoxes(cells, boxes[frame] ?? [], rules, Math.min(frame + 1, 10));
    if (isFault(marks)) return marks;
    frames.push(marks);
  }
  while (frames.at(-1)?.length === 0) frames.pop();
  return frames.length === 0 ? undefined : readFrames(frames, rules, "padded-to-twelve");
}

/** Adds the game whose balls are in the row. It answers false if there are none. */
function addBalls(entry: Entry, cells: Row, columns: Columns, findings: Findings): boolean {
  if (columns.boxes.length > 0) {
    const reading = readBoxes(cells, columns, entry.rules);
    if (reading) findings.add(entry, reading);
    return reading !== undefined;
  }
  if (columns.nthFrame.length > 1) {
    const frames = Array.from(columns.nthFrame, (column) => filled(cells, column));
    return addFrameCells(entry, frames, findings);
  }
  const ballColumns = columns.nthBall.length > 1 ? columns.nthBall : [columns.marks];
  const pieces = ballColumns.flatMap((column) => filled(cells, column) ?? []);
  if (pieces.length > 0) findings.addWritten(entry, new Written(pieces, " ", entry.rules));
  return pieces.length > 0;
}

function addTotal(entry: Entry, cell: Piece, findings: Findings): Figure | undefined {
  const total = figureIn(cell);
  const fault = isFault(total) ? total : impossibleTotal(total, entry.rules);
  if (fault) findings.fail(fault, entry.bowler);
  else findings.add({ ...entry, total: total as Figure }, null);
  return fault ? undefined : (total as Figure);
}

function skip({ at, bowler }: Entry, findings: Findings): void {
  const whose = bowler === null ? "the row" : `the row of ${quote(bowler)}`;
  findings.warn("skipped", at, `${whose} has no balls and no score`);
}

/** A figure that only checks the balls. One that can't be read costs the check, not the game. */
export function checkingFigure(cell: Piece | undefined, findings: Findings): Figure | undefined {
  if (!cell || isAbsence(cell)) return undefined;
  const figure = figureIn(cell);
  if (!isFault(figure)) return figure;
  findings.warn("mismatch", figure.at, figure.cause);
  return undefined;
}

function holdsBalls({ cells }: DataRow, { boxes, nthFrame, nthBall, marks }: Columns): boolean {
  return someFilled(cells, [boxes, nthFrame, nthBall, marks]);
}

function readGameRow(row: DataRow, columns: Columns, findings: Findings, below?: FrameFigures) {
  const { cells } = row;
  const { at, rules, bowler, date } = row.entry;
  const startsSeries = date === null && numberIn(cells, columns.game) === 1;
  const totalCell = filled(cells, columns.total);
  if (!holdsBalls(row, columns)) {
    if (totalCell && !isAbsence(totalCell))
      addTotal({ ...row.entry, startsSeries }, totalCell, findings);
    else skip(row.entry, findings);
    return;
  }
  const scores = Array.from(columns.nthScore, (at) => checkingFigure(filled(cells, at), findings));
  const byFrame = [scores, below ?? []].filter((figures) => figures.length > 0);
  const total = checkingFigure(totalCell, findings);
  const handicap = numberIn(cells, columns.handicap);
  const entry = { at, rules, bowler, date, startsSeries, total, handicap, byFrame };
  if (addBalls(entry, cells, columns, findings)) return;
  if (entry.total) addTotal(row.entry, totalCell!, findings);
  else skip(entry, findings);
}

type Nested = number | undefined | readonly Nested[];

function someFilled(cells: Row, columns: Nested): boolean {
  if (typeof columns !== "object") return filled(cells, columns) !== undefined;
  return columns.some((inner) => someFilled(cells, inner));
}

/** A row such as "name, game 1, game 2, game 3, total". A game is its score or its marks. */
function readSeriesRow({ cells, entry }: DataRow, columns: Columns, findings: Findings): void {
  const games = columns.nthGame.filter((column) => filled(cells, column)) as number[];
  const bowled = games.filter((column) => !isAbsence(cells[column]!));
  if (bowled.length === 0) skip(entry, findings);
  let sum = bowled.length === 0 ? NaN : 0;
  for (const column of bowled) {
    const cell = cells[column]!;
    const date = columns.gameDates?.[column] ?? entry.date;
    const startsSeries = date === null && column === bowled[0] && columns.nthGame.length > 1;
    const game = { ...entry, date, startsSeries };
    if (cell.text.length >= 10 && wholeNumber(cell) === undefined) {
      const written = new Written([cell], " ", entry.rules);
      findings.addWritten(game, written);
      const reading = written.read(findings.settings.format);
      sum += isFault(reading) ? NaN : reading.total;
    } else sum += addTotal(game, cell, findings)?.value ?? NaN;
  }
  const recorded = checkingFigure(filled(cells, columns.series ?? columns.total), findings);
  if (!recorded || Number.isNaN(sum) || bowled.length < games.length) return;
  const handicap = numberIn(cells, columns.handicap) ?? 0;
  if ([0, handicap, handicap * games.length].includes(recorded.value - sum)) return;
  const cause = `the recorded series is ${recorded.value}, but the games add up to ${sum}`;
  findings.warn("mismatch", recorded.at, cause);
}

/** The running totals in a row without a name, as they stand under the balls on paper. */
function runningTotals(
  { cells, entry, isNamed }: DataRow,
  columns: Columns,
): FrameFigures | undefined {
  if (isNamed && !/^(?:running )?(?:total|score)s?$/i.test(entry.bowler ?? "")) return undefined;
  const frames = columns.boxes.length > 0 ? columns.boxes : columns.nthFrame.map((one) => [one]);
  const figures: Figure[] = [];
  for (const boxes of frames.slice(0, 10)) {
    const [cell, ...others] = (boxes ?? []).flatMap((column) => filled(cells, column) ?? []);
    const figure = cell && figureIn(cell);
    if (!figure || isFault(figure) || others.length > 0) return undefined;
    figures.push(figure);
  }
  // Frames such as 45 54 63 are numbers too, but they don't keep rising.
  const falls = figures.filter(({ value }, i) => i > 0 && value < figures[i - 1]!.value).length;
  const rises =
    figures.length === 10 && figures[0]!.value <= 45 && figures[9]!.value > figures[0]!.value;
  return rises && falls <= 1 ? figures : undefined;
}

export function readGameRows(rows: Iterable<DataRow>, header: Header, findings: Findings): void {
  const { columns } = header;
  const hasFrames = columns.boxes.length > 0 || columns.nthFrame.length > 1;
  const counts = screenOf(header, findings);
  if (!hasFrames && columns.nthGame.length > 0) {
    for (const row of rows) if (counts(row)) readSeriesRow(row, columns, findings);
    return;
  }
  let waiting: DataRow | undefined;
  for (const row of rows) {
    const below = waiting && hasFrames ? runningTotals(row, columns) : undefined;
    if (waiting) readGameRow(waiting, columns, findings, below);
    waiting = !below && (holdsBalls(row, columns) || counts(row)) ? row : undefined;
  }
  if (waiting) readGameRow(waiting, columns, findings);
}
