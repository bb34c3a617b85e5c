// A player may hand over anything: a cycle, a BigInt, a getter that throws, a huge string.

const MAX_ANSWER_LENGTH = 120;
const MAX_ERROR_LENGTH = 500;

function shorten(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
}

/** Writes little more than `room` characters, which also bounds the depth. */
function spell(value: unknown, room: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, Math.max(0, room)));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);

  const isArray = Array.isArray(value) || ArrayBuffer.isView(value);
  const keys = isArray ? Array.prototype.keys.call(value) : Object.keys(value);
  let text = "";
  for (const key of keys) {
    if (text.length >= room) break;
    if (text !== "") text += ", ";
    if (!isArray) text += `${key}: `;
    text += spell(Reflect.get(value, key), room - text.length - 1);
  }
  if (!isArray) return `{${text}}`;
  return Array.isArray(value) ? `[${text}]` : `${value.constructor.name} [${text}]`;
}

/** Any value as a short line of text. */
export function describeValue(value: unknown): string {
  try {
    return shorten(spell(value, MAX_ANSWER_LENGTH), MAX_ANSWER_LENGTH);
  } catch {
    return "a value that can't be read";
  }
}

/** What can safely be read of a thrown value. */
interface Thrown {
  readonly name?: string;
  readonly code?: unknown;
  readonly message: string;
}

/** Reads errors by their shape, since those of another realm fail `instanceof`. */
export function readThrown(thrown: unknown): Thrown {
  try {
    const { name, code, message } = thrown as Record<string, unknown>;
    if (typeof name === "string" && typeof message === "string") {
      return {
        name: shorten(name, MAX_ANSWER_LENGTH),
        code,
        message: shorten(message, MAX_ERROR_LENGTH),
      };
    }
  } catch {
    // Then it is described like any other value.
  }
  return { message: describeValue(thrown) };
}

/** Spells out control characters, so that a player's text can't drive a terminal or fake a line. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (control) =>
    control === "\n" ? "\\n" : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
