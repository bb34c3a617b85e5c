import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { FishError } from "@x/fish-tree";

/** Where a player comes from. It is plain JSON, so that it can be sent to the process that runs it. */
export type PlayerSource = HostedSource | { readonly kind: "exec"; readonly command: string };

export type HostedSource = BuiltIn | { readonly kind: "module"; readonly path: string };

export type BuiltIn =
  | { readonly kind: "random" | "greedy" | "search" }
  | { readonly kind: "minimax"; readonly depth: number };

const MODULE_EXTENSIONS = [".js", ".mjs", ".cjs", ".ts", ".mts"];

export function invalidPlayer(argument: string, cause: string): FishError {
  return new FishError("invalid-player", `${argument}: ${cause}`);
}

export const isModulePath = (argument: string) =>
  !/^(exec|minimax):/.test(argument) && (/[/\\]/.test(argument) || extname(argument) !== "");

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

/** Reads a `<player>` argument. */
export function parsePlayerSource(argument: unknown): PlayerSource {
  if (typeof argument !== "string") throw invalidPlayer("player", "expected a string");
  if (argument === "random" || argument === "greedy" || argument === "search") {
    return { kind: argument };
  }
  if (isModulePath(argument)) return { kind: "module", path: findModule(argument) };
  if (argument.startsWith("exec:")) {
    const command = argument.slice("exec:".length).trim();
    if (command === "") throw invalidPlayer(argument, 'expected a command, as in "exec:./bot"');
    return { kind: "exec", command };
  }
  if (/^minimax(:|$)/.test(argument)) {
    const depth = Number(/^minimax:(\d+)$/.exec(argument)?.[1]);
    if (depth >= 1 && depth <= 64) return { kind: "minimax", depth };
    throw invalidPlayer(argument, "expected a depth of 1 to 64, as in minimax:2");
  }
  const known = "random, greedy, minimax:<depth>, search, exec:<command> or a module's path";
  throw invalidPlayer(argument, `no such player; expected ${known}`);
}
