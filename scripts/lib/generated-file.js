import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { root } from "./workspace.js";

/** With `--update`, writes a committed file. Without, fails the run if the file differs. */
export function expectFile(path, text) {
  if (process.argv.includes("--update")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${relative(root, path)} is stale. Run "npm run update", and read the diff.`);
    process.exitCode = 1;
  }
}
