import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from "@streamparser/json";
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

type Place = Omit<JsonValue, "value">;

const BYTE_ORDER_MARK = "\ufeff";
/** Spares the tokenizer from encoding each character anew. */
const ASCII = Array.from({ length: 128 }, (_, code) => Uint8Array.of(code));

const isSpace = (char: string) => char === " " || char === "\n" || char === "\r" || char === "\t";

function describe(char: string): string {
  if (char === "\n" || char === "\r") return "end of line";
  if (char >= " " && char <= "~") return JSON.stringify(char);
  return `U+${char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

function fault({ line, column }: Place, cause: string, code: FishErrorCode = "invalid-json") {
  return new FishError(code, `line ${line}, column ${column}: ${cause}`);
}

/**
 * Adds limits, lines and columns to `@streamparser/json`, which has none. It is fed one character
 * at a time, so that a fault has the same place however the text was cut.
 */
export class JsonScanner {
  readonly #tokenizer = new Tokenizer({ separator: "" });
  readonly #parser = new TokenParser({ separator: "", paths: ["$"] });
  readonly #maxLength: number;
  readonly #maxDepth: number;
  readonly #found: JsonValue[] = [];

  #char = "";
  #line = 1;
  #column = 1;
  /** Characters since the end of the last value. */
  #length = 0;
  #depth = 0;
  #tokenStart: Place | undefined;
  #spelling = "";
  #valueStart: Place | undefined;

  constructor(maxLength: number, maxDepth: number) {
    this.#maxLength = maxLength;
    this.#maxDepth = maxDepth;
    this.#tokenizer.onToken = (token) => this.#takeToken(token);
    this.#parser.onValue = ({ value }) => {
      this.#found.push({ value, ...this.#valueStart! });
      this.#valueStart = undefined;
      this.#length = 0;
    };
  }

  /** Yields the values that end in this piece of text. */
  *push(text: string): Generator<JsonValue> {
    for (const char of text) {
      try {
        this.#takeChar(char);
      } finally {
        // The character that ends a number can itself be a fault, which comes after that number.
        if (this.#found.length > 0) yield* this.#found.splice(0);
      }
    }
  }

  /** Yields a last number, which only the end of the text can finish. */
  *end(): Generator<JsonValue> {
    this.#char = " ";
    try {
      this.#tokenizer.end();
    } catch (error) {
      if (error instanceof FishError) throw error;
    }
    yield* this.#found;
    const start = this.#valueStart ?? this.#tokenStart;
    if (!start) return;
    const cause = `the text ends inside the value from line ${start.line}, column ${start.column}`;
    throw this.faultHere(cause);
  }

  /** The error for a fault just after the text so far. */
  faultHere(cause: string): FishError {
    return fault(this.#here(), cause);
  }

  #takeChar(char: string): void {
    const previous = this.#char;
    this.#char = char;
    if (++this.#length > this.#maxLength) {
      const cause = `a value is over the limit of ${this.#maxLength} characters`;
      throw fault(this.#here(), cause, "limit-exceeded");
    }
    // Files that were joined end to end each bring their own mark.
    if (char === BYTE_ORDER_MARK && !this.#valueStart && !this.#tokenStart) return;
    if (!isSpace(char)) this.#tokenStart ??= this.#here();
    if (this.#tokenStart) this.#spelling += char;
    try {
      this.#tokenizer.write(ASCII[char.charCodeAt(0)] ?? char);
    } catch (error) {
      throw error instanceof FishError ? error : this.faultHere(`unexpected ${describe(char)}`);
    }
    if (char === "\r" || (char === "\n" && previous !== "\r")) this.#line++;
    this.#column = char === "\r" || char === "\n" ? 1 : this.#column + 1;
  }

  #takeToken({ token, value: read }: ParsedTokenInfo): void {
    // The tokenizer would drop U+FEFF from a string.
    const value = token === TokenType.STRING ? (JSON.parse(this.#spelling) as string) : read;
    const place = this.#tokenStart!;
    // A number ends at the character after it, which may begin the next token.
    const hasNext = token === TokenType.NUMBER && !isSpace(this.#char);
    this.#tokenStart = hasNext ? this.#here() : undefined;
    this.#spelling = hasNext ? this.#char : "";
    this.#valueStart ??= place;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.#depth--;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.#depth++;
    if (this.#depth > this.#maxDepth) {
      throw fault(place, `nested over the limit of ${this.#maxDepth} levels`, "limit-exceeded");
    }
    try {
      this.#parser.write({ token, value });
    } catch {
      throw fault(place, `unexpected ${JSON.stringify(value).slice(0, 40)}`);
    }
  }

  #here(): Place {
    return { line: this.#line, column: this.#column };
  }
}
