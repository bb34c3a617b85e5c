import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, join, resolve } from "node:path";
import { FishError } from "@x/fish-tree";
import { type Prefix, starterSource } from "./starter-source.js";

const EXTENSIONS = [".js", ".mjs", ".ts", ".mts"];

/** Looks where `import` does. `require.resolve` would also look in NODE_PATH. */
function isInstalled(name: string, folder: string): boolean {
  if (existsSync(join(folder, "node_modules", name))) return true;
  return dirname(folder) !== folder && isInstalled(name, dirname(folder));
}

function prefixIn(folder: string): Prefix | undefined {
  if (["fish-tree", "fish-player-api"].every((name) => isInstalled(`@x/${name}`, folder))) {
    return "@x/";
  }
  return isInstalled("@x/games", folder) ? "@x/games/" : undefined;
}

/**
 * Writes a small working bot, in JavaScript or TypeScript as the file's extension says. It imports
 * the rules if they are installed there, and otherwise carries its own. No file is overwritten.
 *
 * @throws {@link FishError} if the file exists, or is not a `.js`, `.mjs`, `.ts` or `.mts` file.
 * @example
 * ```ts
 * import { hostGame, writeStarterBot } from "@x/fish-arena/workshop";
 *
 * await writeStarterBot("starter.ts");
 * const { ejections } = await hostGame({ players: ["starter.ts", "random"] });
 * console.log(ejections); // => []
 * ```
 */
export async function writeStarterBot(path: string): Promise<void> {
  const refuse = (cause: string) => new FishError("invalid-option", `${path}: ${cause}`);
  const extension = extname(path);
  if (!EXTENSIONS.includes(extension)) {
    throw refuse(`expected a name that ends in one of ${EXTENSIONS.join(", ")}`);
  }
  const folder = dirname(resolve(path));
  await mkdir(folder, { recursive: true });
  try {
    const source = starterSource(extension.endsWith("ts"), prefixIn(folder));
    await writeFile(path, source, { flag: "wx" });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw exists ? refuse("already exists, and was left as it is") : error;
  }
}
