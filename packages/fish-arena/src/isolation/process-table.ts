// Linux shows these facts under /proc. Elsewhere, a process seems to have no children and no memory.
import { readdirSync, readFileSync } from "node:fs";

/** A process can end between any two reads, so a failed read is no fault. */
function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const readText = (path: string) => orElse(() => readFileSync(path, "utf8"), "");

/** A process and all its descendants. */
export function familyOf(pid: number): number[] {
  const threads = orElse(() => readdirSync(`/proc/${pid}/task`), []);
  const children = threads.flatMap(
    (thread) => readText(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap((child) => familyOf(Number(child)))];
}

function readMb(path: string, field: RegExp): number | undefined {
  const kibibytes = field.exec(readText(path))?.[1];
  return kibibytes === undefined ? undefined : Number(kibibytes) / 1024;
}

export const residentMb = (pid: number) => readMb(`/proc/${pid}/status`, /^VmRSS:\s*(\d+)/m) ?? 0;

/** Resident memory, with each shared page divided among the processes that share it. */
export const proportionalMb = (pid: number) =>
  readMb(`/proc/${pid}/smaps_rollup`, /^Pss:\s*(\d+)/m) ?? residentMb(pid);
