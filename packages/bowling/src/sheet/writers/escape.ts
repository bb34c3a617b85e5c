// Users' text stays text, wherever it is written.
import { tidy } from "../../record.js";

/** One line, with nothing in it that a terminal obeys or that XML forbids. */
export function inert(text: string): string {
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
