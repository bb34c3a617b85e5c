// Users' text stays text, wherever it is written.
import { eastAsianWidth } from "get-east-asian-width";
import { tidy } from "../record.js";

/** One line, with nothing in it that a terminal obeys or that XML forbids. */
function inert(text: string): string {
  return tidy(text).replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}

export function escapeXml(text: string): string {
  return inert(text).replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** JSON that is safe to show in a terminal too. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A line of CSV. An apostrophe, which the readers drop, keeps text from running as a formula. */
export function csvLine(cells: readonly (string | number | boolean | null | undefined)[]): string {
  const written = cells.map((cell) => {
    if (typeof cell !== "string") return String(cell ?? "");
    const text = inert(cell).replace(/^(?='*[=+\-@＝＋－＠])/, "'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${written.join(",")}\n`;
}

let segmenter: Intl.Segmenter | undefined;

function widthOf(grapheme: string): number {
  return /\ufe0f|\p{RI}/u.test(grapheme) ? 2 : eastAsianWidth(grapheme.codePointAt(0)!);
}

/** Inert text cut to at most `columns` terminal columns, and how many it takes. */
export function fit(text: string, columns: number): { text: string; width: number } {
  const whole = inert(text);
  if (whole.length <= columns && /^[ -~]*$/.test(whole))
    return { text: whole, width: whole.length };
  let shortened = { text: "…", width: 1 };
  let width = 0;
  segmenter ??= new Intl.Segmenter();
  for (const { segment, index } of segmenter.segment(whole.slice(0, 16 * columns))) {
    if (width < columns) shortened = { text: `${whole.slice(0, index)}…`, width: width + 1 };
    width += widthOf(segment);
    if (width > columns) return shortened;
  }
  return whole.length > 16 * columns ? shortened : { text: whole, width };
}
