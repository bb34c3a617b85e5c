// A download address in the lockfile would tie every install to one person's mirror.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/workspace.js";

const lines = readFileSync(join(root, "pnpm-lock.yaml"), "utf8").split("\n");
for (const [index, line] of lines.entries()) {
  if (/tarball:|resolution:.*:\/\//.test(line)) {
    console.error(`pnpm-lock.yaml:${index + 1}: records a download address`);
    process.exitCode = 1;
  }
}
