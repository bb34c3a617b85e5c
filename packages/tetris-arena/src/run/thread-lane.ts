import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { Rules } from "@x/tetris-engine";
import type { BotOptions } from "@x/tetris-engine/bot";
import { botWorkerUrl } from "../bot-worker-url.js";
import type { GameResult, Lane } from "./lane.js";

export interface ThreadSetup {
  readonly rules: Rules;
  readonly bot: BotOptions | undefined;
  readonly maxPieces: number;
}

export interface ThreadReport {
  readonly isDone: boolean;
  readonly result: GameResult;
}

/** Our own bot, in a worker thread. */
export function threadLane(setup: ThreadSetup): Lane {
  // The caller's flags, such as --input-type, are for its own entry and can stop ours loading.
  const worker = new Worker(botWorkerUrl(), { workerData: setup, execArgv: [] });
  const stopped = new AbortController();
  worker.once("exit", () => stopped.abort());
  const reports = on(worker, "message", stopped);
  return {
    async play(seed, onLines) {
      worker.postMessage(seed);
      for (;;) {
        const [{ isDone, result }] = (await reports.next()).value as [ThreadReport];
        if (isDone) return result;
        onLines(result.lines);
      }
    },
    async close() {
      await worker.terminate();
    },
  };
}
