// From bytes to text.
import { BowlingError } from "../error.js";
import type { ReadWarning } from "./result.js";

/** Bytes 0x80 to 0x9f of Windows-1252. Some releases of Node decode them as Latin-1's controls. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, i) => bytes[i] === byte);
}

function markedEncoding(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xef, 0xbb, 0xbf)) return "utf-8";
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  return startsWith(bytes, 0xfe, 0xff) ? "utf-16be" : undefined;
}

/** Digits and separators have a zero byte in UTF-16, always on the same side. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 1024);
  const zerosAt = (side: number) => start.filter((byte, i) => byte === 0 && i % 2 === side).length;
  if (zerosAt(1) > start.length / 4) return "utf-16le";
  return zerosAt(0) > start.length / 4 ? "utf-16be" : undefined;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  const text = decoder.decode(bytes);
  if (decoder.encoding !== "windows-1252") return text;
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]!);
}

export function decode(
  bytes: Uint8Array,
  encoding: string | undefined,
): { text: string; warning?: ReadWarning } {
  const known = markedEncoding(bytes) ?? encoding ?? unmarkedUtf16(bytes);
  if (known) return { text: decodeAs(known, bytes) };
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    const text = decodeAs("windows-1252", bytes);
    // Western words seldom have three accents in a row, or a symbol inside. Misread ones do.
    if (!/[À-ÿ]{3}|[À-ÿ][¡-¿ƒ†‡ˆ‰˜]|[\x80-\x9fƒ]/.test(text)) return { text };
    const message =
      "the file isn't UTF-8, and was read as Windows-1252; if the names look wrong, give the encoding option (--encoding)";
    return { text, warning: { code: "guessed", message } };
  }
}

export function refuseBinary(text: string): void {
  const controls = text.slice(0, 1024).match(/(?!\s)\p{Cc}/gu) ?? [];
  if (
    controls.length > 8 ||
    /^\s*(?:%PDF-|\{\\rtf|<(?:!doctype|\?xml|html|table))/i.test(text.slice(0, 100))
  ) {
    const message = "the file isn't plain text or a workbook; save it as UTF-8 text, CSV or .xlsx";
    throw new BowlingError("invalid-file", message);
  }
}
