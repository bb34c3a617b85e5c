import { BowlingError, quote } from "../error.js";
import { makeGame } from "../game.js";
import type { Reading } from "../marks/frames.js";
import { type Fault, isFault } from "../marks/mark.js";
import type { Rules } from "../rules.js";
import { audit, type Recorded } from "./audit.js";
import { checkLimit, MAX_GAMES, MAX_PROBLEMS } from "./limits.js";
import type { Settings } from "./options.js";
import type { ReadGame, ReadResult, ReadWarning } from "./result.js";
import type { Source } from "./source.js";
import { Witnesses, type Written } from "./written.js";

/** What a file says of a game, besides its balls. */
export interface Entry extends Recorded {
  readonly at: number;
  readonly rules: Rules;
  readonly bowler: string | null;
  readonly date: string | null;
  readonly startsSeries?: boolean;
}

/** A total under this, with no balls to bear it out, is more often a slip or a placeholder. */
const LOW_SCORE = 20;

type Placed<T> = readonly [at: number, value: T];

function inOrder<T>(list: Placed<T>[]): T[] {
  return list.sort(([a], [b]) => a - b).map(([, value]) => value);
}

/** Gathers the games, errors and warnings of one source, in whatever order they turn up. */
export class Findings {
  readonly source: Source;
  readonly settings: Settings;
  private readonly games: Placed<ReadGame>[] = [];
  private readonly errors: Placed<BowlingError>[] = [];
  private readonly warnings: Placed<ReadWarning>[] = [];
  private readonly witnesses = new Witnesses();
  /** Games that read two ways. They wait for what the rest of the file shows. */
  private readonly doubts: (readonly [Entry, Written])[] = [];

  constructor(source: Source, settings: Settings) {
    this.source = source;
    this.settings = settings;
  }

  /** Adds a game or its fault. With null, the recorded total is all that there is. */
  add(entry: Entry, reading: Reading | Fault | null): void {
    if (reading && isFault(reading)) {
      this.fail(reading, entry.bowler);
      return;
    }
    const { at, rules, bowler, date } = entry;
    const game = reading && makeGame(rules, reading.balls);
    const audited = reading && audit(entry, reading, rules);
    const recordedTotal = entry.total?.value ?? audited?.lastRunningTotal ?? null;
    const line = this.source.lineAt(at);
    const record = { bowler, date, game, recordedTotal, rules: rules.name, line };
    const placed = entry.startsSeries ? { ...record, startsSeries: true } : record;
    checkLimit(this.games.push([at, placed]), MAX_GAMES, "games");
    if (!game && entry.total && entry.total.value < LOW_SCORE) {
      const cause = `a score of ${entry.total.value} counts as a game; leave it out if none was bowled`;
      this.warn("suspect", entry.total.at, withBowler(cause, bowler));
    }
    const first = audited?.firstDifference;
    if (first) this.warn("mismatch", first.at, withBowler(first.cause, bowler), first.frame);
  }

  addWritten(entry: Entry, written: Written): void {
    const result = written.read(this.settings.format);
    if (isFault(result) && result.notations) {
      checkLimit(this.doubts.push([entry, written]), MAX_GAMES, "games");
      return;
    }
    if (!isFault(result)) this.witnesses.add(written, result);
    this.add(entry, result);
  }

  fail({ code, cause, at, frame, reason }: Fault, bowler: string | null = null): void {
    const { where, ...place } = this.source.placeAt(at);
    const message = `${inFrame(where, frame)}: ${withBowler(cause, bowler)}`;
    const error = new BowlingError(code, message, { ...place, frame, reason });
    checkLimit(this.errors.push([at, error]), MAX_PROBLEMS, "bad rows");
  }

  warn(code: ReadWarning["code"], at: number, cause: string, frame?: number): void {
    const { where, ...place } = this.source.placeAt(at);
    const message = `${inFrame(where, frame)}: ${cause}`;
    this.warnings.push([at, { code, message, ...place, ...(frame && { frame }) }]);
    checkLimit(this.warnings.length, MAX_GAMES, "warnings");
  }

  result(): ReadResult {
    for (const [entry, written] of this.doubts.splice(0)) {
      this.add(entry, this.witnesses.settle(written, entry.total?.value));
    }
    const { games, errors, warnings } = this;
    return { games: inOrder(games), errors: inOrder(errors), warnings: inOrder(warnings) };
  }
}

function inFrame(where: string, frame: number | undefined): string {
  return frame === undefined ? where : `${where}, frame ${frame}`;
}

function withBowler(cause: string, bowler: string | null): string {
  return bowler === null ? cause : `${cause} (bowler ${quote(bowler)})`;
}
