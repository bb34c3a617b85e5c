// Runs in a bot's process.
import { spawnSync } from "node:child_process";
import { createRequire, register } from "node:module";
import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { PlayerFactory } from "@x/fish-player-api";
import { BOT_HOOKS } from "../entry-points.js";

const MAX_MESSAGE_LENGTH = 1000;
let copies = 0;

/** The first place in a bot's own files that a stack trace names, as " (bot.js:12)". */
function placeIn(trace: string): string {
  const frame = /([^/]+)\?fish-copy=\d+(:\d+)/.exec(trace);
  return frame ? ` (${decodeURIComponent(frame[1]!)}${frame[2]!})` : "";
}

/** What was thrown, with the place in the bot's own files if the stack has one. */
export function describeThrown(thrown: unknown): { name: string; message: string } {
  if (!(thrown instanceof Error)) {
    return { name: "Error", message: inspect(thrown).slice(0, MAX_MESSAGE_LENGTH) };
  }
  const message = thrown.message.replace(/\?fish-copy=\d+/g, "").slice(0, MAX_MESSAGE_LENGTH);
  return { name: thrown.name, message: message + placeIn(String(thrown.stack)) };
}

/** Node tells the place of a syntax error only when the error ends a process. */
function addPlace(error: SyntaxError, url: string): void {
  if (/:\d+\)$/.test(describeThrown(error).message)) return;
  const script = `(await import("node:module")).register(process.argv[1]); import(process.argv[2])`;
  const args = ["--input-type=module", "--eval", script, BOT_HOOKS.href, url];
  const { stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  error.message += placeIn(stderr);
}

function forgetCommonJs(): void {
  const { cache } = createRequire(import.meta.url);
  for (const path of Object.keys(cache)) {
    if (!path.includes(`${sep}node_modules${sep}`)) Reflect.deleteProperty(cache, path);
  }
}

const defaultOf = (module: unknown) => (module as { default?: unknown } | undefined)?.default;

/**
 * Evaluates a new copy of a bot's own files, so that no top-level variable carries over from an
 * earlier game. The packages that they import are loaded once.
 */
export async function importBot(path: string): Promise<PlayerFactory> {
  if (copies++ === 0) register(BOT_HOOKS);
  forgetCommonJs();
  const url = `${pathToFileURL(path).href}?fish-copy=${copies}`;
  let exported: unknown;
  try {
    exported = defaultOf(await import(url));
  } catch (error) {
    if (error instanceof SyntaxError) addPlace(error, url);
    throw error;
  }
  // CommonJS that was compiled from a module has its default export one level down.
  const factory = typeof exported === "function" ? exported : defaultOf(exported);
  if (typeof factory === "function") return factory as PlayerFactory;
  throw new TypeError("its default export must be a function that returns a player");
}
