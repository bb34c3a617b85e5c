// Text without a header: a game, a frame or a ball to a line, with or without names.
import { isFault, plainText } from "../marks/mark.js";
import { MAX_GAME_LENGTH } from "../marks/settle.js";
import { nameKey } from "../record.js";
import { gamesInArray } from "./arrays.js";
import type { Figure } from "./audit.js";
import type { Entry, Findings } from "./findings.js";
import { type NamedLine, splitName } from "./names.js";
import { isOneBall, readRun, type Turn } from "./run.js";
import type { Piece } from "./source.js";
import { Written } from "./written.js";

interface Line extends NamedLine {
  readonly whole: Piece;
  readonly afterBreak: boolean;
  /** Whether there is a name and nothing else. */
  readonly isHeading: boolean;
}

const EMPTY = /^[\s,;|"\u200b\ufeff\x1a]*$/;
const RULE = /^\s*(?:[=_*~]{3,}|-{4,9}|-{31,})\s*$/;
const COMMENT = /(?:^|\s)(?:#(?![\dA-Z/]+[!?:]?(?:\s|$))|\/\/ |```)|^sep=.$/;

/** The lines that say something. An array that runs over several is one. */
function* piecesOf(text: string): Generator<Piece & { afterBreak: boolean }> {
  let afterBreak = false;
  for (const pattern = /([^\r\n]*)(?:\r\n?|\n|$)/y; pattern.lastIndex < text.length;) {
    const at = pattern.lastIndex;
    let line = pattern.exec(text)![1]!;
    const comment = line.search(COMMENT);
    if (comment >= 0) line = line.slice(0, comment);
    if (EMPTY.test(line) || RULE.test(line)) {
      afterBreak ||= comment < 0;
      continue;
    }
    const depthOf = (part: string) => part.split("[").length - part.split("]").length;
    // A line that opens an array at its very start is another game, after one left unclosed.
    for (let depth = depthOf(line); depth > 0 && pattern.lastIndex < text.length;) {
      const from = pattern.lastIndex;
      const more = pattern.exec(text)![1]!;
      if (
        /^(?:\[\s*(?:\[|nil|null)|\p{L}[^:]{0,99}:)/iu.test(more) &&
        !/[[,]\s*$/.test(line.slice(-9))
      ) {
        pattern.lastIndex = from;
        break;
      }
      depth += depthOf(more);
      line = text.slice(at, from + more.length);
    }
    yield { text: line, at, afterBreak };
    afterBreak = false;
  }
}

function linesOf({ source, settings }: Findings): Line[] {
  return Array.from(piecesOf(source.text), (whole) => {
    const { name, isSetApart, date, marks } = splitName(whole, settings.rules);
    const isHeading = (name ?? date) !== null && EMPTY.test(marks.text);
    return { name, isSetApart, date, marks, whole, afterBreak: whole.afterBreak, isHeading };
  });
}

/** Whether text is no longer than one frame. */
function isShort(text: string): boolean {
  if (text.length > 2000) return false;
  const words =
    plainText(text)
      .replace(/\{[^{}]*\}/g, "")
      .match(/[^\s,;|[\]]+/g) ?? [];
  if (words.length > 1) return words.length <= 3 && words.every(isOneBall);
  return (words[0] ?? "").replace(/1[0-5]|\(\d\)/g, "X").replace(/(?<=\w)-(?=\w)/g, "").length <= 3;
}

/** Titles and notes come before the first line of marks, and are mostly words. */
function withoutTitles(lines: readonly Line[]): readonly Line[] {
  const isProse = ({ isHeading, name, date, marks }: Line) =>
    isHeading ||
    ((name ?? date) !== null &&
      /\p{L}{3}(?<![xfg]{3}|nil|nul|ull|non|one)|\b(?:19|20)\d\d\b|:/iu.test(
        marks.text.slice(0, 200),
      ));
  const first = lines.findIndex((line) => !isProse(line));
  if (first < 0) return lines.filter(({ isHeading }) => !isHeading);
  return lines.filter(
    (line, i) =>
      i >= first ||
      (i === first - 1 && line.isHeading) ||
      (line.isSetApart && line.marks.text.length > 25 && !/\p{L}{5}/u.test(line.marks.text)),
  );
}

/** Parts a game from a total after it. A bare number must be too big to be one more frame. */
function splitTotal(marks: Piece, entry: Entry, findings: Findings): [Piece, Figure?] {
  const tail = marks.text.slice(-60);
  const match = /(=|total:?|score:?|[\s,;|])[\s,;|"]*(\d{2,3})(?:\.0)?[\s,;|"]*$/i.exec(tail);
  if (!match) return [marks];
  const start = marks.text.length - tail.length + match.index;
  const game = { text: marks.text.slice(0, start), at: marks.at };
  const at = marks.at + start + match[0].search(/\d/);
  const total = { value: Number(match[2]), at };
  if (match[1]!.length > 1 || match[1] === "=") return [game, total];
  const reading = new Written([game], " ", entry.rules).read(findings.settings.format);
  const isTotal = isFault(reading)
    ? reading.code === "ambiguous" && total.value >= 100
    : reading.complete && (total.value >= 100 || total.value === reading.total);
  return isTotal ? [game, total] : [marks];
}

/** A heading names the bowler of the lines under it that name none. */
function entryOf(line: Line, heading: Line | undefined, findings: Findings): Entry {
  const name = line.name ?? heading?.name ?? null;
  return {
    at: line.whole.at,
    rules: findings.settings.rules,
    bowler: name !== null && /^game(?: ?#?\d+)?$/i.test(name) ? null : name,
    date: line.date ?? heading?.date ?? null,
  };
}

function readGameLines(lines: readonly Line[], findings: Findings): void {
  let heading: Line | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.isHeading) {
      heading = line;
      const next = lines[index + 1];
      if (index > 0 && line.name !== null && next?.name !== null) {
        findings.warn("skipped", line.whole.at, "the line has no balls");
      }
      continue;
    }
    const entry = entryOf(line, heading, findings);
    const games = gamesInArray(line.marks);
    for (const game of games ?? []) {
      findings.addWritten({ ...entry, at: game.at }, new Written([game], " ", entry.rules));
    }
    if (games) continue;
    const [marks, total] = splitTotal(line.marks, entry, findings);
    findings.addWritten({ ...entry, total }, new Written([marks], " ", entry.rules));
  }
}

function readTurnLines(lines: readonly Line[], findings: Findings): void {
  const turns = lines.filter(({ isHeading }) => !isHeading);
  const areNamed = turns.filter(({ name }) => name !== null).length * 2 > turns.length;
  const runs = new Map<string | Line | undefined, { entry: Entry; turns: Turn[] }>();
  let heading: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const { afterBreak, isSetApart, name } = line;
    const sinceHeading = runs.get(heading)?.turns.length ?? 0;
    // A bare word in the middle of a game is a mistake there, and starts no game.
    const mayStartGame = index === 0 || afterBreak || isSetApart || sinceHeading >= 10;
    if (!areNamed && (line.isHeading ? mayStartGame : isSetApart)) heading = line;
    if (areNamed && name === null) {
      findings.fail({ code: "invalid-row", cause: "the line has no name", at: line.whole.at });
      continue;
    }
    if (line.isHeading && (areNamed ? !runs.has(nameKey(name)) : heading === line)) {
      if (index > 0 && (areNamed || index === lines.length - 1)) {
        findings.warn("skipped", line.whole.at, "the line has no balls");
      }
      continue;
    }
    const key = areNamed ? nameKey(name) : heading;
    const run = runs.get(key) ?? {
      entry: entryOf(areNamed ? line : { ...line, name: null }, heading, findings),
      turns: [],
    };
    runs.set(key, run);
    const isAllMarks = !line.isHeading && (areNamed || heading === line);
    const { text, at } = isAllMarks ? line.marks : line.whole;
    run.turns.push({ text, at, afterBreak: afterBreak && !areNamed });
  }
  for (const { entry, turns } of runs.values()) readRun(entry, turns, findings);
}

/** Adds the one finished game that is wrapped over these lines, if that is what they are. */
function readWrappedGame(lines: readonly Line[], findings: Findings): boolean {
  const marks = lines.filter(({ isHeading }) => !isHeading);
  if (marks.length < 2 || findings.source.text.length > MAX_GAME_LENGTH) return false;
  if (lines.slice(1).some(({ name }) => name !== null)) return false;
  const entry = entryOf(lines[0]!, undefined, findings);
  const pieces = marks.map((line) => line.marks);
  const reading = new Written(pieces, "\n", entry.rules).read(findings.settings.format);
  if (isFault(reading) || !reading.complete) return false;
  findings.add(entry, reading);
  return true;
}

export function readLines(findings: Findings): void {
  const lines = withoutTitles(linesOf(findings));
  const sample = lines.filter(({ isHeading }) => !isHeading).slice(0, 200);
  const short = sample.filter(({ marks }) => isShort(marks.text)).length;
  if (short * 2 > sample.length) readTurnLines(lines, findings);
  else if (!readWrappedGame(lines, findings)) readGameLines(lines, findings);
}
