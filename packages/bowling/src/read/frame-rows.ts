// Tables with a frame to a row.
import { quote } from "../error.js";
import { type Reading, readFrames } from "../marks/frames.js";
import { type Fault, isFault, type Mark } from "../marks/mark.js";
import { FRAMES } from "../rules.js";
import { filled, gameKey, unreadable, wholeNumber } from "./cells.js";
import type { Row } from "./csv.js";
import type { DataRow } from "./data-rows.js";
import { pinsListed } from "./dates.js";
import type { Entry, Findings } from "./findings.js";
import { addFrameCells } from "./frame-cells.js";
import { checkingFigure, marksInBoxes } from "./game-rows.js";
import type { Columns } from "./header.js";
import type { Piece } from "./source.js";

/** Frames 11 and 12 hold bonus balls, or padding. */
const MAX_FRAME = 12;

/**
 * The text and the offset of each cell that is used, in turn. A game's rows may be anywhere in the
 * file, so all are kept to its end, and whole rows would take several times the memory.
 */
type Packed = readonly (string | number)[];

interface Gathered {
  readonly entry: Entry;
  readonly frames: (Packed | undefined)[];
}

function pack(cells: Row, used: readonly number[]): Packed {
  const packed = new Array<string | number>(2 * used.length);
  for (const [i, column] of used.entries()) {
    packed[2 * i] = cells[column]?.text ?? "";
    packed[2 * i + 1] = cells[column]?.at ?? 0;
  }
  return packed;
}

function unpack(packed: Packed | undefined, used: readonly number[]): Row {
  const cells: Piece[] = [];
  if (!packed) return cells;
  for (const [i, column] of used.entries()) {
    cells[column] = { text: packed[2 * i] as string, at: packed[2 * i + 1] as number };
  }
  return cells;
}

function usedColumns(columns: Columns): number[] {
  const { nthBall, marks, split, firstLeave, secondLeave, running, total, frameScore } = columns;
  const all = [...nthBall, marks, split, firstLeave, secondLeave, running, total, frameScore];
  return all.filter((column) => column !== undefined);
}

function ignoreLeave(at: number, cause: string, frame: number | undefined, findings: Findings) {
  findings.warn("skipped", at, `${cause}, so only its count is used`, frame);
}

/** A frame's balls, with what the row says that they left. */
function withLeaves(marks: Mark[], cells: Row, columns: Columns, findings: Findings): Mark[] {
  const isSplit = /^(?:1|true|yes|y|x|s)$/i.test(filled(cells, columns.split)?.text ?? "");
  return marks.map((mark, ball) => {
    const cell = filled(cells, [columns.firstLeave, columns.secondLeave][ball]);
    const pins = cell && pinsListed(cell.text);
    if (cell && !pins) {
      ignoreLeave(cell.at, `can't read ${quote(cell.text)} as a ball's leave`, undefined, findings);
    }
    if (mark.value === "F") return mark;
    if (pins?.some(Boolean)) return { ...mark, standing: pins };
    return isSplit && ball === 0 ? { ...mark, split: true } : mark;
  });
}

function readBalls(entry: Entry, rows: readonly Row[], columns: Columns, findings: Findings) {
  let marks: Mark[][] = [];
  for (const [index, cells] of rows.entries()) {
    const frame = marksInBoxes(cells, columns.nthBall, entry.rules, Math.min(index + 1, FRAMES));
    if (isFault(frame)) return frame;
    marks.push(withLeaves(frame, cells, columns, findings));
  }
  while (marks.at(-1)?.length === 0) marks.pop();
  for (;;) {
    const result: Reading | Fault = readFrames(marks, entry.rules, "padded-to-twelve");
    if (!isFault(result) || result.code !== "illegal-ball") return result;
    // The counts make the score, so a leave that contradicts them is dropped.
    const culprit = marks.flat().find(({ at }) => at === result.at);
    const isLeave = /^(?:impossible-(?:leave|split)|invalid-ball)$/.test(result.reason ?? "");
    if (!isLeave || !(culprit?.standing ?? culprit?.split)) return result;
    ignoreLeave(result.at, "this ball can't have left what the row says", result.frame, findings);
    const plain = { ...culprit, standing: undefined, split: undefined };
    marks = marks.map((frame) => frame.map((mark) => (mark === culprit ? plain : mark)));
  }
}

function addGame(game: Gathered, columns: Columns, findings: Findings): void {
  const used = usedColumns(columns);
  const rows = Array.from(game.frames, (packed) => unpack(packed, used));
  const byFrame = [columns.running, columns.total, columns.frameScore]
    .filter((column) => column !== undefined)
    .map((column) =>
      rows.slice(0, FRAMES).map((cells) => checkingFigure(filled(cells, column), findings)),
    );
  const entry = { ...game.entry, byFrame };
  if (columns.nthBall.length > 0) {
    findings.add(entry, readBalls(entry, rows, columns, findings));
    return;
  }
  const frames = rows.map((cells) => filled(cells, columns.marks));
  if (!addFrameCells(entry, frames, findings)) {
    findings.warn("skipped", entry.at, "the game has no balls");
  }
}

/** Rows may come in any order. A frame that a bowler's game already has starts their next game. */
export function readFrameRows(rows: Iterable<DataRow>, columns: Columns, findings: Findings): void {
  const used = usedColumns(columns);
  const open = new Map<string, Gathered>();
  let above: Pick<Entry, "bowler" | "date"> & { game?: string } = { bowler: null, date: null };
  for (const { cells, entry } of rows) {
    const cell = filled(cells, columns.frame);
    const frame = cell && wholeNumber(cell);
    if (frame === undefined || frame < 1 || frame > MAX_FRAME) {
      const fault = unreadable(cell ?? { text: "", at: entry.at }, "a frame's number");
      findings.fail(fault, entry.bowler);
      continue;
    }
    // Merged cells leave the name, the date and the game on their first row alone.
    above = {
      bowler: entry.bowler ?? above.bowler,
      date: entry.date ?? above.date,
      game: filled(cells, columns.game)?.text ?? above.game,
    };
    const key = gameKey(above, above.game);
    let game = open.get(key);
    if (!game || game.frames[frame - 1]) {
      if (game) addGame(game, columns, findings);
      game = { entry: { ...entry, bowler: above.bowler, date: above.date }, frames: [] };
      open.set(key, game);
    }
    game.frames[frame - 1] = pack(cells, used);
  }
  for (const game of open.values()) addGame(game, columns, findings);
}
