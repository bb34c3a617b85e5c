import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The names in a folder, sorted; none if it doesn't exist. */
export const listFolder = (folder) => (existsSync(folder) ? readdirSync(folder).sort() : []);

/**
 * A package's entry points follow from its layout. Each map takes a name in `dist/` to a source
 * file: `modules` are its exports, and `programs` are its bins and worker files.
 */
export function describePackage(folder) {
  const manifest = readManifest(folder);
  const modules = Object.keys(manifest.exports ?? {}).map((subpath) => [
    subpath === "." ? "index" : subpath.slice(2),
    join(folder, "src", subpath, "index.ts"),
  ]);
  const programs = ["bin", "workers"].flatMap((kind) =>
    listFolder(join(folder, "src", kind)).map((file) => [
      basename(file, ".ts"),
      join(folder, "src", kind, file),
    ]),
  );
  return {
    name: basename(folder),
    folder,
    manifest,
    modules: Object.fromEntries(modules),
    programs: Object.fromEntries(programs),
  };
}

export const packages = () =>
  listFolder(join(root, "packages"))
    .map((name) => join(root, "packages", name))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map(describePackage);
