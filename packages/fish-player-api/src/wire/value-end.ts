// The protocol has no framing, so something must find where each value ends before `JSON.parse`
// can read it. Text that can't be JSON ends the value early, for `JSON.parse` to refuse.

/**
 * Is shown a value piece by piece, and gives the index just past its end once that has come. The
 * first piece starts at the value's first character.
 */
export type EndFinder = (text: string, from: number) => number | undefined;

const WORDS = ["true", "false", "null"];
const AFTER_NUMBER = /[^\d.eE+-]/g;
// eslint-disable-next-line no-control-regex -- JSON allows no control character in a string.
const STOP_IN_STRING = /["\\\0-\x1f]/g;
/** A bracket, a quote, or a character that JSON has only in strings. */
const STOP_IN_BRACKETS = /[^\d \t\r\n,:.+\-Eaeflnrstu]/g;

function search(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : undefined;
}

function wordEnd(word: string): EndFinder {
  let matched = 0;
  return (text, from) => {
    for (let at = from; at < text.length; at++) {
      if (text[at] !== word[matched++] || matched === word.length) return at + 1;
    }
    return undefined;
  };
}

function closingEnd(onOpen: (depth: number, at: number) => void): EndFinder {
  let depth = 0;
  let isInString = false;
  /** 1 if the last piece ended in a backslash, whose partner is still to come. */
  let escaped = 0;
  return (text, from) => {
    for (let next = from + escaped; ;) {
      const at = search(isInString ? STOP_IN_STRING : STOP_IN_BRACKETS, text, next);
      if (at === undefined) {
        escaped = next > text.length ? 1 : 0;
        return undefined;
      }
      const char = text[at];
      next = at + 1;
      if (char === '"') isInString = !isInString;
      else if (char === "\\" && isInString) next++;
      else if (char === "[" || char === "{") onOpen(++depth, at);
      else if (char === "]" || char === "}") depth--;
      else return next;
      if (depth === 0 && !isInString) return next;
    }
  };
}

export const startsNumber = (text: string) => /^[\d-]/.test(text);

/** The finder for a value with this first character. `onOpen` is told of each opening bracket. */
export function endFinder(first: string, onOpen: (depth: number, at: number) => void): EndFinder {
  if (startsNumber(first)) return (text, from) => search(AFTER_NUMBER, text, from);
  if ('"[{'.includes(first)) return closingEnd(onOpen);
  return wordEnd(WORDS.find((word) => word.startsWith(first)) ?? "");
}
