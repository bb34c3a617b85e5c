import { TetrisError } from "@x/tetris-engine";

const MAX_LINE_BYTES = 2 ** 20;
const MAX_QUOTED = 40;

/** The start of another program's text, on one line and with nothing that drives a terminal. */
export function quote(text: string, most = MAX_QUOTED): string {
  const start = text.length > most ? `${text.slice(0, most)}...` : text;
  const escape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(start).replace(/[^ -~]/g, escape);
}

function parseLine(number: number, text: string) {
  try {
    return { number, value: JSON.parse(text) as unknown };
  } catch {
    throw new TetrisError("invalid-json", `line ${number}: expected JSON, got ${quote(text)}`);
  }
}

/**
 * Reads one JSON value a line. Unlike `readline`, it refuses a line that never ends. Blank lines
 * are skipped without an `await` for each, so a flood of them leaves timers free to fire.
 */
export async function* readJsonLines(input: AsyncIterable<Buffer | string>) {
  const decoder = new TextDecoder();
  let [number, line, bytes] = [1, "", 0];
  for await (const data of input) {
    const parts = decoder.decode(Buffer.from(data), { stream: true }).split("\n");
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        if (line.trim() !== "") yield parseLine(number, line.trim());
        [number, line, bytes] = [number + 1, "", 0];
      }
      line += part;
      bytes += Buffer.byteLength(part);
      if (bytes > MAX_LINE_BYTES) {
        const cause = `over the limit of ${MAX_LINE_BYTES} bytes`;
        throw new TetrisError("limit-exceeded", `line ${number}: ${cause}`);
      }
    }
  }
  line += decoder.decode();
  if (line.trim() !== "") yield parseLine(number, line.trim());
}
