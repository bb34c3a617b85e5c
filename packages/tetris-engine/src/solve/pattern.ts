// Patterns of queues, in the notation of knewjade's solution-finder.
import { checkOption, describe } from "../errors/check.js";
import { TetrisError } from "../errors/error.js";
import { popcount } from "../movegen/bits.js";
import { CELL_LETTERS } from "../rules/pieces.js";

const MAX_CHARACTERS = 1000;
const MAX_QUEUES = 5_000_000;
const ALL_PIECES = 0b1111111;

/** One place of a queue. Places that come from the same part of a pattern take different pieces. */
export interface Place {
  /** A bit for each piece that it can have. */
  readonly choices: number;
  readonly part: number;
}

/** A piece; or `*` or a set in brackets, and then perhaps how many of them to take. */
const PART = /([IOTJLSZ])|(?:\*|\[(\^?)([IOTJLSZ]+)\])(?:p(\d+)|(!))?/iy;
const SEPARATOR = /\s*,?\s*/y;

const bitsOf = (letters: string) =>
  Array.from(letters.toUpperCase()).reduce((bits, it) => bits | (1 << CELL_LETTERS.indexOf(it)), 0);

function placesOf(match: RegExpExecArray): Place[] {
  const [text, piece, not, set, count = "1", all] = match;
  const place = `pattern[${match.index}]`;
  const letters = piece ?? set;
  const named = letters === undefined ? ALL_PIECES : bitsOf(letters);
  if (set && popcount(named) < set.length)
    checkOption.fail(place, `${describe(text)} names a piece twice`);
  const choices = not ? ALL_PIECES ^ named : named;
  const size = popcount(choices);
  const length = all ? size : Number(count);
  if (length < 1 || length > size) {
    checkOption.fail(place, `${describe(text)} takes ${length} from a set of ${size} pieces`);
  }
  return Array.from({ length }, () => ({ choices, part: match.index }));
}

/** How many queues some places make. */
export function countQueues(places: readonly Place[]): number {
  let taken = 0;
  return places.reduce((count, { choices, part }, at) => {
    taken = places[at - 1]?.part === part ? taken + 1 : 0;
    return count * (popcount(choices) - taken);
  }, 1);
}

export function parsePattern(value: unknown): Place[] {
  const text = checkOption.string(value, "pattern", MAX_CHARACTERS).trimEnd();
  const places: Place[] = [];
  let at = text.length - text.trimStart().length;
  do {
    SEPARATOR.lastIndex = at;
    at += places.length > 0 ? SEPARATOR.exec(text)![0].length : 0;
    PART.lastIndex = at;
    const match = PART.exec(text);
    if (!match) {
      const expected = "a part such as T, [SZ], [^T], *, *p3 or [SZL]!";
      return checkOption.expected(expected, text.slice(at) || undefined, `pattern[${at}]`);
    }
    places.push(...placesOf(match));
    at += match[0].length;
  } while (at < text.length);

  const count = countQueues(places);
  if (count <= MAX_QUEUES) return places;
  throw new TetrisError(
    "limit-exceeded",
    `pattern: ${count} queues is over the limit of ${MAX_QUEUES}`,
  );
}

/**
 * Fills some places of `queue` in every way that the pattern allows, and calls `visit` for each.
 *
 * @param order - The indexes to fill, with the one that changes least often first. Of the others,
 * those that aren't -1 keep their pieces.
 */
export function forEachQueue(
  places: readonly Place[],
  queue: Int32Array,
  order: readonly number[],
  visit: () => void,
): void {
  const fillFrom = (step: number) => {
    const at = order[step];
    if (at === undefined) {
      visit();
      return;
    }
    const { part } = places[at]!;
    let { choices } = places[at]!;
    for (let other = 0; other < queue.length; other++) {
      if (queue[other]! >= 0 && places[other]!.part === part) choices &= ~(1 << queue[other]!);
    }
    for (; choices !== 0; choices &= choices - 1) {
      queue[at] = 31 - Math.clz32(choices & -choices);
      fillFrom(step + 1);
    }
    queue[at] = -1;
  };
  fillFrom(0);
}
