// Games with a frame to a cell, where a spreadsheet may have made dates of the marks.
import { quote } from "../error.js";
import type { Reading } from "../marks/frames.js";
import { isFault } from "../marks/mark.js";
import { restoreFrames, typedAsDate } from "./dates.js";
import type { Entry, Findings } from "./findings.js";
import type { Piece } from "./source.js";
import { Written } from "./written.js";

function addWithDates(entry: Entry, frames: readonly Piece[], date: Piece, findings: Findings) {
  const { dateOrder, format } = findings.settings;
  const cells = frames.map(({ text }) => text);
  const orders = dateOrder ? [dateOrder] : (["month-first", "day-first"] as const);
  const candidates = orders
    .map((order) => restoreFrames(cells, order))
    .filter((texts, i, all) => i === 0 || texts.join() !== all[0]!.join())
    .map((texts) => {
      const pieces = frames.map(({ at }, i) => ({ text: texts[i]!, at }));
      return { texts, reading: new Written(pieces, "|", entry.rules).read(format) };
    });
  const legal = candidates.filter(({ reading }) => !isFault(reading));
  const matching = legal.filter(({ reading }) => (reading as Reading).total === entry.total?.value);
  const [chosen, rival] = matching.length === 1 ? matching : legal;
  const became = `a spreadsheet has made the date ${quote(date.text)} of a frame`;
  if (chosen && !rival) {
    const cause = `${became}; the game was read as ${chosen.texts.join(" ")}`;
    if (!dateOrder) findings.warn("guessed", date.at, cause);
    findings.add(entry, chosen.reading);
    return;
  }
  const cause = chosen
    ? `${became}, so the game is ${chosen.texts.join(" ")} (month-first) or ${rival!.texts.join(" ")} (day-first); choose with the dateOrder option (--date-order)`
    : `${became}; format the cells as text and type it again`;
  findings.add(entry, { code: chosen ? "ambiguous" : "invalid-row", cause, at: date.at });
}

/** Adds the game in these cells. It answers false if they are all empty. */
export function addFrameCells(
  entry: Entry,
  cells: readonly (Piece | undefined)[],
  findings: Findings,
): boolean {
  const frames = cells.filter((cell) => cell !== undefined);
  if (frames.length === 0) return false;
  const date = frames.find(({ text }) => typedAsDate(text));
  const gap = cells.indexOf(undefined);
  if (gap >= 0 && gap < frames.length) {
    const { at } = frames[gap]!;
    findings.add(entry, {
      code: "invalid-frame",
      cause: "the frame is missing",
      at,
      frame: gap + 1,
    });
  } else if (date) addWithDates(entry, frames, date, findings);
  else {
    const short = frames
      .slice(0, -1)
      .findIndex(
        ({ text }, i) =>
          i < 9 && /^[0-6]$|^[7-9]$/.test(text) && Number(text) < (entry.rules.noTap ?? 10),
      );
    if (short < 0) findings.addWritten(entry, new Written(frames, "|", entry.rules));
    else {
      // Read on, these cells would pass for a flat list of balls.
      const { text, at } = frames[short]!;
      const cause = `the frame needs another ball; if a spreadsheet dropped the 0 of 0${text}, write G${text}`;
      findings.add(entry, { code: "invalid-frame", cause, at, frame: short + 1 });
    }
  }
  return true;
}
