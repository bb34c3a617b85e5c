// Tells the versions of a bot apart, so that no result mixes two of them.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { isModulePath } from "../isolation/player-source.js";

/** A bot as this machine starts it. */
export interface Launch {
  /** A `<player>` argument. A module's path starts from our own working directory. */
  readonly argument: string;
  readonly cwd?: string;
}

/** A bot as a plan names it. */
export interface Contender {
  /** The `<player>` argument, with a module's path in a standard spelling. */
  readonly name: string;
  readonly cwd?: string;
  /** Of a module's file, or of the programs that a command names. `null` if none is here. */
  readonly digest: string | null;
  /** The digest of the files that those import, if they import any. */
  readonly helpers?: string;
}

/** A command's other words may name files that the bot writes, such as a log. */
const PROGRAM = /\.(py|[cm]?[jt]s|rb|pl|php|lua|rkt|jl|r|sh|jar|java|go|exe|dll|wasm)$/i;
const JS_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?["'](\.\.?(?:\/[^"'\n]*)?)["']/g;
const JS_ENDINGS = ["", ".js", ".mjs", ".cjs", ".ts", ".mts", ".json", "/index.js", "/index.ts"];
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|.*)/gm;

function statOf(path: string) {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Every path that a file's imports could mean. Those that don't exist are dropped later. */
function importsOf(path: string, text: string): string[] {
  if (path.endsWith(".py")) {
    return [...text.matchAll(PYTHON_IMPORT)]
      .flatMap(([, from, names]) =>
        (names!.match(/[\w.]+/g) ?? []).flatMap((name) =>
          from ? [from, `${from}.${name}`] : name,
        ),
      )
      .map((module) => `./${module.replaceAll(".", "/")}`)
      .flatMap((module) => [`${module}.py`, `${module}/__init__.py`]);
  }
  if (!/\.[cm]?[jt]s$/.test(path)) return [];
  return [...text.matchAll(JS_IMPORT)].flatMap(([, name]) => [
    ...JS_ENDINGS.map((ending) => name! + ending),
    name!.replace(/js$/, "ts"),
  ]);
}

const hash = (text: string) =>
  createHash("sha256").update(text, "latin1").digest("hex").slice(0, 16);

/** Versions are checked between games, so a file is read again only once it has changed. */
const known = new Map<string, { stamp: string; digest: string; imports: string[] }>();

function read(path: string) {
  const stats = statOf(path);
  if (!stats) return undefined;
  const stamp = `${stats.size} ${stats.ctimeMs}`;
  try {
    if (known.get(path)?.stamp !== stamp) {
      // A checkout on Windows is the same version.
      const text = readFileSync(path, "latin1").replaceAll("\r", "");
      known.set(path, { stamp, digest: hash(text), imports: importsOf(path, text) });
    }
    return known.get(path);
  } catch {
    return undefined;
  }
}

function mainFiles({ argument, cwd = "." }: Launch): string[] {
  if (isModulePath(argument)) return [resolve(argument)];
  if (!argument.startsWith("exec:")) return [];
  const words = argument.slice("exec:".length).match(/"[^"]*"|'[^']*'|[^\s;&|]+/g) ?? [];
  return (
    words
      .map((word) => word.replace(/^["']|["']$/g, ""))
      // An absolute first word is an interpreter, which may differ from machine to machine.
      .filter((word, at) => PROGRAM.test(word) || (at === 0 && /^[^/].*\//.test(word)))
      .map((word) => resolve(cwd, word))
  );
}

function digestOf(paths: readonly string[]): string | undefined {
  const digests = paths.flatMap((path) => read(path)?.digest ?? []);
  return digests.length > 1 ? hash(digests.join()) : digests[0];
}

const standardPath = (path: string) => posix.normalize(path.replaceAll("\\", "/"));

export function identify(launch: Launch): Contender {
  const { argument, cwd } = launch;
  const main = [...new Set(mainFiles(launch))];
  const files = new Set(main);
  for (const file of files) {
    // Python looks for a module beside the main script, as well as beside the importer.
    const folders = file.endsWith(".py") ? [file, ...main].map(dirname) : [dirname(file)];
    for (const name of read(file)?.imports ?? []) {
      for (const folder of folders) files.add(resolve(folder, name));
    }
  }
  const helpers = digestOf([...files].slice(main.length));
  const path = standardPath(argument);
  return {
    name: isModulePath(argument) ? (isModulePath(path) ? path : `./${path}`) : argument,
    ...(cwd !== undefined && { cwd: standardPath(`${cwd}/`) }),
    digest: digestOf(main) ?? null,
    ...(helpers !== undefined && { helpers }),
  };
}

/** Names a bot, whatever its version. */
export const labelOf = ({ name, cwd }: Contender) => (cwd ? `${name} (in ${cwd})` : name);

/** Whether a bot is the one that is wanted, as far as the latter's version is known. */
export function isVersion(wanted: Contender, found: Contender): boolean {
  return (
    labelOf(wanted) === labelOf(found) &&
    (wanted.digest ?? found.digest) === found.digest &&
    (wanted.helpers ?? found.helpers) === found.helpers
  );
}
