// Text with a game, or a few totals, to a line.
import { isFault } from "../marks/mark.js";
import { MAX_GAME_LENGTH } from "../marks/choose-notation.js";
import type { Rules } from "../rules.js";
import { gamesInArray } from "./arrays.js";
import type { Figure } from "./audit.js";
import { impossibleTotal } from "./cells.js";
import type { Entry, Findings } from "./findings.js";
import { entryOf, type Line } from "./lines.js";
import type { Piece } from "./source.js";
import { Written } from "./written.js";

const FEW_NUMBERS = /^[\s,;|"]*(?:[1-9]\d\d?(?:\.0)?(?:[\s,;|"]+|$)){1,6}$/;
const LAST_NUMBER = /(=|total:?|score:?|[\s,;|])[\s,;|"]*(\d{2,3})(?:\.0)?[\s,;|"]*$/i;

/** Whether text is scores rather than frames. With two balls a frame, 157 can only be a score. */
export function isTotals(text: string, rules: Rules): boolean {
  return rules.ballsPerFrame === 2 && /\b[1-3]\d\d\b/.test(text) && FEW_NUMBERS.test(text);
}

function addTotals({ text, at }: Piece, entry: Entry, findings: Findings): void {
  const totals = Array.from(text.matchAll(/[1-9]\d+/g), (match) => ({
    value: Number(match[0]),
    at: at + match.index,
  }));
  // After three games or more, a figure that equals their sum is the series.
  const sum = totals.reduce((all, { value }) => all + value, 0);
  if (totals.length > 3 && totals.at(-1)!.value * 2 === sum) totals.pop();
  for (const [index, total] of totals.entries()) {
    const startsSeries = entry.date === null && index === 0 && totals.length > 1;
    findings.add({ ...entry, total, startsSeries }, impossibleTotal(total, entry.rules) ?? null);
  }
}

/** Parts a game from a total after it. A bare number must not pass for one more frame. */
function splitTotal(marks: Piece, entry: Entry, findings: Findings): [Piece, Figure?] {
  const tail = marks.text.slice(-40);
  const match = LAST_NUMBER.exec(tail);
  if (!match) return [marks];
  const start = marks.text.length - tail.length + match.index;
  const game = { text: marks.text.slice(0, start), at: marks.at };
  const total = { value: Number(match[2]), at: marks.at + start + match[0].search(/\d/) };
  if (/^[=\w]/.test(match[0])) return [game, total];
  const reading = new Written([game], " ", entry.rules).read(findings.settings.format);
  const isTotal = isFault(reading)
    ? reading.code === "ambiguous" && total.value >= 100
    : reading.complete && (total.value >= 100 || total.value === reading.total);
  return isTotal ? [game, total] : [marks];
}

/** Adds the one finished game that is wrapped over these lines, if that is what they are. */
function addWrappedGame(lines: readonly Line[], findings: Findings): boolean {
  if (findings.source.text.length > MAX_GAME_LENGTH) return false;
  const pieces = lines.filter(({ isHeading }) => !isHeading).map(({ marks }) => marks);
  if (pieces.length < 2 || lines.slice(1).some(({ name }) => name !== null)) return false;
  const entry = entryOf(lines[0]!, undefined, findings);
  const reading = new Written(pieces, "\n", entry.rules).read(findings.settings.format);
  if (isFault(reading) || !reading.complete) return false;
  findings.add(entry, reading);
  return true;
}

function addLine({ marks }: Line, entry: Entry, findings: Findings): void {
  const games = gamesInArray(marks);
  if (!games) {
    const [game, total] = splitTotal(marks, entry, findings);
    findings.addWritten({ ...entry, total }, new Written([game], " ", entry.rules));
    return;
  }
  for (const game of games) {
    findings.addWritten({ ...entry, at: game.at }, new Written([game], " ", entry.rules));
  }
}

export function readGameLines(lines: readonly Line[], findings: Findings): void {
  const { rules } = findings.settings;
  const hasTotals = lines.some(({ marks }) => isTotals(marks.text, rules));
  if (!hasTotals && addWrappedGame(lines, findings)) return;
  let heading: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const entry = entryOf(line, heading, findings);
    if (line.isHeading) {
      heading = line;
      const next = lines[index + 1];
      const isUsed = next && !next.isHeading && entryOf(next, undefined, findings).bowler === null;
      if (line.name !== null && index > 0 && !isUsed) {
        findings.warn("skipped", entry.at, "the line has no balls");
      }
    } else if (hasTotals && FEW_NUMBERS.test(line.marks.text) && !/\b10\b/.test(line.marks.text)) {
      addTotals(line.marks, entry, findings);
    } else addLine(line, entry, findings);
  }
}
