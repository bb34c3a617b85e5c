// Module hooks for a bot's process. Node keeps each module that it has evaluated, so they mark the
// URLs of a bot's own files with `?fish-copy=`, to give each game its own copies.
import type { InitializeHook, ResolveHook } from "node:module";
import { isFishLibrary } from "../isolation/fish-libraries.js";

/** Holds the number of the copy that is being loaded. */
let copy: Int32Array;

export const initialize: InitializeHook<Int32Array> = (shared) => void (copy = shared);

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
  if (isFishLibrary(specifier)) return resolveLibrary(specifier, context, next);
  const resolved = await next(specifier, context);
  const isFromBot = /\?fish-copy=|\/jiti\/lib\//.test(context.parentURL ?? "");
  const isPath = /^(\.{0,2}\/|file:|#)/.test(specifier);
  const isOwn = /^file:[^?]*$/.test(resolved.url) && !resolved.url.includes("/node_modules/");
  if (!isFromBot || !isPath || !isOwn) return resolved;
  return { ...resolved, url: `${resolved.url}?fish-copy=${Atomics.load(copy, 0)}` };
};
