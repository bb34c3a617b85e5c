/**
 * Makes stored text safe for a grid: whatever could drive the terminal, or is not sure to be one
 * column wide, becomes a question mark. Latin, Greek and Cyrillic letters are kept.
 */
export function narrow(text: string): string {
  return text.normalize().replace(/[^ -\u052f\u1e00-\u1eff]|[\p{C}\p{M}]/gu, "?");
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
export function harmless(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?");
}
