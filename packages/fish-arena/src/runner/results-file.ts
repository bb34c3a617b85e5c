// A results file is JSON Lines: the plan, then a record for each task, in any order.
import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync, readSync } from "node:fs";
import { type JsonValue, readJsonValues } from "@x/fish-player-api/wire";
import { FishError } from "@x/fish-tree";
import * as v from "valibot";
import { type Plan, planSchema } from "../games/plan.js";
import { recordSchema, TASK_KINDS, type TaskRecord } from "../games/records.js";
import { isVersion, labelOf } from "../games/versions.js";
import { aboutFile, withFile } from "../system-cause.js";

const NEWEST_VERSION = 2;
const CHUNK_BYTES = 2 ** 16;
/** More than the longest line that we write, which is a plan with the largest board. */
const MAX_LINE_BYTES = 2 ** 20;
const NEWLINE = 10;
const PLAN_STARTS = [1, 2].map((version) => `{"version":${version},"players":[{"name":`);
const RECORD_STARTS = TASK_KINDS.map((kind) => `{"${kind}":`);

type OnRecord = (record: TaskRecord) => void;

function parseLine<T>(schema: v.GenericSchema<T>, { value, line }: JsonValue, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  const cause = field === null ? "" : ` (its "${field}" is missing or wrong)`;
  throw new FishError("invalid-results", `line ${line}: not ${what}${cause}`);
}

function parsePlan(json: JsonValue): Plan {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(NEWEST_VERSION)) }), json.value)) {
    const cause = `is newer than this program, which reads up to version ${NEWEST_VERSION}`;
    throw new FishError("unsupported-version", `version ${json.value.version} ${cause}`);
  }
  return parseLine(planSchema, json, "the first line of a match's results");
}

/** The plan to go on with. It keeps the stored versions of any bots whose files aren't here. */
function continuePlan(stored: Plan, plan: Plan): Plan {
  const refuse = (difference: string) => {
    const held = `holds a ${stored.league ? "league" : "match"} with ${difference}`;
    return new FishError(
      "invalid-results",
      `${held}; repeat its settings, or start anew elsewhere`,
    );
  };
  if (stored.league && plan.league) {
    // A class is too long to list.
    const [had, has] = [stored.players.map(labelOf), plan.players.map(labelOf)];
    const newcomer = has.find((label) => !had.includes(label));
    const leaver = had.find((label) => !has.includes(label));
    if (newcomer ?? leaver) throw refuse(newcomer ? `no ${newcomer}` : `${leaver!} too`);
  }
  const settings: Record<string, (plan: Plan) => unknown> = {
    pairings: ({ league }) => league && (league.gauntlet === null ? "round robin" : league),
    players: ({ players }) => players.map(labelOf),
    seed: ({ seed }) => seed,
    board: ({ board }) => board,
    rules: ({ rules }) => rules ?? "course",
    "time limit": ({ timeLimitMs }) => timeLimitMs,
  };
  for (const [name, of] of Object.entries(settings)) {
    const [was, is] = [stored, plan].map((one) => JSON.stringify(of(one) ?? null));
    if (was !== is) throw refuse(`${name} ${was!.slice(0, 200)}`);
  }
  const players = plan.players.map((own, index) => {
    const earlier = stored.players[index]!;
    if (own.digest === null) return earlier;
    if (isVersion(earlier, own)) return own;
    throw refuse(`another version of ${labelOf(own)}`);
  });
  return { ...plan, players };
}

/** The file to which each game is added as it ends, and from which a match or a league resumes. */
export class ResultsFile {
  readonly #path: string;
  readonly #fd: number;
  /** The length that the file has if nothing else writes to it. */
  #size = 0;
  #hasPlan = false;
  #endsInNewline = true;

  constructor(path: string) {
    this.#path = path;
    this.#fd = withFile(path, () => openSync(path, "a+"), "invalid-results");
  }

  /**
   * Reports the records so far, and returns the plan to go on with, which takes the file's seed
   * unless `hasSeed`. A file that isn't wholly this plan's is refused untouched.
   */
  async resume(plan: Plan, hasSeed: boolean, onRecord: OnRecord): Promise<Plan> {
    try {
      const { size } = fstatSync(this.#fd);
      this.#size = size - this.#tornBytes(size);
      const values = readJsonValues(this.#chunks(this.#size));
      const first = await values.next();
      if (!first.done) {
        const stored = parsePlan(first.value);
        plan = continuePlan(stored, hasSeed ? plan : { ...plan, seed: stored.seed });
        const schema = recordSchema(plan);
        for await (const json of values) onRecord(parseLine(schema, json, "the record of a game"));
        this.#hasPlan = true;
        this.#endsInNewline = this.#read(this.#size - 1, this.#size)[0] === NEWLINE;
      }
      if (this.#size < size) ftruncateSync(this.#fd, this.#size);
      return plan;
    } catch (error) {
      throw aboutFile(this.#path, error, "invalid-results");
    }
  }

  /** The plan goes in with the first record, so a run that fails sooner leaves nothing in the way. */
  append(plan: Plan, records: readonly TaskRecord[]): void {
    if (records.length === 0) return;
    const lines = [...(this.#hasPlan ? [] : [plan]), ...records].map((one) => JSON.stringify(one));
    const bytes = Buffer.from(`${this.#endsInNewline ? "" : "\n"}${lines.join("\n")}\n`);
    const stats = fstatSync(this.#fd);
    if (stats.isFile() && stats.size !== this.#size) {
      throw new FishError("invalid-results", `${this.#path}: another program is writing to it`);
    }
    withFile(this.#path, () => appendFileSync(this.#fd, bytes), "invalid-results");
    this.#size += bytes.length;
    this.#hasPlan = this.#endsInNewline = true;
  }

  close(): void {
    closeSync(this.#fd);
  }

  /** The length of a last line of ours whose writing was cut short, or 0. */
  #tornBytes(size: number): number {
    const tail = this.#read(Math.max(0, size - MAX_LINE_BYTES), size);
    const lastLine = tail.subarray(tail.lastIndexOf(NEWLINE) + 1);
    const text = lastLine.toString();
    const starts = lastLine.length === size ? PLAN_STARTS : RECORD_STARTS;
    if (!starts.some((start) => start.startsWith(text.slice(0, start.length)))) return 0;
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
