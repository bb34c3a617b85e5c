// Games from cells that hold a ball or a frame each. A spreadsheet may have made dates of frames.
import { quote } from "../../error.js";
import { type Fault, isFault, type Mark, markAt, plainText } from "../../marks/mark.js";
import { FRAMES, hasTenPins, type Rules } from "../../rules.js";
import { type Cell, unreadable, wholeNumber } from "../rows/cells.js";
import { restoreFrames, typedAsDate } from "../rows/dates.js";
import type { Collector } from "./collector.js";
import type { Entry } from "./entry.js";

/** The one ball in a cell. */
function markIn(cell: Cell, rules: Rules, frame: number): Mark | Fault {
  const count = wholeNumber(cell.text) ?? -1;
  if (count >= 0) return { value: count, at: cell.at };
  const plain = plainText(cell.text).trim();
  const [mark, end] = markAt(plain, 0, "number", rules) ?? [];
  if (mark && end === plain.length) return { ...mark, at: cell.at };
  const fault = unreadable(cell, "a ball", frame);
  // Excel takes a typed (8) for the number -8.
  const isSplit = count <= -2 && count >= -8 && hasTenPins(rules);
  return isSplit ? { ...fault, cause: `${fault.cause}; write a split as S${-count}` } : fault;
}

/** The balls of one frame, a cell each. Only a strike may stand after an empty box. */
export function marksInBoxes(boxes: readonly (Cell | undefined)[], rules: Rules, index: number) {
  const [marks, frame]: [Mark[], number] = [[], Math.min(index + 1, FRAMES)];
  for (const [box, cell] of boxes.entries()) {
    if (!cell) continue;
    const mark = markIn(cell, rules, frame);
    if (isFault(mark)) return mark;
    if (marks.push(mark) <= box && mark.value !== "X") {
      const cause = "the ball before this is missing";
      return { code: "invalid-frame", cause, at: cell.at, frame } satisfies Fault;
    }
  }
  return marks;
}

function readWithDates(entry: Entry, frames: readonly Cell[], date: Cell, out: Collector) {
  const { dateOrder } = out.settings;
  const cells = frames.map(({ text }) => text);
  const legal = (dateOrder ? [dateOrder] : (["month-first", "day-first"] as const))
    .map((order) => restoreFrames(cells, order))
    .filter((texts, i, all) => i === 0 || texts.join() !== all[0]!.join())
    .flatMap((texts) => {
      const restored = frames.map(({ at }, i) => ({ text: texts[i]!, at }));
      const reading = out.read(entry, restored, "|");
      return isFault(reading) ? [] : { marks: texts.join(" "), reading };
    });
  const matching = legal.filter(({ reading }) => reading.total === entry.total?.value);
  const [chosen, rival] = matching.length === 1 ? matching : legal;
  const became = `a spreadsheet has made the date ${quote(date.text)} of a frame`;
  if (chosen && !rival) {
    if (!dateOrder) out.warn("guessed", date.at, `${became}; the game was read as ${chosen.marks}`);
    return chosen.reading;
  }
  const cause = chosen
    ? `${became}, so the game is ${chosen.marks} (month-first) or ${rival!.marks} (day-first); choose with the dateOrder option (--date-order)`
    : `${became}; format the cells as text and type it again`;
  return { code: chosen ? "ambiguous" : "invalid-row", cause, at: date.at } satisfies Fault;
}

/** Adds the game in these cells, a frame each. One at least must be filled. */
export function addFrameCells(entry: Entry, cells: readonly (Cell | undefined)[], out: Collector) {
  const frames = cells.filter((cell) => cell !== undefined);
  const fail = (index: number, cause: string) => {
    out.fail(entry, { code: "invalid-frame", cause, at: frames[index]!.at, frame: index + 1 });
  };
  const gap = cells.indexOf(undefined);
  const date = frames.find(({ text }) => typedAsDate(text));
  // Read on, a frame of one digit would pass for part of a flat list of balls.
  const short = frames
    .slice(0, Math.min(frames.length, FRAMES) - 1)
    .findIndex(({ text }) => /^\d$/.test(text) && Number(text) < (entry.rules.noTap ?? 10));
  const ball = frames[short]?.text;
  const hint = ball && `if a spreadsheet dropped the 0 of 0${ball}, write G${ball}`;
  if (gap >= 0 && gap < frames.length) fail(gap, "the frame is missing");
  else if (date) out.add(entry, readWithDates(entry, frames, date, out));
  else if (!hint) out.addMarks(entry, frames, "|");
  else fail(short, `the frame needs another ball; ${hint}`);
}
