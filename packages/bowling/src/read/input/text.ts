// From bytes to plain text.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { BowlingError } from "../../error.js";
import type { ReadWarning } from "../contract/result.js";

const NOT_UTF_8 =
  "the file isn't UTF-8, and was read as Windows-1252; if the names look wrong, give the encoding option (--encoding)";
/** Colours that were copied from a terminal, and the byte that ends a DOS file. */
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;]{0,20}m|\x1a$/g;
/** How PDF, RTF, XML and HTML start, and a list of keys in YAML. */
const OTHER_FORMAT = /^\s*(?:%PDF-|\{\\rtf|<[!?a-z])|(?:^---|:) *\n *- \w+:|^- \w+: .*\n +\w+:/i;

/** A byte-order mark beats `encoding`. With neither, what isn't UTF-8 is Windows-1252. */
export function decode(bytes: Uint8Array, encoding?: string): [text: string, ...ReadWarning[]] {
  if (encoding ?? getBOMEncoding(bytes)) return [legacyHookDecode(bytes, encoding)];
  try {
    return [new TextDecoder("utf-8", { fatal: true }).decode(bytes)];
  } catch {
    return [legacyHookDecode(bytes, "windows-1252"), { code: "guessed", message: NOT_UTF_8 }];
  }
}

/** The text with plain line ends and no terminal codes. Every character keeps its offset. */
export function cleanText(saved: string): string {
  const text = saved
    .replace(/^\ufeff/, "")
    .replace(TERMINAL_CODES, (code) => " ".repeat(code.length))
    .replaceAll("\r\n", " \n")
    .replaceAll("\r", "\n");
  const start = text.slice(0, 1024);
  if ((start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0) <= 8 && !OTHER_FORMAT.test(start)) return text;
  const message =
    "the file isn't in a form that can be read: marks in plain text, CSV, JSON or .xlsx; save it as one of those, or give its encoding (--encoding)";
  throw new BowlingError("invalid-file", message);
}
