import { TetrisError } from "@x/tetris-engine";

const MAX_LINE_BYTES = 2 ** 20;
const MAX_QUOTED = 40;
const NEWLINE = 10;

/** The start of another program's text, on one line and with nothing that drives a terminal. */
export function quote(text: string, most = MAX_QUOTED): string {
  const start = text.length > most ? `${text.slice(0, most)}...` : text;
  const escape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(start).replace(/[^ -~]/g, escape);
}

/** Splits a stream into numbered lines. Unlike `readline`, it refuses one that never ends. */
async function* readLines(input: AsyncIterable<Buffer | string>) {
  let number = 1;
  let parts: Buffer[] = [];
  let size = 0;
  for await (const data of input) {
    for (let chunk = Buffer.from(data); chunk.length > 0;) {
      const end = chunk.indexOf(NEWLINE);
      const part = end < 0 ? chunk : chunk.subarray(0, end);
      if ((size += part.length) > MAX_LINE_BYTES) {
        const cause = `over the limit of ${MAX_LINE_BYTES} bytes`;
        throw new TetrisError("limit-exceeded", `line ${number}: ${cause}`);
      }
      parts.push(part);
      if (end < 0) break;
      yield { number: number++, text: Buffer.concat(parts).toString() };
      [parts, size, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
  }
  yield { number, text: Buffer.concat(parts).toString() };
}

/** Reads one JSON value a line. Blank lines, carriage returns and byte order marks are skipped. */
export async function* readJsonLines(input: AsyncIterable<Buffer | string>) {
  for await (const { number, text } of readLines(input)) {
    const json = text.trim();
    if (json === "") continue;
    let value: unknown;
    try {
      value = JSON.parse(json);
    } catch {
      const what = json.includes("\0")
        ? "UTF-8 text, got UTF-16 or binary data"
        : `JSON, got ${quote(json)}`;
      throw new TetrisError("invalid-json", `line ${number}: expected ${what}`);
    }
    yield { number, value };
  }
}
