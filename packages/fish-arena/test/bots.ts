import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, vi } from "vitest";

/** Far above what any call needs, even on a busy machine. */
export const AMPLE_MS = 50_000;

/** The commands in these tests are written for a POSIX shell. */
export const hasShell = process.platform !== "win32";

/** Only Linux shows the memory and the descendants of another process. */
export const hasProc = existsSync("/proc/self/smaps_rollup");

/** A folder outside any project, as a class's bots would be in. */
export const folder = mkdtempSync(join(tmpdir(), "fish arena "));
afterAll(() => rmSync(folder, { recursive: true }));

export function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** The text of a bot that plays its first legal choice, except where `methods` says otherwise. */
export const botText = (methods = "", top = "") => `${top}
import { createTree, freeTiles } from "@x/fish-tree";
export default ({ seed }) => ({
  setup: (state) => freeTiles(state)[0],
  takeTurn: (state) => createTree(state).moves[0],
  ...{ ${methods} },
});`;

let bots = 0;
export const writeBot = (methods?, top?) => write(`bot${bots++}.mjs`, botText(methods, top));

/** A killed process can linger as a zombie where nothing collects orphans, as in a container. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`).includes(") Z ");
  } catch {
    return false;
  }
}

export const eventually = (check) => vi.waitFor(check, { timeout: AMPLE_MS });

/** The process ids in a file, once there are this many. */
export const readPids = (path, count) =>
  eventually(() => {
    const pids = readFileSync(path, "utf8").match(/\d+/g).map(Number);
    expect(pids).toHaveLength(count);
    return pids;
  });

export const expectGone = (pids) => eventually(() => expect(pids.filter(isRunning)).toEqual([]));
