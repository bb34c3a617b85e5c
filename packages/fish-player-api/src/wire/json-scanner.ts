import { FishError, type FishErrorCode } from "@x/fish-tree";

/** One JSON value of a stream, and where it began. */
export interface JsonValue {
  /** The value, as `JSON.parse` gives it. */
  readonly value: unknown;
  /** The line of its first character, from 1. */
  readonly line: number;
  /** The column of its first character, from 1. */
  readonly column: number;
}

/** What may come next between tokens, in the words of an error message. */
type Expected =
  | "a value"
  | 'a value or "]"'
  | '"," or "]"'
  | "a key in double quotes"
  | 'a key in double quotes or "}"'
  | '":"'
  | '"," or "}"';

type Token = "none" | "string" | "escape" | "hex" | "number" | "word";

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/;
const WORDS: Partial<Record<string, string>> = { t: "true", f: "false", n: "null" };
const BYTE_ORDER_MARK = "\ufeff";
const UNDECODABLE = "\ufffd";

const isDigit = (char: string) => char >= "0" && char <= "9";

function describe(char: string): string {
  if (char === "\n" || char === "\r") return "the end of the line";
  if (char >= " " && char <= "~") return JSON.stringify(char);
  return `U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/**
 * Finds where each JSON value ends, in text that arrives in pieces, and leaves building the value to
 * `JSON.parse`. It follows the whole grammar, so garbage is refused at its first wrong character,
 * without waiting for a bracket that may never come.
 */
export class JsonScanner {
  readonly #maxLength: number;
  readonly #maxDepth: number;

  #expected: Expected = "a value";
  /** The closing bracket of each open array and object. */
  readonly #closers: string[] = [];
  #token: Token = "none";
  /** The characters so far of a number, of a word, or of the digits of a `\u` escape. */
  #spelling = "";

  /** The unfinished value's text from earlier pieces. */
  #held = "";
  #start: { line: number; column: number } | undefined;
  /** Offsets count characters from the start of the stream. */
  #offset = 0;
  #lastValueEnd = 0;
  #lineStart = 0;
  #lastReturn = -2;
  #line = 1;

  constructor(maxLength: number, maxDepth: number) {
    this.#maxLength = maxLength;
    this.#maxDepth = maxDepth;
  }

  /** Yields the values that end in this piece of text. */
  *push(text: string): Generator<JsonValue> {
    let from = 0;
    while (from < text.length) {
      const base = this.#offset - from;
      const isWhole = this.#scan(text, from);
      const to = this.#offset - base;
      this.#held += text.slice(from, to);
      from = to;
      if (isWhole) yield this.#take();
    }
  }

  /** Yields a last number, which only the end of the text can finish. */
  *end(): Generator<JsonValue> {
    if (!this.#start) return;
    if (this.#token !== "number" || !this.#endNumber()) {
      const { line, column } = this.#start;
      throw this.#fault(`the text ends inside the value from line ${line}, column ${column}`);
    }
    yield this.#take();
  }

  #take(): JsonValue {
    // Besides JSON's own white space, `trimStart` drops byte order marks.
    const found = { value: JSON.parse(this.#held.trimStart()) as unknown, ...this.#start! };
    this.#held = "";
    this.#start = undefined;
    this.#lastValueEnd = this.#offset;
    return found;
  }

  /** Advances to the end of a value, and returns true, or else to the end of the text. */
  #scan(text: string, from: number): boolean {
    for (let index = from; index < text.length; index++) {
      const char = text[index]!;
      if (this.#token === "number" && !isDigit(char) && !"+-.eE".includes(char)) {
        if (this.#endNumber()) return true;
      }
      if (this.#offset - this.#lastValueEnd >= this.#maxLength) {
        const cause = `a value is over the limit of ${this.#maxLength} characters`;
        throw this.#fault(cause, "limit-exceeded");
      }
      const isWhole = this.#token === "none" ? this.#betweenTokens(char) : this.#inToken(char);
      this.#offset++;
      if (isWhole) return true;
    }
    return false;
  }

  #betweenTokens(char: string): boolean {
    if (char === " " || char === "\t") return false;
    if (char === "\n" || char === "\r") {
      if (char === "\r" || this.#lastReturn !== this.#offset - 1) this.#line++;
      if (char === "\r") this.#lastReturn = this.#offset;
      this.#lineStart = this.#offset + 1;
      return false;
    }
    // Files that were joined end to end each bring their own mark.
    if (char === BYTE_ORDER_MARK && !this.#start) return false;
    this.#start ??= { line: this.#line, column: this.#column() };

    const expected = this.#expected;
    if (expected === "a value" || (expected === 'a value or "]"' && char !== "]")) {
      this.#beginValue(char);
    } else if (char === "," && expected === '"," or "]"') {
      this.#expected = "a value";
    } else if (char === "," && expected === '"," or "}"') {
      this.#expected = "a key in double quotes";
    } else if (char === ":" && expected === '":"') {
      this.#expected = "a value";
    } else if (char === '"' && expected.startsWith("a key")) {
      this.#token = "string";
    } else if (char === this.#closers.at(-1) && expected.includes(" or ")) {
      this.#closers.pop();
      return this.#endValue();
    } else {
      throw this.#unexpected(expected, char);
    }
    return false;
  }

  #beginValue(char: string): void {
    this.#spelling = char;
    if (isDigit(char) || char === "-") {
      this.#token = "number";
    } else if (char === "[" || char === "{") {
      if (this.#closers.push(char === "[" ? "]" : "}") > this.#maxDepth) {
        throw this.#fault(`nested over the limit of ${this.#maxDepth} levels`, "limit-exceeded");
      }
      this.#expected = char === "[" ? 'a value or "]"' : 'a key in double quotes or "}"';
    } else if (char === '"') {
      this.#token = "string";
    } else if (WORDS[char]) {
      this.#token = "word";
    } else {
      throw this.#unexpected(this.#expected, char);
    }
  }

  #inToken(char: string): boolean {
    switch (this.#token) {
      case "string":
        if (char === '"') return this.#endString();
        if (char === "\\") this.#token = "escape";
        if (char < " " || char === UNDECODABLE) throw this.#unexpected("a closing quote", char);
        return false;
      case "escape":
        if (!'"\\/bfnrtu'.includes(char)) throw this.#unexpected('an escape after "\\"', char);
        this.#token = char === "u" ? "hex" : "string";
        this.#spelling = "";
        return false;
      case "hex":
        if (!/[\da-f]/i.test(char)) throw this.#unexpected("a hexadecimal digit", char);
        if ((this.#spelling += char).length === 4) this.#token = "string";
        return false;
      case "word": {
        const word = WORDS[this.#spelling[0]!]!;
        if (char !== word[this.#spelling.length]) throw this.#unexpected(`the word ${word}`, char);
        return (this.#spelling += char) === word && this.#endValue();
      }
      default:
        this.#spelling += char;
        return false;
    }
  }

  #endString(): boolean {
    if (!this.#expected.startsWith("a key")) return this.#endValue();
    this.#token = "none";
    this.#expected = '":"';
    return false;
  }

  #endNumber(): boolean {
    const spelling = this.#spelling;
    if (spelling.length === 1 ? spelling !== "-" : NUMBER.test(spelling)) return this.#endValue();
    this.#offset -= spelling.length;
    throw this.#fault(`${spelling.slice(0, 20)} is not a JSON number`);
  }

  /** Returns whether the value was an outermost one. */
  #endValue(): boolean {
    const closer = this.#closers.at(-1);
    this.#token = "none";
    if (closer === undefined) this.#expected = "a value";
    else this.#expected = closer === "]" ? '"," or "]"' : '"," or "}"';
    return closer === undefined;
  }

  #column(): number {
    return this.#offset - this.#lineStart + 1;
  }

  #unexpected(expected: string, char: string): FishError {
    if (char === UNDECODABLE) return this.#fault("these bytes are not UTF-8 or UTF-16 text");
    return this.#fault(`expected ${expected}, found ${describe(char)}`);
  }

  #fault(cause: string, code: FishErrorCode = "invalid-json"): FishError {
    return new FishError(code, `line ${this.#line}, column ${this.#column()}: ${cause}`);
  }
}
