// Runs in a bot's process.
import { createRequire, register } from "node:module";
import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { PlayerFactory } from "@x/fish-player-api";
import type { Jiti } from "jiti";
import { BOT_HOOKS } from "../entry-points.js";

const MAX_MESSAGE_LENGTH = 1000;
/** A frame in a bot's own file: one with the hooks' mark, or else a plain path, as jiti gives. */
const OWN_FRAME =
  /([^/\n]+)\?fish-copy=\d+(:\d+)|[ (](?:\/|\w:[/\\])(?!.*node_modules)(?:.*[/\\])?(.+?)(:\d+):\d+/;

const copy = new Int32Array(new SharedArrayBuffer(4));
let loader: Jiti | undefined;

/** What was thrown, with the place in the bot's own files, as "(bot.js:12)", if it has one. */
export function describeThrown(thrown: unknown): { name: string; message: string } {
  if (!(thrown instanceof Error)) {
    return { name: "Error", message: inspect(thrown).slice(0, MAX_MESSAGE_LENGTH) };
  }
  const [, url, urlLine, file, line] = OWN_FRAME.exec(String(thrown.stack)) ?? [];
  const place = url ? decodeURIComponent(url) + urlLine! : file && file + line!;
  // The loader ends a message with paths, of which the place says enough.
  const message = thrown.message.replace(
    /\s*\n(Require stack:[^]*| .*:\d+:\d+$)|\?fish-copy=\d+/g,
    "",
  );
  const suffix = place ? ` (${place})` : "";
  return { name: thrown.name, message: message.slice(0, MAX_MESSAGE_LENGTH) + suffix };
}

function forgetOwnFiles(): void {
  if (Atomics.add(copy, 0, 1) === 0) register(BOT_HOOKS, { data: copy });
  const { cache } = createRequire(import.meta.url);
  for (const path of Object.keys(cache)) {
    if (!path.replaceAll(sep, "/").includes("/node_modules/")) Reflect.deleteProperty(cache, path);
  }
}

async function importFile(path: string): Promise<unknown> {
  const url = pathToFileURL(path).href;
  if (!loader && !path.endsWith("ts")) {
    try {
      return await import(`${url}?fish-copy=${copy[0]!}`);
    } catch {
      // The compiler either loads it, or says where the fault is.
    }
  }
  loader ??= (await import("./compiling-loader.js")).compilingLoader(path);
  return loader.import(url);
}

const defaultOf = (module: unknown) => (module as { default?: unknown } | undefined)?.default;

/**
 * Evaluates a new copy of a bot's own files, so that no top-level variable carries over from an
 * earlier game. The packages that they import are loaded once.
 */
export async function importBot(path: string): Promise<PlayerFactory> {
  forgetOwnFiles();
  const module = await importFile(path);
  // CommonJS has its export a level up, or a level down if it was compiled from a module.
  const candidates = [module, defaultOf(module), defaultOf(defaultOf(module))];
  const factory = candidates.find((candidate) => typeof candidate === "function");
  if (factory) return factory as PlayerFactory;
  throw new TypeError("its default export must be a function that returns a player");
}
