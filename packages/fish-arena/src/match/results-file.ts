// A results file is JSON Lines: the match's plan, then a record for each game, in any order.
import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync, readSync } from "node:fs";
import { type JsonValue, readJsonValues } from "@x/fish-player-api/wire";
import { FishError } from "@x/fish-tree";
import * as v from "valibot";
import { systemCause } from "../system-cause.js";
import { type GameRecord, recordSchema } from "../games/game-record.js";
import { isSameContender, type Plan, planSchema } from "../games/plan.js";

const CHUNK_BYTES = 2 ** 16;
const NEWLINE = 10;
const RECORD_START = '{"game":';

/** Gives the match's plan, which takes the file's seed if it has none of its own. */
export type Planner = (storedSeed?: number) => Plan;
type OnRecord = (record: GameRecord) => void;

function parseLine<T>(schema: v.GenericSchema<T>, { value, line }: JsonValue, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  const cause = field === null ? "" : ` (its "${field}" is missing or wrong)`;
  throw new FishError("invalid-results", `line ${line}: not ${what}${cause}`);
}

function parsePlan(json: JsonValue): Plan {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(1)) }), json.value)) {
    const cause = `version ${json.value.version} is newer than this program, which reads version 1`;
    throw new FishError("unsupported-version", cause);
  }
  return parseLine(planSchema, json, "the first line of a match's results");
}

function firstDifference(stored: Plan, plan: Plan): string | undefined {
  const names = ({ players }: Plan) => players.map(({ name }) => name);
  const settings: [string, unknown, unknown][] = [
    ["players", names(stored), names(plan)],
    ["seed", stored.seed, plan.seed],
    ["board", stored.board, plan.board],
    ["time limit", stored.timeLimitMs, plan.timeLimitMs],
  ];
  for (const [setting, was, is] of settings) {
    const text = JSON.stringify(was);
    if (text !== JSON.stringify(is)) return `${setting} ${text.slice(0, 200)}`;
  }
  const edited = plan.players.find((one, index) => !isSameContender(one, stored.players[index]!));
  return edited && `another version of ${edited.name}`;
}

/** Puts the file's name before a fault in its text, or in the system's handling of it. */
function withPath(path: string, error: unknown): unknown {
  if (error instanceof FishError) return new FishError(error.code, `${path}: ${error.message}`);
  const cause = systemCause(error);
  if (cause === undefined) return error;
  return new FishError("invalid-results", `${path}: ${cause}`, { cause: error });
}

function attempt<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw withPath(path, error);
  }
}

/** The file to which a match adds each game as it ends, and from which it resumes. */
export class ResultsFile {
  readonly #path: string;
  readonly #fd: number;
  /** What has to be written before the next record. */
  #preface = "";
  /** The length that the file has if nothing else writes to it. */
  #size = 0;

  constructor(path: string) {
    this.#path = path;
    this.#fd = attempt(path, () => openSync(path, "a+"));
  }

  /**
   * Reports the games played so far, and returns the plan to go on with. A file that isn't wholly
   * this match's is refused untouched.
   */
  async resume(planWithSeed: Planner, onRecord: OnRecord): Promise<Plan> {
    try {
      return await this.#resume(planWithSeed, onRecord);
    } catch (error) {
      throw withPath(this.#path, error);
    }
  }

  append(records: readonly GameRecord[]): void {
    if (records.length === 0) return;
    const lines = records.map((record) => `${JSON.stringify(record)}\n`);
    const bytes = Buffer.from(this.#preface + lines.join(""));
    const stats = fstatSync(this.#fd);
    if (stats.isFile() && stats.size !== this.#size) {
      throw new FishError("invalid-results", `${this.#path}: another program is writing to it`);
    }
    attempt(this.#path, () => appendFileSync(this.#fd, bytes));
    this.#size += bytes.length;
    this.#preface = "";
  }

  close(): void {
    closeSync(this.#fd);
  }

  async #resume(planWithSeed: Planner, onRecord: OnRecord): Promise<Plan> {
    const { size } = fstatSync(this.#fd);
    const end = size - this.#tornBytes(size);
    this.#size = end;
    const values = readJsonValues(this.#chunks(end));
    const first = await values.next();
    if (first.done) {
      const plan = planWithSeed();
      // A match that fails before its first game leaves nothing to be in the way of the next try.
      this.#preface = `${JSON.stringify(plan)}\n`;
      return plan;
    }

    const stored = parsePlan(first.value);
    const plan = planWithSeed(stored.seed);
    const difference = firstDifference(stored, plan);
    if (difference !== undefined) {
      const cause = `holds a match with ${difference}; repeat its settings, or name a new file`;
      throw new FishError("invalid-results", cause);
    }
    const schema = recordSchema(plan.players.length);
    for await (const json of values) onRecord(parseLine(schema, json, "the record of a game"));
    if (end < size) ftruncateSync(this.#fd, end);
    if (this.#read(end - 1, end)[0] !== NEWLINE) this.#preface = "\n";
    return plan;
  }

  /** The length of a last record whose writing was cut short, or 0. */
  #tornBytes(size: number): number {
    const tail = this.#read(Math.max(0, size - CHUNK_BYTES), size);
    const lastLine = tail.subarray(tail.lastIndexOf(NEWLINE) + 1);
    const text = lastLine.toString();
    const isRecord = RECORD_START.startsWith(text.slice(0, RECORD_START.length));
    if (!isRecord || lastLine.length === tail.length) return 0;
    try {
      JSON.parse(text);
      return 0;
    } catch {
      return lastLine.length;
    }
  }

  *#chunks(end: number): Generator<string> {
    // Records are added in UTF-8, so no other encoding will do.
    const decoder = new TextDecoder();
    for (let at = 0; at < end; at += CHUNK_BYTES) {
      yield decoder.decode(this.#read(at, Math.min(end, at + CHUNK_BYTES)), { stream: true });
    }
  }

  #read(from: number, to: number): Buffer {
    const bytes = Buffer.alloc(to - from);
    return to > from ? bytes.subarray(0, readSync(this.#fd, bytes, 0, to - from, from)) : bytes;
  }
}
