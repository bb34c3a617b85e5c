// Lays out the package in the current folder as it is published, in .pack/, which pnpm then packs.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { readManifest, root } from "./lib/workspace.js";

const STAGE = ".pack";
const directory = `packages/${basename(process.cwd())}`;
const manifest = readManifest(".");
/** The one setting for the repository's address, such as https://github.com/owner/name. */
const { repository } = readManifest(root);

/** A link into the repository is dead on npm. It gets the full address, or else becomes text. */
function resolveLink(link, bang, text, target) {
  if (/^(\w+:|#)/.test(target)) return link;
  if (repository === undefined) return bang ? "" : text;
  return `${bang}[${text}](${repository}/${bang ? "raw" : "blob"}/HEAD/${posix.join(directory, target)})`;
}

// The checkout's own scripts and tools mean nothing once the package is installed.
for (const field of ["scripts", "devDependencies", "publishConfig"]) delete manifest[field];
if (repository) manifest.repository = { type: "git", url: `git+${repository}.git`, directory };
const readme = readFileSync("README.md", "utf8").replace(
  /(!?)\[([^[\]]*)\]\(([^)\s]+)\)/g,
  resolveLink,
);

rmSync(STAGE, { recursive: true, force: true });
for (const path of [...manifest.files, "LICENSE"])
  cpSync(path, join(STAGE, path), { recursive: true });
writeFileSync(join(STAGE, "README.md"), readme);
writeFileSync(join(STAGE, "package.json"), JSON.stringify(manifest, null, 2));
