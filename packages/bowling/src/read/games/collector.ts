import { BowlingError, quote } from "../../error.js";
import { makeGame } from "../../game.js";
import type { Reading } from "../../marks/frames.js";
import { type Fault, isFault } from "../../marks/mark.js";
import { isAbsence, perfectScore } from "../../record.js";
import { checkLimit, MAX_GAMES, MAX_PROBLEMS } from "../contract/limits.js";
import type { Settings } from "../contract/options.js";
import type { FileReading, ReadGame, ReadTable, ReadWarning } from "../contract/result.js";
import type { Cell } from "../rows/cells.js";
import { weekNumber } from "../rows/dates.js";
import type { Places } from "../rows/source.js";
import { audit } from "./audit.js";
import { type Entry, withDetails } from "./entry.js";
import { type Joint, marksText, type MarksText, WritingHabits } from "./marks-text.js";

/** What can become of a row. Where its games fare differently, the last of these counts. */
const OUTCOMES = ["header", "skipped", "read", "failed"] as const;
/** A total under this, with no balls to bear it out, is more often a slip or a placeholder. */
const LOW_SCORE = 20;

type Placed<T> = (readonly [at: number, value: T])[];

const inOrder = <T>(list: Placed<T>) => list.sort((a, b) => a[0] - b[0]).map((one) => one[1]);
const whose = (bowler: string | null) => (bowler === null ? "" : ` (bowler ${quote(bowler)})`);

/** Gathers the games, errors and skips of one source, and keeps account of every row. */
export class Collector {
  readonly settings: Settings;
  private readonly places: Places;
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

  constructor(places: Places, settings: Settings) {
    this.places = places;
    this.settings = settings;
  }

  /** Adds a game, and compares it with its recorded scores. Or else it adds the game's fault. */
  add(entry: Entry, reading: Reading | Fault): void {
    if (isFault(reading)) {
      this.fail(entry, reading);
      return;
    }
    const game = makeGame(entry.rules, reading.balls);
    const { total, wrong } = audit(entry, reading, game);
    this.keep(entry, game, total);
    if (wrong) this.warn("mismatch", wrong.at, wrong.cause + whose(entry.bowler), wrong.frame);
  }

  /** Adds a game that has only its total, or an absence, which needs none. */
  addTotal(entry: Entry): void {
    const [{ value, at }, most] = [entry.total ?? { value: 0, at: 0 }, perfectScore(entry.rules)];
    if (value < 0 || value > most) {
      const cause = `a game scores from 0 to ${most}, not ${value}`;
      this.fail(entry, { code: "invalid-row", cause, at });
    } else this.keep(entry, null, entry.total?.value);
    if (value < 0 || value >= LOW_SCORE || isAbsence(entry)) return;
    const cause = `a score of ${value} counts as a game; leave it out if none was bowled`;
    this.warn("suspect", at, cause + whose(entry.bowler));
  }

  addMarks(entry: Entry, cells: readonly Cell[], joint: Joint = " "): void {
    const marks = marksText(cells, joint, entry.rules);
    const result = marks.read(this.settings.format);
    if (!isFault(result)) this.habits.add(marks, result);
    if (!isFault(result) || !result.notations) this.add(entry, result);
    else checkLimit(this.ambiguous.push([entry, marks]), MAX_GAMES, "games");
  }

  /** What these marks would be as the entry's game. Nothing is added. */
  read(
    { rules }: Entry,
    cells: readonly Cell[],
    joint: Joint = " ",
    format = this.settings.format,
  ) {
    return marksText(cells, joint, rules).read(format);
  }

  /** A game of several rows has the first one's mark of absence. A later one mustn't go unseen. */
  checkLaterRow(first: Entry, row: Entry): void {
    if (!isAbsence(row) || isAbsence(first)) return;
    this.warn("suspect", row.at, `only part of the game is ${row.status!}, so all of it counts`);
  }

  addTable(at: number, layout: string, columns: ReadTable["columns"] = []): void {
    const { sheet, line } = this.places.placeAt(at);
    this.tables.push({ layout, columns, ...(sheet && { sheet }), ...(line && { line }) });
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
    const row = this.places.rowAt(at);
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
    const games = records.filter((record) => !isAbsence(record));
    return { games, records, errors, warnings, tables: this.tables, skipped, rows };
  }

  private keep(entry: Entry, game: ReadGame["game"], recordedTotal: number | null = null): void {
    const { at, rows = [at], rules, date } = entry;
    // A Baker game is its team's, whatever name it is filed under.
    const bowler = entry.frameBowlers ? null : entry.bowler;
    const line = this.places.placeAt(at).line ?? null;
    const record = { bowler, date, game, recordedTotal, rules: rules.name, line };
    entry.week ??= weekNumber(date);
    if (!game) entry.noTap = rules.noTap;
    checkLimit(this.records.push([at, withDetails(record, entry)]), MAX_GAMES, "games");
    for (const row of rows) this.account("read", row);
  }

  private describe(at: number, cause: string, frame?: number) {
    const { where, ...place } = this.places.placeAt(at);
    const message = `${where}${frame ? `, frame ${frame}` : ""}: ${cause}`;
    return { message, ...place, ...(frame && { frame }) };
  }
}
