// Turns the arguments of a league or a worker, folders among them, into a list of bots.
import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, parse, resolve } from "node:path";
import { readJsonValues } from "@x/fish-player-api/wire";
import { FishError } from "@x/fish-tree";
import * as v from "valibot";
import {
  isModulePath,
  MODULE_EXTENSIONS,
  parsePlayerSource,
  PLAIN_PLAYERS,
} from "../isolation/player-source.js";
import { labelPlayers } from "../label-players.js";
import { checkOptions, text } from "../options.js";
import { shellWords } from "../shell-words.js";
import { aboutFile, withFile } from "../system-cause.js";
import type { Launch } from "./versions.js";

/** The results file in a report's folder, which also marks that folder as no bot. */
export const RESULTS_FILE = "results.jsonl";
const MANIFEST = "bot.json";
const MAX_MANIFEST_LENGTH = 2 ** 20;
const MAX_NAME_LENGTH = 100;
const MAIN_NAMES = ["bot", "main", "index"];
const PYTHON = process.platform === "win32" ? "python" : "python3";
/** What a folder of bots may hold that is plainly no bot. */
const IGNORED = /^[._]|^(node_modules|package(-lock)?\.json|tsconfig\.json)$|\.d\.m?ts$/;

/** One bot of a league. It is also what a `bot.json` file holds. */
export interface LeaguePlayer {
  /** What to call it. */
  readonly name?: string;
  /** A shell command that speaks the wire protocol. Give this or `player`. */
  readonly command?: string;
  /** A player, named as for {@link loadPlayer}. A module's path starts from `cwd`. */
  readonly player?: string;
  /** The bot's working directory. Without `command` or `player`, its main file is sought there. */
  readonly cwd?: string;
}

export interface Entry extends Launch {
  readonly name: string;
  /** Why a folder's entry can't be run at all. */
  readonly fault?: string;
}

const LEAGUE_PLAYER = {
  name: v.optional(
    v.pipe(
      text,
      v.trim(),
      v.check((name) => name !== "", "a name"),
    ),
  ),
  command: v.optional(text),
  player: v.optional(text),
  cwd: v.optional(text),
};

export const leaguePlayers = v.array(
  v.lazy((one) => (typeof one === "string" ? text : v.strictObject(LEAGUE_PLAYER, "a player"))),
  "an array of players",
);

const invalid = (message: string) => new FishError("invalid-player", message);
const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();
const from = (folder: string, path: string) => (isAbsolute(path) ? path : join(folder, path));

function listFolder(folder: string): string[] {
  const names = withFile(folder, () => readdirSync(folder), "invalid-player");
  return names.filter((name) => !IGNORED.test(name)).sort();
}

/** How to run a file in its own folder, if it is of a kind that we know. */
function launchOf(path: string): Launch | undefined {
  const { dir, base, ext } = parse(path);
  const cwd = dir || ".";
  if (!existsSync(path) || isFolder(path)) return undefined;
  if (MODULE_EXTENSIONS.includes(ext)) return { argument: path, cwd };
  if (ext.toLowerCase() === ".py") return { argument: `exec:${shellWords(PYTHON, base)}`, cwd };
  const isProgram = ["", ".sh"].includes(ext) && (statSync(path).mode & 0o111) !== 0;
  return isProgram ? { argument: `exec:${shellWords(`./${base}`)}`, cwd } : undefined;
}

function mainOf(folder: string): Launch {
  const files = listFolder(folder).filter((name) => launchOf(join(folder, name)));
  const named = MAIN_NAMES.map((main) =>
    files.filter((name) => parse(name).name.toLowerCase() === main),
  );
  const [main, other] = named.find(({ length }) => length > 0) ?? files;
  if (main !== undefined && other === undefined) return launchOf(join(folder, main))!;
  const found = main === undefined ? "no bot's file" : `both ${main} and ${other!}`;
  throw invalid(`${folder}: found ${found}; give the command in a ${MANIFEST}`);
}

