import { invalidOption, isObject } from "../error.js";
import type { Game } from "../game.js";
import { type GameRecord, isAbsence } from "../record.js";

/** What a sheet shows besides the game. */
export interface SheetOptions {
  /** The name above the sheet. */
  readonly bowler?: string | null;
  /** The day or week, shown after the name. */
  readonly date?: string | null;
}

/** The line above a sheet: who and when, and the rules unless they are plain ten-pin. */
export function caption(options: SheetOptions, game?: Game | null): string {
  const given: unknown = options;
  if (!isObject(given)) throw invalidOption("options", "an object", options);
  for (const key of ["bowler", "date"]) {
    if (typeof (given[key] ?? "") !== "string") throw invalidOption(key, "text", given[key]);
  }
  const rules = game?.rules === "ten-pin" ? undefined : game?.rules;
  const noTap = game?.noTap && `${game.noTap}-pin no-tap`;
  return [options.bowler, options.date, rules, noTap].filter(Boolean).join(", ");
}

/** What stands in for the sheet of a record that has no balls. */
export function scoreLine(record: GameRecord): string {
  const { recordedTotal, status } = record;
  return `${recordedTotal ?? "none"} (${isAbsence(record) ? status! : "total only"})`;
}
