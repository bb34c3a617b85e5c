// From bytes to text.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { BowlingError } from "../error.js";
import type { ReadWarning } from "./result.js";

const NOT_UTF_8: ReadWarning = {
  code: "guessed",
  message:
    "the file isn't UTF-8, and was read as Windows-1252; if the names look wrong, give the encoding option (--encoding)",
};

export function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, i) => bytes[i] === byte);
}

/** A byte-order mark beats `encoding`. With neither, what isn't UTF-8 is Windows-1252. */
export function decode(
  bytes: Uint8Array,
  encoding: string | undefined,
): { text: string; warning?: ReadWarning } {
  if (encoding ?? getBOMEncoding(bytes)) return { text: legacyHookDecode(bytes, encoding) };
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return { text: legacyHookDecode(bytes, "windows-1252"), warning: NOT_UTF_8 };
  }
}

export function refuseBinary(text: string): void {
  const controls = text.slice(0, 1024).match(/(?!\s)\p{Cc}/gu) ?? [];
  if (
    controls.length > 8 ||
    /^\s*(?:%PDF-|\{\\rtf|<(?:!doctype|\?xml|html|table))/i.test(text.slice(0, 100))
  ) {
    const message =
      "the file isn't plain text or a workbook; save it as UTF-8 text, CSV or .xlsx, or give the encoding option (--encoding)";
    throw new BowlingError("invalid-file", message);
  }
}