/** `folder` is that of the file which holds the description, if a file does. */
function describedEntry({ name, command, player, cwd }: LeaguePlayer, folder?: string): Entry {
  const home = folder === undefined ? cwd : from(folder, cwd ?? ".");
  if (home !== undefined && !isFolder(home)) throw invalid(`cwd: ${home} is no folder`);
  if (command !== undefined && player !== undefined)
    throw invalid("give command or player, not both");
  const argument = command === undefined ? player : `exec:${command}`;
  if (argument === undefined && home === undefined) throw invalid("give command, player or cwd");
  const title = name ?? (cwd === undefined ? argument : basename(resolve(cwd))) ?? "bot";
  if (argument === undefined) return { name: title, ...mainOf(home!) };
  const isRelative = home !== undefined && isModulePath(argument);
  return { name: title, argument: isRelative ? from(home, argument) : argument, cwd: home };
}

async function manifestEntries(path: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    const chunks = createReadStream(path);
    for await (const { value } of readJsonValues(chunks, { maxLength: MAX_MANIFEST_LENGTH })) {
      for (const one of [value].flat()) {
        const described = checkOptions(LEAGUE_PLAYER, one);
        if (basename(path) === MANIFEST) described.name ??= basename(dirname(resolve(path)));
        entries.push(describedEntry(described, dirname(path)));
      }
    }
    if (entries.length === 0) throw invalid("describes no bot");
    return entries;
  } catch (error) {
    const place = entries.length > 0 ? `${path}, after ${entries.at(-1)!.name}` : path;
    throw aboutFile(place, error, "invalid-player");
  }
}

/** One author's folder. What is wrong with it makes a broken bot, and stops nobody else. */
async function submission(folder: string): Promise<Entry> {
  const [name, manifest] = [basename(folder), join(folder, MANIFEST)];
  try {
    if (!existsSync(manifest)) return { name, ...mainOf(folder) };
    const [entry, other] = await manifestEntries(manifest);
    if (other) throw invalid(`${manifest}: describes more than one bot`);
    parsePlayerSource(entry!.argument);
    return entry!;
  } catch (error) {
    return { name, argument: `${folder}/`, fault: (error as Error).message };
  }
}

async function folderEntries(folder: string, onNotice: (message: string) => void) {
  if (existsSync(join(folder, MANIFEST))) return [await submission(folder)];
  const entries: Entry[] = [];
  const leftOut: string[] = [];
  for (const name of listFolder(folder)) {
    const path = join(folder, name);
    const launch = launchOf(path);
    if (launch) entries.push({ name: parse(name).name, ...launch });
    else if (!isFolder(path)) leftOut.push(name);
    else if (!existsSync(join(path, RESULTS_FILE))) entries.push(await submission(path));
  }
  if (leftOut.length > 0) onNotice(`${folder}: left out, as no bot's file: ${leftOut.join(", ")}`);
  if (entries.length === 0) throw invalid(`${folder}: holds no bot`);
  return entries;
}

async function entriesOf(argument: string, onNotice: (message: string) => void): Promise<Entry[]> {
  const [, name, rest] = /^([^=:/\\]+)=(.+)$/s.exec(argument) ?? [];
  if (name !== undefined && !existsSync(argument)) {
    if (isFolder(rest!)) return [{ ...(await submission(rest!)), name }];
    return (await entriesOf(rest!, onNotice)).map((entry) => ({ ...entry, name }));
  }
  if (isFolder(argument) && !PLAIN_PLAYERS.includes(argument))
    return folderEntries(argument, onNotice);
  if (!isModulePath(argument)) return [{ name: argument, argument }];
  if (extname(argument).toLowerCase() === ".json") return manifestEntries(argument);
  const program = MODULE_EXTENSIONS.includes(extname(argument)) ? undefined : launchOf(argument);
  return [{ name: argument, argument, ...program }];
}

/** Every bot that the arguments name, in their order. Names that are shared get a number. */
export async function readRoster(
  players: readonly (string | LeaguePlayer)[],
  onNotice: (message: string) => void,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const one of players) {
    entries.push(
      ...(typeof one === "string" ? await entriesOf(one, onNotice) : [describedEntry(one)]),
    );
  }
  const shorten = ({ name }: Entry) =>
    name.length > MAX_NAME_LENGTH ? `…${name.slice(-MAX_NAME_LENGTH)}` : name;
  const names = labelPlayers(entries.map(shorten));
  return entries.map((entry, at) => ({ ...entry, name: names[at]! }));
}
