// Text with a game, or a few totals, to a line.
import { quote } from "../../error.js";
import { isFault } from "../../marks/mark.js";
import { MAX_GAME_LENGTH } from "../../marks/choose-notation.js";
import type { Rules } from "../../rules.js";
import type { Collector } from "../games/collector.js";
import type { Entry, Figure } from "../games/entry.js";
import { gamesInArray } from "../rows/arrays.js";
import { type Cell, FIGURES } from "../rows/cells.js";
import type { Line } from "../rows/lines.js";

const FEW_NUMBERS = /^[\s,;|"]*(?:[1-9]\d\d?(?:\.0)?(?:[\s,;|"]+|$)){1,6}$/;
const LAST_NUMBER = /(=|total:?|score:?|[\s,;|])[\s,;|"]*(\d{2,3})(?:\.0)?[\s,;|"]*$/i;

/** Whether text is scores rather than frames. With two balls a frame, 157 can only be a score. */
export function isTotals(text: string, rules: Rules): boolean {
  return rules.ballsPerFrame === 2 && /\b[1-3]\d\d\b/.test(text) && FEW_NUMBERS.test(text);
}

/** A heading names the bowler of the lines under it that name none. "Game 2" is no name. */
export function entryOf(line: Line, { settings: { rules } }: Collector, heading?: Line): Entry {
  const isName = (name: string | null | undefined) =>
    name && !/^(?:date|scores?|game(?: ?#?\d+)?)$/i.test(name);
  const bowler = [line.name, heading?.name].find(isName) ?? null;
  return { at: line.whole.at, rules, bowler, date: line.date ?? heading?.date ?? null };
}

function addTotals({ text, at }: Cell, entry: Entry, out: Collector): void {
  const totals = Array.from(text.matchAll(/[1-9]\d+/g), (match) => ({
    value: Number(match[0]),
    at: at + match.index,
  }));
  // After three games or more, a figure that equals their sum is the series.
  const sum = totals.reduce((all, { value }) => all + value, 0);
  if (totals.length > 3 && totals.at(-1)!.value * 2 === sum) totals.pop();
  for (const [index, total] of totals.entries()) {
    const startsSeries = entry.date === null && index === 0 && totals.length > 1;
    out.addTotal({ ...entry, total, startsSeries });
  }
}

/** Parts a game from a total after it. A bare number must not pass for one more frame. */
function splitTotal(marks: Cell, entry: Entry, out: Collector): [Cell, Figure?] {
  const tail = marks.text.slice(-40);
  const match = LAST_NUMBER.exec(tail);
  if (!match) return [marks];
  const start = marks.text.length - tail.length + match.index;
  const game = { text: marks.text.slice(0, start), at: marks.at };
  const total = { value: Number(match[2]), at: marks.at + start + match[0].search(/\d/) };
  if (/^[=\w]/.test(match[0])) return [game, total];
  const reading = out.read(entry, [game]);
  const isTotal = isFault(reading)
    ? reading.code === "ambiguous" && total.value >= 100
    : reading.complete && (total.value >= 100 || total.value === reading.total);
  return isTotal ? [game, total] : [marks];
}

/** Adds the one finished game that is wrapped over these lines, if that is what they are. */
function addWrappedGame(lines: readonly Line[], out: Collector): boolean {
  if (lines.length > MAX_GAME_LENGTH) return false;
  const pieces = lines.filter(({ isHeading }) => !isHeading).map(({ marks }) => marks);
  if (pieces.length < 2 || lines.slice(1).some(({ name }) => name !== null)) return false;
  const entry = entryOf(lines[0]!, out);
  const reading = out.read(entry, pieces, "\n");
  if (isFault(reading) || !reading.complete) return false;
  out.add({ ...entry, rows: lines.map(({ whole }) => whole.at) }, reading);
  return true;
}

export function readGameLines(lines: readonly Line[], out: Collector): void {
  const { rules } = out.settings;
  const hasTotals = lines.some(({ marks }) => isTotals(marks.text, rules));
  if (!hasTotals && addWrappedGame(lines, out)) return;
  let heading: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const { name, marks } = line;
    const entry = entryOf(line, out, heading);
    const isNumbers = FEW_NUMBERS.test(marks.text);
    const games = gamesInArray(marks);
    if (line.isHeading) {
      heading = line;
      const next = lines[index + 1];
      const isUsed = next && !next.isHeading && entryOf(next, out).bowler === null;
      if (name === null || isUsed) out.account("header", entry.at);
      else out.skip(entry.at, "the line has no balls", index > 0 ? "warn" : "quiet");
    } else if (isNumbers && name && (FIGURES.test(name) || /^(?:final )?score$/i.test(name))) {
      out.skip(entry.at, `${quote(name)} labels figures, not games`, "warn");
    } else if (isNumbers && hasTotals && !/\b10\b/.test(marks.text)) addTotals(marks, entry, out);
    else if (games) {
      for (const game of games) out.addMarks({ ...entry, at: game.at, rows: [entry.at] }, [game]);
    } else {
      const [game, total] = splitTotal(marks, entry, out);
      out.addMarks(Object.assign(entry, { total }), [game]);
    }
  }
}
