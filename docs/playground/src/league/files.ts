import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { type LeagueRules, parseLeagueRules } from "@x/bowling/league";
import { explainReading, type ReadGame, readGameFile } from "@x/bowling/read";
import * as v from "valibot";
import { explain, readOptions, withoutFlags } from "./options.js";

/** A browser stores about 5 MB for a page, and the files have to outlast a reload. */
const MAX_BYTES = 2_000_000;
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** A file of scores, with its bytes in base64. */
export const SCORE_FILE = v.object({ name: v.string(), data: v.string() });
export type ScoreFile = v.InferOutput<typeof SCORE_FILE>;

export interface Scores {
  readonly records: readonly ReadGame[];
  /** A line for each file. */
  readonly summary: readonly string[];
  /** How many rows could not be read. Their messages come first in `notes`. */
  readonly faults: number;
  readonly notes: readonly string[];
}

export const scoreFile = (name: string, bytes: Uint8Array<ArrayBuffer>): ScoreFile => ({
  name,
  data: toBase64(bytes),
});

async function within<Value>(name: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (cause) {
    throw new Error(`${name}: ${explain(cause)}`, { cause });
  }
}

/** Sorts chosen files into scores and the league's rules, which are the one that ends in .json. */
export async function sortFiles(chosen: readonly File[]) {
  if (chosen.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw new Error("That is over this page's limit of 2 MB. The bowling command reads more.");
  }
  const files: ScoreFile[] = [];
  let rules: LeagueRules | undefined;
  for (const file of chosen) {
    await within(file.name, async () => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (/\.json$/i.test(file.name)) rules = parseLeagueRules(UTF_8.decode(bytes));
      else files.push(scoreFile(file.name, bytes));
    });
  }
  return { files, rules };
}

export async function readScores(files: readonly ScoreFile[]): Promise<Scores> {
  const options = readOptions();
  const readings = await Promise.all(
    files.map(({ name, data }) =>
      within(name, async () => ({ name, ...(await readGameFile(fromBase64(data), options)) })),
    ),
  );
  const notesOf = (kind: "errors" | "warnings") =>
    readings.flatMap((file) =>
      file[kind].map(({ message }) => `${file.name}: ${withoutFlags(message)}`),
    );
  const errors = notesOf("errors");
  return {
    records: readings.flatMap(({ records }) => records),
    summary: readings.map((file) => `${file.name}: ${[...explainReading(file)][0]!}`),
    faults: errors.length,
    notes: [...errors, ...notesOf("warnings")],
  };
}
