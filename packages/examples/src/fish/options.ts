import { randomInt } from "node:crypto";
import type { BoardChoice } from "@x/fish-arena";
import { DEFAULT_TIME_LIMIT_MS } from "@x/fish-player-api";
import { FishError, parseBoard, RULE_NAMES } from "@x/fish-tree";
import { Option } from "commander";
import { InputError, type Io, readInput } from "../io.js";
import { integer } from "../program.js";

const MAX_FILE_BYTES = 64 * 2 ** 20;

export const PLAYER_HELP =
  "random, greedy, minimax:<depth>, search, search:<ms>, level:<1-5>, exec:<command>, or a .js or .ts file";

export const timeLimitOption = () =>
  new Option("--time-limit <ms>", "the time for each call to a player")
    .argParser(integer(1, 86_400_000))
    .default(DEFAULT_TIME_LIMIT_MS);

export const seedOption = () =>
  new Option("--seed <n>", "fixes the boards and the players' chance")
    .argParser(integer(0, 2 ** 32 - 1))
    .default(randomInt(2 ** 32), "random");

export const memoryOption = () =>
  new Option("--memory <MiB>", "the memory for each bot (default: 1024)").argParser(
    integer(128, 65_536),
  );

export const rulesOption = () =>
  new Option("--rules <name>", "the rule set").choices(RULE_NAMES).default(RULE_NAMES[0]);

export const boardOption = () =>
  new Option(
    "--board <board>",
    "standard, 8x6 (random fish), 8x6:2 (2 fish a tile), or a .json file",
  ).default("standard");

/** Parses the one JSON value in a file, and puts the file's name on any fault. */
export async function readJson<T>(io: Io, path: string, parse: (json: unknown) => T): Promise<T> {
  const { readJsonValues } = await import("@x/fish-player-api/wire");
  const bytes = await readInput(io, path, MAX_FILE_BYTES);
  const values: unknown[] = [];
  try {
    for await (const { value } of readJsonValues([bytes], { maxLength: MAX_FILE_BYTES })) {
      if (values.push(value) > 1) throw new FishError("invalid-json", "more than one JSON value");
    }
    if (values.length === 0) throw new FishError("invalid-json", "empty");
    return parse(values[0]);
  } catch (error) {
    if (!(error instanceof FishError)) throw error;
    throw new InputError(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
}

export async function readBoardChoice(io: Io, text: string): Promise<BoardChoice> {
  return /^-$|[./\\]/.test(text) ? readJson(io, text, parseBoard) : text;
}
