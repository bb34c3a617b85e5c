// Module hooks for a bot's process. They compile TypeScript, and pass the `?fish-copy=` mark of a
// bot's module on to the files that it imports by path, so that each game gets its own copies.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { LoadHook, ResolveHook } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

const MODULE_SYNTAX = /^(export\s|import\s+[^\s(])/m;

const sources = new Map<string, string>();

/** TypeScript lets `./rules.js` and `./rules` name `rules.ts`. */
function findFile(url: URL): URL {
  const { href } = url;
  const candidates = /\.\w+$/.test(href)
    ? [href, href.replace(/js$/, "ts")]
    : [`${href}.ts`, `${href}.js`, `${href}/index.ts`, href];
  return new URL(candidates.find((candidate) => existsSync(new URL(candidate))) ?? href);
}

/** A bot with no Fish libraries of its own, such as one file in a class's folder, borrows ours. */
const resolveLibrary: ResolveHook = async (specifier, context, next) => {
  const ours = { ...context, parentURL: import.meta.url };
  const attempt = async (name: string, from: typeof context) => next(name, from);
  return attempt(specifier, context).catch((error: unknown) =>
    attempt(specifier, ours)
      // An install from git has every library in one package.
      .catch(() => attempt(specifier.replace("@x/", "@x/games/"), ours))
      .catch(() => Promise.reject(error as Error)),
  );
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (/^@x\/fish-(tree|player-api)(\/|$)/.test(specifier)) {
    return resolveLibrary(specifier, context, next);
  }
  const mark = /\?fish-copy=\d+$/.exec(context.parentURL ?? "")?.[0];
  if (mark === undefined || !/^(\.{0,2}\/|file:|#)/.test(specifier))
    return next(specifier, context);
  const target = specifier.startsWith("#")
    ? specifier
    : findFile(new URL(specifier, context.parentURL)).href;
  const resolved = await next(target, context);
  const isOwn = resolved.url.startsWith("file:") && !resolved.url.includes("?");
  return isOwn ? { ...resolved, url: resolved.url + mark } : resolved;
};

async function compile(source: string, path: string): Promise<string> {
  const { transform } = await import("sucrase");
  try {
    // Sucrase keeps every line where it was, so stack traces need no source map.
    return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    const message = (error as Error).message.replace(/\((\d+):\d+\)$/, `(${basename(path)}:$1)`);
    throw new SyntaxError(message, { cause: error });
  }
}

/** A file's text as a module, or `undefined` if it is for Node to judge. */
async function readModule(path: string): Promise<string | undefined> {
  const bytes = await readFile(path);
  // Windows PowerShell writes UTF-16.
  const source = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  if (path.endsWith("ts")) return compile(source, path);
  // `npm init` writes "type": "commonjs", under which Node would refuse a plain `export default`.
  return path.endsWith(".mjs") || MODULE_SYNTAX.test(source) ? source : undefined;
}

export const load: LoadHook = async (url, context, next) => {
  if (!/^file:[^?]*\.m?(ts(\?|$)|js\?fish-copy=)/.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const source = sources.get(path) ?? (await readModule(path));
  if (source === undefined) return next(url, context);
  sources.set(path, source);
  return { format: "module", source, shortCircuit: true };
};
