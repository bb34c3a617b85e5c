// Runs in a bot's process.
import { spawnSync } from "node:child_process";
import { createRequire, register } from "node:module";
import { basename, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { PlayerFactory } from "@x/fish-player-api";
import { BOT_HOOKS } from "../entry-points.js";

const MAX_MESSAGE_LENGTH = 1000;
let copies = 0;

/** What was thrown, with the place in the bot's own files if the stack has one. */
export function describeThrown(thrown: unknown): { name: string; message: string } {
  if (!(thrown instanceof Error)) {
    return { name: "Error", message: inspect(thrown).slice(0, MAX_MESSAGE_LENGTH) };
  }
  const frame = /([^/]+)\?fish-copy=\d+(:\d+)/.exec(String(thrown.stack));
  const place = frame ? ` (${decodeURIComponent(frame[1]!)}${frame[2]!})` : "";
  const message = thrown.message.replace(/\?fish-copy=\d+/g, "").slice(0, MAX_MESSAGE_LENGTH);
  return { name: thrown.name, message: message + place };
}

/** Node tells the line of a syntax error only when the error ends a process. */
function addLine(error: SyntaxError, path: string): void {
  const { stderr } = spawnSync(process.execPath, ["--check", path], { encoding: "utf8" });
  const line = /^.*:(\d+)$/m.exec(stderr)?.[1];
  if (line !== undefined) error.message += ` (${basename(path)}:${line})`;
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
  let exported: unknown;
  try {
    exported = defaultOf(await import(`${pathToFileURL(path).href}?fish-copy=${copies}`));
  } catch (error) {
    if (error instanceof SyntaxError && !path.endsWith("ts")) addLine(error, path);
    throw error;
  }
  // CommonJS that was compiled from a module has its default export one level down.
  const factory = typeof exported === "function" ? exported : defaultOf(exported);
  if (typeof factory === "function") return factory as PlayerFactory;
  throw new TypeError("its default export must be a function that returns a player");
}
