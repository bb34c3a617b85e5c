import { FishError } from "@x/fish-tree";

/** The longest delay that a timer can take. */
export const MAX_DELAY_MS = 2 ** 31 - 1;

/** Refuses a misspelt option, which would otherwise pass for one that was left out. */
export function checkNames<T extends object>(options: T, known: readonly (keyof T)[]): void {
  if (Object(options) !== options) throw new FishError("invalid-option", "options: not an object");
  const unknown = Object.keys(options).find((name) => !known.includes(name as keyof T));
  if (unknown !== undefined) throw new FishError("invalid-option", `${unknown}: unknown option`);
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  const cause = `expected a whole number from ${min} to ${max}, got ${String(value)}`;
  throw new FishError("invalid-option", `${name}: ${cause}`);
}

export function checkTimeLimit(value: unknown): number {
  if (typeof value === "number" && value > 0) return value;
  const cause = `expected a number above 0, got ${String(value)}`;
  throw new FishError("invalid-option", `timeLimitMs: ${cause}`);
}

export function checkPlayers(value: unknown): readonly string[] {
  if (Array.isArray(value) && value.every((name) => typeof name === "string")) return value;
  throw new FishError("invalid-option", 'players: expected an array of names, such as "greedy"');
}
