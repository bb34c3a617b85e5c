// Cuts text without a header into lines, and sets its titles and comments aside.
import { plainText } from "../marks/mark.js";
import type { Entry, Findings } from "./findings.js";
import { hasWord, type NamedLine, splitName } from "./names.js";
import type { Piece } from "./source.js";

export interface Line extends NamedLine {
  readonly whole: Piece;
  /** Whether an empty line came before it. */
  readonly afterBreak: boolean;
  /** Whether there is a name or a date, and nothing else. */
  readonly isHeading: boolean;
}

const EMPTY = /^[\s,;|"\u200b\ufeff]*$/;
/** Between 10 and 30 dashes may be gutter balls. */
const RULE = /^\s*(?:[=_*~]{3,}|-{4,9}|-{31,})\s*$/;
/** `#1` is a name, and `#N/A` a spreadsheet's error. */
const COMMENT = /(?:^|\s)(?:#(?!\d|[A-Z]{1,9}[/!?])|\/\/ |```)|^sep=.$/;
const STARTS_GAME = /^(?:\[\s*(?:\[|nil|null)|\p{L}[^:]{0,99}:)/iu;
const TITLE_WORD = /\b(?:bowling|league|report|results|scores|games|sheet|season|export)/i;

const depthOf = (text: string) => text.split("[").length - text.split("]").length;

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
    for (let depth = depthOf(line); depth > 0 && pattern.lastIndex < text.length;) {
      const from = pattern.lastIndex;
      const more = pattern.exec(text)![1]!;
      // An array that was left unclosed mustn't swallow the next game.
      if (STARTS_GAME.test(more) && !/[[,]\s*$/.test(line.slice(-9))) {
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

/** Whether a line is mostly words and dates, as a title or a note is. */
function isProse({ isHeading, name, date, marks }: Line, { settings }: Findings): boolean {
  if (isHeading || (name ?? date) === null) return isHeading;
  const words = plainText(marks.text.slice(0, 200)).match(/[^\s,;|[\]]+/g) ?? [];
  const prose = words.filter(
    (word) => hasWord(word, settings.rules) || /(?:19|20)\d\d\b|:/.test(word),
  );
  const isMarks = words.length - prose.length >= 2 && prose.length * 2 < words.length;
  return prose.length > 0 && !isMarks;
}

/** Drops what comes before the first marks, but for a heading that names their bowler. */
function withoutTitles(lines: readonly Line[], findings: Findings): readonly Line[] {
  const first = lines.findIndex((line) => !isProse(line, findings));
  if (first < 0) return lines.filter(({ isHeading }) => !isHeading);
  const above = lines[first - 1];
  if (!above?.isHeading || TITLE_WORD.test(above.name ?? "")) return lines.slice(first);
  const standsAlone = (first === 1 || above.afterBreak) && !lines[first]!.afterBreak;
  const hasOthers = lines.some(({ isHeading }, i) => isHeading && i > first);
  return lines.slice(above.isSetApart || standsAlone || hasOthers ? first - 1 : first);
}

export function linesOf(findings: Findings): readonly Line[] {
  const lines = Array.from(piecesOf(findings.source.text), (whole) => {
    const { name, isSetApart, date, marks } = splitName(whole, findings.settings.rules);
    const isHeading = (name ?? date) !== null && EMPTY.test(marks.text);
    return { name, isSetApart, date, marks, whole, afterBreak: whole.afterBreak, isHeading };
  });
  return withoutTitles(lines, findings);
}

/** A heading names the bowler of the lines under it that name none. "Game 2" is no name. */
export function entryOf(line: Line, heading: Line | undefined, findings: Findings): Entry {
  const isName = (name: string | null | undefined) => name && !/^game(?: ?#?\d+)?$/i.test(name);
  return {
    at: line.whole.at,
    rules: findings.settings.rules,
    bowler: [line.name, heading?.name].find(isName) ?? null,
    date: line.date ?? heading?.date ?? null,
  };
}
