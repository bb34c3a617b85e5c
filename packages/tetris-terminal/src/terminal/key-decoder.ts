export interface KeyEvent {
  readonly type: "press" | "repeat" | "release";
  /** A lower-case character or a name such as `left`, after `ctrl-` or `alt-` if one is down. */
  readonly key: string;
  /** The character typed, in its own case, or nothing. */
  readonly text: string;
  /** For a key of another script, what a US keyboard has in its place. */
  readonly latinKey?: string;
}

/** A key, the terminal's word that it speaks the kitty keyboard protocol, or a loss of focus. */
export type Input = KeyEvent | { readonly type: "kitty" } | { readonly type: "blur" };

const ESC = "\x1b";
const ESCAPE_KEY: KeyEvent = { type: "press", key: "escape", text: "" };
const MAX_PARAMETERS = 64;
const [SHIFT, ALT, CTRL, SUPER_HYPER_META, CAPS_LOCK] = [1, 2, 4, 56, 64];
const EVENT_TYPES = ["press", "repeat", "release"] as const;
const ARROWS: Record<string, string> = { A: "up", B: "down", C: "right", D: "left" };

const NAMES: Record<number, string> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  // The kitty protocol gives the keypad codes of its own.
  ...Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [57399 + digit, String(digit)])),
  57414: "enter",
  57417: "left",
  57418: "right",
  57419: "up",
  57420: "down",
};

/** The key with a code point, or undefined for one that we have no name for. */
function keyOf(code: number): string | undefined {
  if (code in NAMES) return NAMES[code];
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : "";
  return /^\P{C}$/u.test(character) ? character.toLowerCase() : undefined;
}

function decodeCharacter(character: string): Input | undefined {
  const code = character.codePointAt(0)!;
  const key = keyOf(code);
  if (key !== undefined) return { type: "press", key, text: code in NAMES ? "" : character };
  if (code < 1 || code > 26) return undefined;
  return { type: "press", key: `ctrl-${String.fromCharCode(96 + code)}`, text: "" };
}

const SEQUENCE =
  /^(?<code>\d*)(?::(?<shifted>\d*)(?::(?<base>\d*))?)?(?:;(?<modifiers>\d*)(?::(?<event>\d))?(?:;[\d:]*)?)?$/;

/**
 * Decodes what follows `ESC [` or `ESC O`: `code:shifted:base;modifiers:event`, then a final letter.
 * `base` is the key in the same place on a US keyboard.
 */
function decodeSequence(parameters: string, final: string): Input | undefined {
  if (final === "u" && parameters.startsWith("?")) return { type: "kitty" };
  if (final === "O" && parameters === "") return { type: "blur" };
  const fields = SEQUENCE.exec(parameters)?.groups;
  if (fields === undefined) return undefined;
  const key = final === "u" ? keyOf(Number(fields.code)) : ARROWS[final];
  const type = EVENT_TYPES[Number(fields.event ?? 1) - 1];
  if (key === undefined || type === undefined) return undefined;
  // A key is let go under its own name, whatever went down after it.
  if (type === "release") return { type, key, text: "" };
  const modifiers = (Number(fields.modifiers) || 1) - 1;
  const latinKey = latinKeyOf(key, keyOf(Number(fields.base)));
  if (modifiers & (ALT | SUPER_HYPER_META)) return { type, key: `alt-${key}`, text: "" };
  if (modifiers & CTRL) return { type, key: `ctrl-${latinKey ?? key}`, text: "" };
  if (key.length > 1) return { type, key, text: "" };
  return { type, key, text: textOf(key, modifiers, Number(fields.shifted)), latinKey };
}

/** A Latin layout keeps its own keys: AZERTY's A is in the place of Q, and must not quit. */
function latinKeyOf(key: string, base: string | undefined): string | undefined {
  // Greek and Hebrew have no letter in the place of Q.
  const isOtherScript =
    /[^\p{ASCII}\p{Script=Latin}]/u.test(key) || (base === "q" && ";/".includes(key));
  return isOtherScript ? base : undefined;
}

function textOf(key: string, modifiers: number, shifted: number): string {
  if (modifiers & SHIFT && keyOf(shifted) !== undefined) return String.fromCodePoint(shifted);
  const upper = key.toUpperCase();
  // Unless the terminal says, we can't know what Shift makes of a key that is not a letter.
  if (modifiers & SHIFT && upper === key) return "";
  return modifiers & (SHIFT | CAPS_LOCK) ? upper : key;
}

/**
 * Splits a terminal's input into keys, in both the old encoding and the kitty keyboard protocol.
 * A sequence may be cut anywhere between two chunks. One that means nothing to us is dropped whole.
 */
export class KeyDecoder {
  #state: "text" | "return" | "escape" | "sequence" | "function-key" = "text";
  #parameters = "";

  decode(chunk: string): Input[] {
    const inputs: Input[] = [];
    for (const character of chunk) {
      const input = this.#step(character);
      if (input !== undefined) inputs.push(input);
    }
    return inputs;
  }

  /** Call when input has paused: an ESC that nothing followed was the Escape key. */
  flush(): Input[] {
    if (this.#state !== "escape") return [];
    this.#state = "text";
    return [ESCAPE_KEY];
  }

  #step(character: string): Input | undefined {
    const state = this.#state;
    this.#state = character === ESC ? "escape" : character === "\r" ? "return" : "text";
    if (character === ESC) return state === "escape" ? ESCAPE_KEY : undefined;
    if (character === "\n" && state === "return") return undefined;
    // A control character cuts a sequence short, so that Ctrl-C always gets through.
    if (state === "text" || state === "return" || character < " ")
      return decodeCharacter(character);
    if (state === "function-key") return undefined;
    if (state === "sequence") return this.#continueSequence(character);
    // Any other character after an ESC was typed with Alt.
    if (character === "[" || character === "O") this.#state = "sequence";
    this.#parameters = "";
    return undefined;
  }

  #continueSequence(character: string): Input | undefined {
    const parameters = this.#parameters;
    if (character <= "?") {
      this.#state = "sequence";
      if (parameters.length < MAX_PARAMETERS) this.#parameters += character;
    } else if (character === "[" && parameters === "") {
      // The Linux console sends F1 as ESC [ [ A.
      this.#state = "function-key";
    } else if (parameters.length < MAX_PARAMETERS) {
      return decodeSequence(parameters, character);
    }
    return undefined;
  }
}
