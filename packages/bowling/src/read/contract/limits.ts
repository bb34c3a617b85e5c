import { BowlingError } from "../../error.js";

export const MAX_FILE_BYTES = 50_000_000;
export const MAX_LINES = 2_500_000;
export const MAX_COLUMNS = 1_000;
export const MAX_ROW_LENGTH = 1_000_000;
export const MAX_TABLES = 10_000;
export const MAX_GAMES = 1_000_000;
export const MAX_PROBLEMS = 100_000;
export const MAX_UNPACKED_BYTES = 150_000_000;
export const MAX_CELLS = 20_000_000;

export function checkLimit(count: number, limit: number, things: string, place = "the file"): void {
  if (count <= limit) return;
  const message = `${place} is over the limit of ${limit.toLocaleString("en")} ${things}`;
  throw new BowlingError("limit-exceeded", message);
}
