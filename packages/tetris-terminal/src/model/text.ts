import stringWidth from "string-width";

/**
 * Makes stored text safe for a grid: whatever could drive the terminal, or would not fill exactly
 * one cell, becomes a question mark.
 */
export function singleWidth(text: string): string {
  return printable(text.normalize()).replace(/[^ -~]/gu, (character) =>
    character.length === 1 && stringWidth(character) === 1 && /\P{M}/u.test(character)
      ? character
      : "?",
  );
}

export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

/** A time as `m:ss`, with that many decimals, rounded down. */
export function clock(ms: number, decimals: 0 | 1 | 2): string {
  const minutes = Math.floor(ms / 60_000);
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  const fraction = String(Math.floor(ms) % 1000).padStart(3, "0");
  return `${minutes}:${seconds}${decimals > 0 ? "." : ""}${fraction.slice(0, decimals)}`;
}

/** Makes stored text safe for a line of output: whatever could drive the terminal is replaced. */
export function printable(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?");
}
