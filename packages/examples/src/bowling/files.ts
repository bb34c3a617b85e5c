import { BowlingError } from "@x/bowling";
import { explainReading, type ReadGame, readGameFile, type ReadOptions } from "@x/bowling/read";
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { createInterface } from "node:readline";
import { InputError, type Io, readInput } from "../io.js";
import type { Context } from "../program.js";

const MAX_BYTES = 50_000_000;

export type FileFlags = ReadOptions & {
  column?: Record<string, string>;
  check?: true;
  explain?: true;
};

/** A path as people type it or drop it on a terminal: maybe quoted, escaped or under `~`. */
function typedPath(line: string): string {
  const typed = line.trim();
  const bare = typed.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/)/, homedir);
  return [typed, bare, bare.replace(/\\(.)/g, "$1")].find(isFile) ?? bare;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

async function askForPath(io: Io): Promise<string> {
  const lines = createInterface({ input: io.stdin, output: io.stderr, prompt: "File of games: " });
  lines.prompt();
  for await (const line of lines) {
    if (line.trim() === "") break;
    lines.close();
    return typedPath(line);
  }
  lines.close();
  throw new InputError("no file given; add --help for examples");
}

/** Piped input is a game, or one line that names a file. */
async function pipedInput(io: Io): Promise<[name: string, bytes: Buffer]> {
  const bytes = await readInput(io, "-", MAX_BYTES);
  const line = bytes.length < 4096 ? bytes.toString().trim() : "";
  const path = /^.+$/.test(line) ? typedPath(line) : "";
  if (!isFile(path) && !/\.(?:txt|csv|tsv|json|xlsx)$/i.test(path))
    return ["standard input", bytes];
  return [path, await readInput(io, path, MAX_BYTES)];
}

async function load(io: Io, given: string | undefined): Promise<[name: string, bytes: Buffer]> {
  if (given === undefined && !io.stdin.isTTY) return pipedInput(io);
  const path = given ?? (await askForPath(io));
  return [path === "-" ? "standard input" : path, await readInput(io, path, MAX_BYTES)];
}

/** Reads every file that it can, and reports what is wrong with each. */
export async function readFiles(paths: readonly string[], flags: FileFlags, context: Context) {
  const files: { name: string; games: readonly ReadGame[]; records: readonly ReadGame[] }[] = [];
  for (const path of paths.length > 0 ? paths : [undefined]) {
    let name, bytes;
    try {
      [name, bytes] = await load(context.io, path);
      const result = await readGameFile(bytes, { ...flags, columns: flags.column });
      files.push({ name, games: result.games, records: result.records });

      for (const { message } of result.errors) context.fail(`${name}: ${message}`);
      for (const { code, message } of result.warnings) {
        if (flags.check && code === "mismatch") context.fail(`${name}: ${message}`);
        else context.warn(`${name}: warning: ${message}`);
      }
      for (const line of explainReading(result)) {
        context.warn(`${name}: ${line}`);
        if (!flags.explain) break;
      }
    } catch (error) {
      if (error instanceof InputError) context.fail(error.message);
      else if (error instanceof BowlingError) context.fail(`${name}: ${error.message}`);
      else throw error;
    }
  }
  return files;
}
