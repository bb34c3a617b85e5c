import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { FishError } from "@x/fish-tree";

/** Where a player comes from. It is plain JSON, so that it can be sent to the process that runs it. */
export type PlayerSource = HostedSource | { readonly kind: "exec"; readonly command: string };

export type HostedSource = BuiltIn | { readonly kind: "module"; readonly path: string };

export type BuiltIn =
  | { readonly kind: "random" | "greedy" }
  | { readonly kind: "search"; readonly thinkMs?: number }
  | { readonly kind: "level"; readonly level: number }
  | { readonly kind: "minimax"; readonly depth: number };

export const PLAIN_PLAYERS = ["random", "greedy", "search"];
export const MODULE_EXTENSIONS = [".js", ".mjs", ".cjs", ".ts", ".mts"];

export function invalidPlayer(argument: string, cause: string): FishError {
  return new FishError("invalid-player", `${argument}: ${cause}`);
}

export const isModulePath = (argument: string) =>
  !/^(exec|minimax|search|level):/.test(argument) &&
  (/[/\\]/.test(argument) || extname(argument) !== "");

function findModule(argument: string): string {
  const path = resolve(argument);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw invalidPlayer(argument, "no such file");
  if (!stats.isFile()) throw invalidPlayer(argument, "not a file; name the bot's module itself");
  if (!MODULE_EXTENSIONS.includes(extname(path))) {
    const cause = `not a ${MODULE_EXTENSIONS.join(", ")} module; run other programs as exec:<command>`;
    throw invalidPlayer(argument, cause);
  }
  return path;
}

/** The number in an argument such as `minimax:2`. */
function numberIn(argument: string, what: string, max: number, example: string): number {
  const number = Number(/^\w+:(\d+)$/.exec(argument)?.[1]);
  if (number >= 1 && number <= max) return number;
  throw invalidPlayer(argument, `expected ${what} of 1 to ${max}, as in ${example}`);
}

/** Reads a `<player>` argument. */
export function parsePlayerSource(argument: unknown): PlayerSource {
  if (typeof argument !== "string") throw invalidPlayer("player", "expected a string");
  if (PLAIN_PLAYERS.includes(argument)) return { kind: argument } as BuiltIn;
  if (isModulePath(argument)) return { kind: "module", path: findModule(argument) };
  if (argument.startsWith("exec:")) {
    const command = argument.slice("exec:".length).trim();
    if (command === "") throw invalidPlayer(argument, 'expected a command, as in "exec:./bot"');
    return { kind: "exec", command };
  }
  const [kind] = argument.split(":");
  if (kind === "minimax") return { kind, depth: numberIn(argument, "a depth", 64, "minimax:2") };
  if (kind === "level") return { kind, level: numberIn(argument, "a level", 5, "level:3") };
  if (kind === "search") {
    return { kind, thinkMs: numberIn(argument, "a time in milliseconds", 3_600_000, "search:50") };
  }
  const known =
    "random, greedy, minimax:<depth>, search, search:<ms>, level:<1-5>, exec:<command> or a module's path";
  throw invalidPlayer(argument, `no such player; expected ${known}`);
}
