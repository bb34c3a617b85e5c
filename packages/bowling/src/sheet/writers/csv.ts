import Papa from "papaparse";
import { inert } from "./escape.js";

/** Text that a spreadsheet would run, perhaps behind apostrophes of its own. */
const FORMULA = /^(?='*[=+\-@＝＋－＠])/;

/** Some spreadsheets part cells at a semicolon too. */
const quotes = (cell: unknown) => typeof cell === "string" && cell.includes(";");

/** A line of CSV. An apostrophe, which the readers drop, keeps text from running as a formula. */
export function csvLine(cells: readonly (string | number | boolean | null | undefined)[]): string {
  const safe = cells.map((cell) =>
    typeof cell === "string" ? inert(cell).replace(FORMULA, "'") : cell,
  );
  return `${Papa.unparse([safe], { quotes })}\n`;
}
