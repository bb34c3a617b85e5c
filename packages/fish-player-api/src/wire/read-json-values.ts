import { FishError } from "@x/fish-tree";
import { type Chunks, decodeText } from "./decode-text.js";
import { JsonSplitter, type JsonValue } from "./json-splitter.js";

/** The most that {@link readJsonValues} accepts of one value. The stream itself may be endless. */
export interface JsonLimits {
  /** Its characters, with the white space before it. 2²⁵ by default. */
  readonly maxLength?: number;
  /** Its levels of arrays and objects. 64 by default. */
  readonly maxDepth?: number;
}

/**
 * Reads JSON values that follow one another, with or without white space between them, however the
 * input is cut into chunks. Bytes are UTF-8, or UTF-16 with a byte order mark.
 *
 * Each value is yielded as soon as its last character arrives, and input is read only on demand.
 *
 * @throws {@link FishError} that names the line and column, after the values before the fault. Its code
 * is `invalid-json` or `limit-exceeded`.
 *
 * @example
 * ```ts
 * import { readJsonValues } from "@x/fish-player-api/wire";
 *
 * const values = [];
 * for await (const { value } of readJsonValues(['"void"[0,', "1] 7"])) values.push(value);
 * console.log(JSON.stringify(values)); // => ["void",[0,1],7]
 * ```
 */
export async function* readJsonValues(
  chunks: Chunks,
  limits: JsonLimits = {},
): AsyncGenerator<JsonValue, void, undefined> {
  const { maxLength = 2 ** 25, maxDepth = 64 } = limits;
  for (const [name, limit] of Object.entries({ maxLength, maxDepth })) {
    if (!Number.isInteger(limit) || limit < 1) {
      throw new FishError("invalid-option", `${name}: must be a whole number, 1 or more`);
    }
  }
  const splitter = new JsonSplitter(maxLength, maxDepth);
  for await (const text of decodeText(chunks)) yield* splitter.push(text);
  yield* splitter.end();
}
