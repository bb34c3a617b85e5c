import { Piscina } from "piscina";

/** Threads that run one of the files in `workers/`, each of which is given `workerData`. */
export function threadPool<Task, Result>(name: string, threads: number, workerData: unknown) {
  return new Piscina<Task, Result>({
    // This file is directly in `src/`, so the path holds from there and from `dist/` alike.
    filename: new URL(`../dist/tetris-${name}.js`, import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData,
    // The caller's flags, such as --input-type, are for its own entry and can stop ours loading.
    execArgv: [],
    // Bun and Deno lack parts of Node that these two rely on.
    atomics: "disabled",
    recordTiming: false,
  });
}
