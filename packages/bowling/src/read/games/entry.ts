import { type GameRecord, isAbsence, LEAGUE_FIELDS, nameKey } from "../../record.js";
import type { Rules } from "../../rules.js";
import type { ReadGame } from "../contract/result.js";

/** A score that somebody wrote down, and where. */
export interface Figure {
  readonly value: number;
  readonly at: number;
}

/** A figure for each frame that has one. */
export type FrameFigures = readonly (Figure | undefined)[];

type Details = { -readonly [Key in (typeof DETAILS)[number]]?: GameRecord[Key] };

/** What a file says of a game, besides its balls. Each stage fills in what it finds. */
export interface Entry extends Details {
  at: number;
  /** A place in each row of a game that has several. */
  rows?: readonly number[];
  rules: Rules;
  bowler: string | null;
  date: string | null;
  total?: Figure;
  /** Each list holds running totals or frame scores, or the game's total over and over. */
  byFrame?: readonly FrameFigures[];
}

const LEAGUE_KEYS = Object.keys(LEAGUE_FIELDS) as (keyof typeof LEAGUE_FIELDS)[];
const DETAILS = ["startsSeries" as const, ...LEAGUE_KEYS];

/** Gives a record those of the optional fields that say something. */
export function withDetails(record: ReadGame, details: Details): ReadGame {
  const fields: Partial<Record<keyof Details, unknown>> = record;
  for (const key of DETAILS) if ((details[key] ?? false) !== false) fields[key] = details[key];
  return record;
}

/** A row may be marked in several places. A mark of absence overrules any other. */
export function addStatus(entry: Entry, status: Entry["status"]): void {
  if (status && !isAbsence(entry)) entry.status = status;
}

/** The same for all of a team's rows of one game. After a `nameKey`, it is one bowler's. */
export function nightKey({ date, team }: Entry, game = ""): string {
  return `\n${team ?? ""}\n${date ?? ""}\n${game.replace(/\.0+$/, "")}`;
}

/** Credits a game to the names in each of its frames. With more than one, it is a Baker game. */
export function credit(entry: Entry, frames: readonly (readonly (string | null)[])[]): void {
  const names = frames.flat().filter((name) => name !== null);
  if (names.length === 0) return;
  const isBaker = entry.frameBowlers ?? new Set(names.map(nameKey)).size > 1;
  if (isBaker) entry.frameBowlers = frames.map((frame) => frame.find(Boolean) ?? "");
  else entry.bowler = names[0]!;
}
