import { BowlingError, quote } from "../../error.js";
import { makeGame } from "../../game.js";
import type { Reading } from "../../marks/frames.js";
import { type Fault, isFault } from "../../marks/mark.js";
import { type GameRecord, isAbsence, nameKey, perfectScore } from "../../record.js";
import type { Rules } from "../../rules.js";
import { checkLimit, MAX_GAMES, MAX_PROBLEMS } from "../contract/limits.js";
import type { Settings } from "../contract/options.js";
import type { FileReading, ReadGame, ReadTable, ReadWarning } from "../contract/result.js";
import { weekNumber } from "../rows/dates.js";
import type { Cell, Source } from "../rows/source.js";
import { audit, type Recorded } from "./audit.js";
import { type Joint, marksText, type MarksText, WritingHabits } from "./marks-text.js";

/** What a file says of a game, besides its balls. */
export interface Entry extends Recorded, Omit<GameRecord, "game" | "recordedTotal" | "rules"> {
  readonly at: number;
  /** A place in each row of a game that has several. */
  readonly rows?: readonly number[];
  readonly rules: Rules;
  readonly bowler: string | null;
  readonly date: string | null;
}

/** What can become of a row. Where its games fare differently, the last of these counts. */
const OUTCOMES = ["header", "skipped", "read", "failed"] as const;
/** A total under this, with no balls to bear it out, is more often a slip or a placeholder. */
const LOW_SCORE = 20;

type Placed<T> = (readonly [at: number, value: T])[];

const inOrder = <T>(list: Placed<T>) => list.sort(([a], [b]) => a - b).map(([, value]) => value);
const whose = (bowler: string | null) => (bowler === null ? "" : ` (bowler ${quote(bowler)})`);

/** An object without the fields that say nothing. */
export function onlyGiven<T extends object>(fields: T): Partial<T> {
  const entries = Object.entries(fields).filter(([, value]) => (value ?? false) !== false);
  return Object.fromEntries(entries) as Partial<T>;
}

function impossibleTotal({ total, rules }: Entry): Fault | undefined {
  const most = perfectScore(rules);
  if (!total || (total.value >= 0 && total.value <= most)) return undefined;
  const cause = `a game scores from 0 to ${most}, not ${total.value}`;
  return { code: "invalid-row", cause, at: total.at };
}

/** The same for all the rows of one bowler's game. */
export function gameKey({ bowler, date, team }: Partial<Entry>, game = ""): string {
  return `${nameKey(bowler)}\n${team ?? ""}\n${date ?? ""}\n${game.replace(/\.0+$/, "")}`;
}

/** Credits a game to the names in each of its frames. With more than one, it is a Baker game. */
export function bowledBy(entry: Entry, frames: readonly (readonly string[])[]): Entry {
  const names = [...new Set(frames.flat())];
  if (names.length === 0) return entry;
  const isBaker = entry.frameBowlers ?? new Set(names.map(nameKey)).size > 1;
  if (!isBaker) return { ...entry, bowler: names[0]! };
  return { ...entry, frameBowlers: frames.map(([name = ""]) => name) };
}

/** One reading from its parts, such as a workbook's sheets. The games follow from the records. */
export function joinReadings(parts: readonly Partial<FileReading>[]): FileReading {
  const records = parts.flatMap((part) => part.records ?? []);
  checkLimit(records.length, MAX_GAMES, "games");
  const rows = { header: 0, read: 0, failed: 0, skipped: 0 };
  for (const part of parts) for (const key of OUTCOMES) rows[key] += part.rows?.[key] ?? 0;
  return {
    games: records.filter((record) => !isAbsence(record)),
    records,
    errors: parts.flatMap((part) => part.errors ?? []),
    warnings: parts.flatMap((part) => part.warnings ?? []),
    tables: parts.flatMap((part) => part.tables ?? []),
    skipped: parts.flatMap((part) => part.skipped ?? []),
    rows,
  };
}

/** Gathers the games, errors and skips of one source, and keeps account of every row. */
export class Collector {
  readonly settings: Settings;
  private readonly source: Source;
  private readonly tables: ReadTable[] = [];
  private readonly records: Placed<ReadGame> = [];
  private readonly errors: Placed<BowlingError> = [];
  private readonly warnings: Placed<ReadWarning> = [];
  private readonly skipped: Placed<FileReading["skipped"][number]> = [];
  /** By the row's number, an index into `OUTCOMES`. */
  private readonly outcomes: number[] = [];
  private readonly habits = new WritingHabits();
  /** Games that read two ways. They wait for what the rest of the file shows. */
  private readonly ambiguous: (readonly [Entry, MarksText])[] = [];

  constructor(source: Source, settings: Settings) {
    this.source = source;
    this.settings = settings;
  }

