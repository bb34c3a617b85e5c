// Tells a line's name from its marks.
import { plainText } from "../../marks/mark.js";
import { hasTenPins, type Rules } from "../../rules.js";
import { type Cell, label } from "./cells.js";

export interface NamedLine {
  readonly name: string | null;
  /** Whether a colon, a tab or quotes set the name apart, so that it can't be a slip of the pen. */
  readonly isSetApart: boolean;
  readonly date: string | null;
  readonly marks: Cell;
}

const MAX_NAME_LENGTH = 200;
/** A name in quotes, or before a tab or a colon that isn't a time's. */
const SET_APART =
  /^[\s,;|]*(?:"((?:[^"]|"")+)"\s*[:,;|\s]|([^:\t]+?) *(?::(?!\d\d\b(?<=\d:\d\d))|\t))/;
const DATE = /^[\s,;|"]*(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?=["\s,;|:]|$):?/;
/** An array, or a number that went wrong. */
const NO_NAME = /^\s*(?:[[{]|#[A-Z]|(?:NaN|nan|-?inf|[Nn]\/[Aa])\s*[,;\t])/;
/** Words that take a number, as in "Bowler 1". */
const NUMBERED = /^(?:bowler|player|game|lane|team|week)$/i;

/** Whether text has a letter that no mark has. */
export function hasWord(text: string, rules: Rules): boolean {
  const plain = plainText(text);
  const rest = hasTenPins(rules)
    ? plain.replace(/S\d/g, "")
    : plain.replace(/(?<![HSCALR])[HSCALR](?![HSCALR])/g, "");
  return /(?![XFG])\p{L}/u.test(rest);
}

/** Marks with a slip in them, such as `X7/9o`, are mostly not letters. */
function isNameWord(word: string, rules: Rules): boolean {
  const letters = word.match(/\p{L}/gu)?.length ?? 0;
  const marks = word.match(/[\d/]/g)?.length ?? 0;
  return /^\p{L}\.$/u.test(word) || (hasWord(word, rules) && !/^\d/.test(word) && letters >= marks);
}

function endOfNameWords(start: string, rules: Rules): number {
  let [end, previous] = [0, ""];
  for (const { 0: word, index } of start.matchAll(/[^\s,;|[\]]+/g)) {
    const isNumber = NUMBERED.test(previous) && /^#?\d+$/.test(word) && start[end] === " ";
    if (!isNumber && !isNameWord(word, rules) && !(end > 0 && /^[&=]$/.test(word))) break;
    [end, previous] = [index + word.length, word];
  }
  return end;
}

export function splitName(line: Cell, rules: Rules): NamedLine {
  let used = 0;
  const takeDate = () => {
    const match = DATE.exec(line.text.slice(used, used + 40));
    used += match?.[0].length ?? 0;
    return match?.[1] ?? null;
  };
  let date = takeDate();
  let name: string | undefined;
  let isSetApart = false;
  const start = line.text.slice(used, used + MAX_NAME_LENGTH);
  if (hasWord(start, rules) && !NO_NAME.test(start)) {
    const match = SET_APART.exec(start);
    const apart = match?.[1]?.replaceAll('""', '"') ?? match?.[2];
    isSetApart = apart !== undefined && hasWord(apart, rules);
    const length = isSetApart ? match![0].length : endOfNameWords(start, rules);
    name = isSetApart ? apart : start.slice(0, length).replace(/^[\s,;|]+| *=$/g, "");
    used += length;
    date ??= takeDate();
  }
  const marks = { text: line.text.slice(used), at: line.at + used };
  return { name: label(name), isSetApart, date, marks };
}
