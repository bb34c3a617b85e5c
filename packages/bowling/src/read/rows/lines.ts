// Text without a header: what each line holds, and which lines are titles and comments.
import { plainText } from "../../marks/mark.js";
import type { Rules } from "../../rules.js";
import { type Cell, COMMENT } from "./cells.js";
import { hasWord, type NamedLine, splitName } from "./names.js";

export interface Line extends NamedLine {
  readonly whole: Cell;
  /** Whether an empty line came before it. */
  readonly afterBreak: boolean;
  /** Whether there is a name or a date, and nothing else. */
  readonly isHeading: boolean;
}

const EMPTY = /^[\s,;|"\u200b\ufeff]*$/;
/** Between 10 and 30 dashes may be gutter balls. */
const RULE = /^\s*(?:[=_*~]{3,}|-{3,9}|-{31,})\s*$/;
const STARTS_GAME = /^(?:\[\s*(?:\[|nil|null)|\p{L}[^:]{0,99}:)/iu;
const TITLE_WORD = /\b(?:bowling|league|report|results|scores|games|sheet|season|export)/i;

const depthOf = (text: string) => text.split("[").length - text.split("]").length;

/** The lines that say something. An array that runs over several is one. */
export function linesOf(all: Iterable<Cell>, rules: Rules, skip: (comment: Cell) => void): Line[] {
  const found: { text: string; at: number; afterBreak: boolean }[] = [];
  let [afterBreak, depth, tail] = [false, 0, ""];
  for (const line of all) {
    const text = line.text.split(COMMENT, 1)[0]!;
    // An array that was left unclosed mustn't swallow the next game.
    if (depth > 0 && (!STARTS_GAME.test(text) || /[[,]\s*$/.test(tail))) {
      found.at(-1)!.text += `\n${text.padEnd(line.text.length)}`;
      depth += depthOf(text);
    } else if (EMPTY.test(text) || RULE.test(text)) {
      if (!EMPTY.test(line.text)) skip(line);
      afterBreak ||= text === line.text;
    } else {
      found.push({ text: text.padEnd(line.text.length), at: line.at, afterBreak });
      [afterBreak, depth] = [false, depthOf(text)];
    }
    tail = text.slice(-9);
  }
  return found.map((whole): Line => {
    const { name, isSetApart, date, marks } = splitName(whole, rules);
    const isHeading = (name ?? date) !== null && EMPTY.test(marks.text);
    return { name, isSetApart, date, marks, whole, afterBreak: whole.afterBreak, isHeading };
  });
}

/** Whether a line goes on in words and dates after its name, as a title or a note does. */
export function isProse({ isHeading, name, date, marks }: Line, rules: Rules): boolean {
  if (isHeading || (name ?? date) === null) return false;
  const words = plainText(marks.text.slice(0, 200)).match(/[^\s,;|[\]]+/g) ?? [];
  const prose = words.filter((word) => hasWord(word, rules) || /(?:19|20)\d\d\b|:/.test(word));
  const isMarks = words.length - prose.length >= 2 && prose.length * 2 < words.length;
  return prose.length > 0 && !isMarks;
}

/** How many lines come before the first marks, not counting a heading that names their bowler. */
export function countTitles(lines: readonly Line[], rules: Rules): number {
  const first = lines.findIndex((line) => !line.isHeading && !isProse(line, rules));
  if (first < 0) return lines.findLastIndex(({ isHeading }) => isHeading) + 1;
  const above = lines[first - 1];
  if (!above?.isHeading || TITLE_WORD.test(above.name ?? "")) return first;
  const standsAlone = (first === 1 || above.afterBreak) && !lines[first]!.afterBreak;
  const hasOthers = lines.some(({ isHeading }, i) => isHeading && i > first);
  return above.isSetApart || standsAlone || hasOthers ? first - 1 : first;
}
