import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { TetrisError, type TetrisErrorCode } from "@x/tetris-engine";
import JSON5 from "json5";
import { isUtf8 } from "node:buffer";
import { randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { chmod, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import * as v from "valibot";

/** The most characters that the slower, forgiving parser is given. */
const MAX_EDITED = 1 << 20;
const MAX_MESSAGE = 300;
const UNDECODED = "\ufffd";

/** A kind of JSON file. `parse` is given undefined for a blank one. */
export interface Format<T> {
  readonly maxBytes: number;
  readonly parse: (json: unknown) => T;
}

// Node's errors are told by their fields: under Jest they come from another realm, with another `Error`.
const anError = v.object({ message: v.string(), code: v.optional(v.unknown()) });

/** Why something failed: in the system's own words, if it was a system call. */
export function causeOf(error: unknown): string {
  if (!v.is(anError, error)) return String(error);
  return /^E[A-Z]+: ([^,]+),/.exec(error.message)?.[1] ?? error.message;
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return v.is(anError, error) && codes.includes(String(error.code));
}

/** Whether a file was read, is ours to judge, and makes no sense. */
export function isDamage(error: unknown): boolean {
  return error instanceof TetrisError && !hasCode(error, "unreadable-file", "unsupported-version");
}

async function readBytes(source: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > maxBytes)
      throw new TetrisError("limit-exceeded", `over the limit of ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parseText(text: string): unknown {
  if (text.trim() === "") return undefined;
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.length > MAX_EDITED)
      throw new TetrisError("invalid-json", `not JSON: ${causeOf(error)}`);
  }
  try {
    return JSON5.parse(text.replace(/\r\n?|[\u2028\u2029]/g, "\n"));
  } catch (error) {
    const message = causeOf(error).replace(
      /^JSON5: (.*) at (\d+):(\d+)$/s,
      "line $2, column $3: not JSON: $1",
    );
    throw new TetrisError("invalid-json", message);
  }
}

/** Parses JSON, or JSON5 as a person may have edited it. A blank file gives undefined. */
export function parseJson(bytes: Buffer): unknown {
  // DOS editors end a file with Ctrl-Z.
  const text = legacyHookDecode(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes);
  const json = parseText(text);
  // A byte that can't be decoded does no harm in a comment. In a value, the next save would lose it.
  const isSound = isUtf8(bytes) || getBOMEncoding(bytes)?.startsWith("utf-16");
  const at = isSound ? -1 : text.indexOf(UNDECODED);
  if (at < 0 || !JSON.stringify(json).includes(UNDECODED)) return json;
  const line = text.slice(0, at).split("\n").length;
  throw new TetrisError("unreadable-file", `line ${line}: not UTF-8; save the file as UTF-8`);
}

/** Reads a stream of JSON and hands it to `parse`. Errors start with `name`. */
export async function readJsonFrom<T>(
  source: AsyncIterable<Buffer>,
  name: string,
  { maxBytes, parse }: Format<T>,
): Promise<T> {
  try {
    return parse(parseJson(await readBytes(source, maxBytes)));
  } catch (error) {
    const code = error instanceof TetrisError ? error.code : "unreadable-file";
    throw new TetrisError(code, `${name}: ${causeOf(error)}`, { cause: error });
  }
}

export function readJson<T>(path: string, format: Format<T>): Promise<T> {
  return readJsonFrom(createReadStream(path), path, format);
}

/** A `catch` handler that turns a file that isn't there into undefined. */
export function unlessMissing(error: unknown): undefined {
  if (error instanceof TetrisError && hasCode(error.cause, "ENOENT", "ENOTDIR")) return undefined;
  throw error;
}

/**
 * Replaces a file in one step: a reader, or a crash, finds the old contents or the new.
 * write-file-atomic won't do: it overlooks a short write, and puts the cut file in place.
 */
export async function writeJson(path: string, value: unknown, indent = 0): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const target = await realpath(path).catch(() => path);
  const earlier = await stat(target).catch(() => null);
  const draft = `${target}.${uniqueName()}.tmp`;
  try {
    await writeFile(draft, `${JSON.stringify(value, null, indent)}\n`, { flush: true });
    if (earlier) await chmod(draft, earlier.mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A name that sorts by time, and that two games at once won't share. */
export function uniqueName(): string {
  const time = new Date().toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
  return `${time}-${randomBytes(2).toString("hex")}`;
}

/** Renames a damaged file, and gives its new path. */
export async function setAside(path: string): Promise<string> {
  const newPath = `${path}.damaged-${uniqueName()}`;
  await rename(path, newPath);
  return newPath;
}

export function refuseNewer(json: unknown, version: number): void {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), json)) {
    const message = `version: ${json.version} is newer than this program reads (${version})`;
    throw new TetrisError("unsupported-version", message);
  }
}

/** Valibot would take an array for an object. */
export const notAnArray = v.custom(
  (value) => !Array.isArray(value),
  "expected an object, got an array",
);

function explain({ type, expected, received, path }: v.BaseIssue<unknown>): string {
  if (type === "object" && path !== undefined) return "missing";
  if (type === "picklist") {
    return `expected one of ${expected!.slice(1, -1).replaceAll(" | ", ", ")}, got ${received}`;
  }
  const wanted = { Object: "an object", Array: "an array" }[expected ?? ""] ?? expected;
  return `expected ${wanted ?? "something else"}, got ${received === "undefined" ? "nothing" : received}`;
}

/** Holds `json` to a schema, or names the first place where it differs. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  code: TetrisErrorCode,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true, message: explain });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const place = steps.length === 0 ? "" : `${steps.join("").replace(/^\./, "")}: `;
  throw new TetrisError(code, (place + message).slice(0, MAX_MESSAGE));
}