  /** Adds a game or its fault. With null, the recorded total is all that there is. */
  add(entry: Entry, reading: Reading | Fault | null): void {
    const fault = reading ? isFault(reading) && reading : impossibleTotal(entry);
    if (fault) this.fail(entry, fault);
    else this.addRecord(entry, reading as Reading | null);
  }

  /** What these marks would be as the entry's game. Nothing is added. */
  read({ rules }: Entry, cells: readonly Cell[], joint: Joint = " ") {
    return marksText(cells, joint, rules).read(this.settings.format);
  }

  addMarks(entry: Entry, cells: readonly Cell[], joint: Joint = " "): void {
    const marks = marksText(cells, joint, entry.rules);
    const result = marks.read(this.settings.format);
    if (!isFault(result)) this.habits.add(marks, result);
    if (!isFault(result) || !result.notations) this.add(entry, result);
    else checkLimit(this.ambiguous.push([entry, marks]), MAX_GAMES, "games");
  }

  /** A game of several rows has the first one's mark of absence. A later one mustn't go unseen. */
  checkLaterRow(first: Entry, row: Entry): void {
    if (!isAbsence(row) || isAbsence(first)) return;
    this.warn(
      "suspect",
      row.at,
      `only part of the game is ${row.status!}, so all of it is counted`,
    );
  }

  addTable(at: number, layout: string, columns: ReadTable["columns"] = []): void {
    const { sheet, line } = this.source.placeAt(at);
    this.tables.push({ layout, columns, ...onlyGiven({ sheet, line }) });
  }

  fail({ at, rows = [at], bowler }: Pick<Entry, "at" | "rows" | "bowler">, fault: Fault): void {
    const { message, ...place } = this.describe(fault.at, fault.cause + whose(bowler), fault.frame);
    const error = new BowlingError(fault.code, message, { ...place, reason: fault.reason });
    checkLimit(this.errors.push([fault.at, error]), MAX_PROBLEMS, "bad rows");
    for (const row of rows) this.account("failed", row);
  }

  warn(code: ReadWarning["code"], at: number, cause: string, frame?: number): void {
    const warning = { code, ...this.describe(at, cause, frame) };
    checkLimit(this.warnings.push([at, warning]), MAX_GAMES, "warnings");
  }

  /** Leaves a row out. One that may have held a game deserves a warning. */
  skip(at: number, cause: string, notice: "warn" | "quiet" = "quiet"): void {
    checkLimit(this.skipped.push([at, this.describe(at, cause)]), MAX_GAMES, "skipped rows");
    this.account("skipped", at);
    if (notice === "warn") this.warn("skipped", at, cause);
  }

  account(outcome: (typeof OUTCOMES)[number], at: number): void {
    const row = this.source.rowAt(at);
    this.outcomes[row] = Math.max(this.outcomes[row] ?? 0, OUTCOMES.indexOf(outcome));
  }

  result(): FileReading {
    for (const [entry, marks] of this.ambiguous.splice(0)) {
      this.add(entry, this.habits.settle(marks, entry.total?.value));
    }
    const rows = { header: 0, read: 0, failed: 0, skipped: 0 };
    this.outcomes.forEach((outcome) => rows[OUTCOMES[outcome]!]++);
    const [records, skipped] = [inOrder(this.records), inOrder(this.skipped)];
    const [errors, warnings] = [inOrder(this.errors), inOrder(this.warnings)];
    return joinReadings([{ records, errors, warnings, tables: this.tables, skipped, rows }]);
  }

  private addRecord(entry: Entry, reading: Reading | null): void {
    const { at, rows = [at], rules, total, byFrame, date, bowler: name, ...details } = entry;
    const game = reading && makeGame(rules, reading.balls);
    const audited = game && audit({ total, byFrame, handicap: entry.handicap }, reading, game);
    const recordedTotal = audited?.total ?? total?.value ?? null;
    // A Baker game is its team's, whatever name it is filed under.
    const bowler = entry.frameBowlers ? null : name;
    const line = this.source.placeAt(at).line ?? null;
    const [week, noTap] = [entry.week ?? weekNumber(date), game ? undefined : rules.noTap];
    const given = onlyGiven({ ...details, week, noTap });
    const record = { bowler, date, game, recordedTotal, rules: rules.name, line, ...given };
    checkLimit(this.records.push([at, record]), MAX_GAMES, "games");
    for (const row of rows) this.account("read", row);
    if (!game && total && total.value < LOW_SCORE && !isAbsence(entry)) {
      const cause = `a score of ${total.value} counts as a game; leave it out if none was bowled`;
      this.warn("suspect", total.at, cause + whose(bowler));
    }
    const wrong = audited?.difference;
    if (wrong) this.warn("mismatch", wrong.at, wrong.cause + whose(bowler), wrong.frame);
  }

  private describe(at: number, cause: string, frame?: number) {
    const { where, ...place } = this.source.placeAt(at);
    const message = `${where}${frame ? `, frame ${frame}` : ""}: ${cause}`;
    return { message, ...place, ...(frame && { frame }) };
  }
}
