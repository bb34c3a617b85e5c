import { chmodSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";

/**
 * Writes a whole file or nothing, so that a full disk leaves an earlier file as it was.
 * write-file-atomic won't do: it overlooks a short write, and puts the cut file in place.
 */
export function replaceFile(path: string, text: string): void {
  const earlier = statSync(path, { throwIfNoEntry: false });
  // A device, such as /dev/null, must stay what it is.
  if (earlier && !earlier.isFile()) {
    writeFileSync(path, text);
    return;
  }
  const target = earlier ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text);
    if (earlier) chmodSync(draft, earlier.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
