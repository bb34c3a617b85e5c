// What the layouts with whole games in a row share: scores, absences, and rows with neither.
import { quote } from "../../error.js";
import { isAbsence } from "../../record.js";
import { FRAMES } from "../../rules.js";
import type { Collector } from "../games/collector.js";
import { addStatus, credit, type Entry, type Figure, type FrameFigures } from "../games/entry.js";
import { type Cell, filled, labelIn, type Row, unreadable, wholeNumber } from "../rows/cells.js";
import type { DataRow } from "../table/data-rows.js";
import { gameRowFilter } from "../table/figure-rows.js";
import type { Columns } from "../table/header.js";
import { splitScore } from "../table/league-cells.js";
import type { Layout } from "./layout.js";

/** A figure that only checks the balls. One that can't be read costs the check, not the game. */
export function checkingFigure(cell: Cell | undefined, out: Collector): Figure | undefined {
  const text = cell && splitScore(cell.text).score;
  const value = wholeNumber(text);
  if (text && value === undefined) out.warn("mismatch", cell.at, unreadable(cell, "a score").cause);
  return value === undefined ? undefined : { value, at: cell!.at };
}

/** Adds the game or the absence that a score's cell stands for, and says which it was. */
export function addScore(entry: Entry, cell: Cell | undefined, out: Collector) {
  const { score, status } = splitScore(cell?.text);
  addStatus(entry, status);
  const [value, isAbsent] = [wholeNumber(score), isAbsence(entry)];
  // Beside a mark, a 0 only fills the box.
  if (value !== undefined && !(isAbsent && value === 0)) entry.total = { value, at: cell!.at };
  if (score !== undefined && value === undefined) out.fail(entry, unreadable(cell!, "a score"));
  else if (entry.total ?? isAbsent) out.addTotal(entry);
  else return "nothing";
  return isAbsent ? "absence" : "game";
}

/** Reports a row that gave no game. In a team's sheet, such rows are expected. */
export function reportNoGame({ at, bowler, team }: Entry, found: string[], out: Collector): void {
  if (found.includes("game")) return;
  const row = bowler === null ? "the row" : `the row of ${quote(bowler)}`;
  if (!found.includes("absence")) {
    out.skip(at, `${row} has no balls and no score`, team ? "quiet" : "warn");
  } else if (!team) {
    out.warn("skipped", at, `${row} is blind or vacant, so it is in nobody's average`);
  }
}

/** A row's filled cells of balls, frame by frame. Marks that aren't parted so are one list. */
type Boxes = readonly (readonly (Cell | undefined)[])[];

/** The running totals in a row without a name, as they stand under the balls on paper. */
function runningTotals(name: string | null, boxes: Boxes): FrameFigures | undefined {
  if (name !== null && !/^(?:running )?(?:total|score)s?$/i.test(name)) return undefined;
  const figures: Figure[] = [];
  for (const frame of boxes.slice(0, FRAMES)) {
    const [cell, other] = frame.filter(Boolean);
    const value = wholeNumber(cell?.text);
    if (value === undefined || other) return undefined;
    figures.push({ value, at: cell!.at });
  }
  // Frames such as 45 54 63 are numbers too, but they don't keep rising.
  const falls = figures.filter(({ value }, i) => i > 0 && value < figures[i - 1]!.value).length;
  const [first, last] = [figures[0]?.value ?? 0, figures[9]?.value ?? 0];
  return first <= 45 && last > first && falls <= 1 ? figures : undefined;
}

/** The names beside the balls that were thrown, frame by frame. */
function namesIn(cells: Row, boxes: Boxes, { boxBowlers }: Columns) {
  const frames = boxBowlers.length > 0 && boxes.length > 1 ? boxes.slice(0, FRAMES) : [];
  return frames.map((balls, frame) =>
    balls.map((ball, box) => (ball ? labelIn(cells, boxBowlers[frame]?.[box]) : null)),
  );
}

/** Reads a game from each row: by `addBalls` if it has any in those columns, or else its total. */
export function gameRows(
  ballColumns: (columns: Columns) => Columns["boxes"],
  addBalls?: (entry: Entry, boxes: Boxes, out: Collector) => void,
): Layout["read"] {
  return (rows, header, out) => {
    const { columns } = header;
    const frames = Array.from(ballColumns(columns), (frame) => Array.from(frame ?? []));
    const isGameRow = gameRowFilter(header, out);
    const read = (row: DataRow, boxes: Boxes, running: FrameFigures = []) => {
      const { cells, entry } = row;
      const totalCell = filled(cells, columns.total);
      entry.startsSeries = entry.date === null && entry.gameNumber === 1;
      if (addBalls && boxes.some((frame) => frame.some(Boolean))) {
        const scores = columns.scores.map((at) => checkingFigure(filled(cells, at), out));
        Object.assign(entry, { total: checkingFigure(totalCell, out), byFrame: [scores, running] });
        credit(entry, namesIn(cells, boxes, columns));
        addBalls(entry, boxes, out);
      } else if (isGameRow(row)) reportNoGame(entry, [addScore(entry, totalCell, out)], out);
    };
    // Each row waits for the next, which may hold its running totals.
    let waiting: [DataRow, Boxes] | undefined;
    for (const row of rows) {
      const boxes = frames.map((frame) => frame.map((column) => filled(row.cells, column)));
      const running = waiting && runningTotals(row.name, boxes);
      if (running) out.account("read", row.entry.at);
      if (waiting) read(...waiting, running);
      waiting = running ? undefined : [row, boxes];
    }
    if (waiting) read(...waiting);
  };
}
