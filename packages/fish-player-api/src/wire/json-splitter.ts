import { FishError, type FishErrorCode } from "@x/fish-tree";
import { quote, syntaxFault } from "./syntax-fault.js";
import { endFinder, type EndFinder, startsNumber } from "./value-end.js";

/** One JSON value of a stream, and where it began. */
export interface JsonValue {
  /** The value, as `JSON.parse` gives it. */
  readonly value: unknown;
  /** The line of its first character, from 1. */
  readonly line: number;
  /** The column of its first character, from 1. */
  readonly column: number;
}

interface Place {
  readonly line: number;
  readonly column: number;
  /** Whether a line feed here would be the second half of a line's end. */
  readonly isAfterReturn: boolean;
}

/** Files that were joined end to end each bring their own byte order mark. */
const GAP = /[ \t\r\n\ufeff]*/y;

function placeAfter(text: string, { line, column, isAfterReturn }: Place): Place {
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === "\r" || (char === "\n" && !isAfterReturn)) line++;
    if (char === "\r" || char === "\n") column = 1;
    else if (char !== "\ufeff") column++;
    isAfterReturn = char === "\r";
  }
  return { line, column, isAfterReturn };
}

/** Cuts a stream of text into JSON values, under limits of size and depth. */
export class JsonSplitter {
  readonly #maxLength: number;
  readonly #maxDepth: number;
  /** Where the value in hand starts, or else where the text so far ends. */
  #place: Place = { line: 1, column: 1, isAfterReturn: false };
  #findEnd: EndFinder | undefined;
  #gapLength = 0;
  #unread = "";
  /** What to add to an index into the latest piece of text, to get one into `#unread`. */
  #offset = 0;

  constructor(maxLength: number, maxDepth: number) {
    this.#maxLength = maxLength;
    this.#maxDepth = maxDepth;
  }

  /** The text so far of a value that is unfinished, or that was refused. */
  get unread(): string {
    return this.#unread;
  }

  /** Yields the values that end in this piece of text. `null` stands for bytes that aren't text. */
  *push(text: string | null): Generator<JsonValue> {
    if (text === null) {
      throw this.#fault("what follows is not UTF-8, nor UTF-16 with a byte order mark");
    }
    for (let at = 0; at < text.length;) {
      if (!this.#findEnd) at = this.#skipGap(text, at);
      this.#offset = this.#unread.length - at;
      this.#unread += text.slice(at);
      if (at < text.length) this.#findEnd ??= this.#finderFor(text[at]!);
      const end = this.#findEnd?.(text, at);
      if (this.#gapLength + this.#offset + (end ?? text.length) > this.#maxLength) {
        const cause = `a value is over the limit of ${this.#maxLength} characters`;
        throw this.#fault(cause, 0, "limit-exceeded");
      }
      if (end === undefined) return;
      yield this.#take(this.#offset + end);
      at = end;
    }
  }

  /** Yields a last number, which only the end of the text can finish. */
  *end(): Generator<JsonValue> {
    if (startsNumber(this.#unread)) yield this.#take(this.#unread.length);
    if (this.#unread === "") return;
    const start = `line ${this.#place.line}, column ${this.#place.column}`;
    throw this.#fault(`the text ends inside the value from ${start}`, this.#unread.length);
  }

  #skipGap(text: string, from: number): number {
    GAP.lastIndex = from;
    const [gap] = GAP.exec(text)!;
    this.#gapLength += gap.length;
    this.#place = placeAfter(gap, this.#place);
    return from + gap.length;
  }

  #finderFor(first: string): EndFinder {
    return endFinder(first, (depth, at) => {
      if (depth <= this.#maxDepth) return;
      const cause = `nested over the limit of ${this.#maxDepth} levels`;
      throw this.#fault(cause, this.#offset + at, "limit-exceeded");
    });
  }

  #take(length: number): JsonValue {
    const text = this.#unread.slice(0, length);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      const { offset, expected } = syntaxFault(text);
      throw this.#fault(`expected ${expected}, got ${quote(this.#unread.slice(offset))}`, offset);
    }
    const { line, column } = this.#place;
    this.#place = placeAfter(text, this.#place);
    this.#findEnd = undefined;
    this.#gapLength = 0;
    this.#unread = "";
    return { value, line, column };
  }

  #fault(cause: string, offset = 0, code: FishErrorCode = "invalid-json"): FishError {
    const { line, column } = placeAfter(this.#unread.slice(0, offset), this.#place);
    return new FishError(code, `line ${line}, column ${column}: ${cause}`);
  }
}
