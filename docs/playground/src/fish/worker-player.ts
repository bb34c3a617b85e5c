import type { Player } from "@x/fish-player-api";
import type { State } from "@x/fish-tree";
import { whenShown } from "../views.js";
import type { BotCall } from "./search-worker.js";
// Inline, because a page opened from a file may not load a worker from another.
import SearchWorker from "./search-worker.js?worker&inline";

/** The search bot as a player that thinks in a worker, and only while its game can be seen. */
export function workerPlayer(thinkMs: () => number, signal: AbortSignal): Player {
  let worker: Worker | undefined;
  signal.addEventListener("abort", () => worker?.terminate());

  async function call<Answer>(method: BotCall["method"], state: State): Promise<Answer> {
    await whenShown("fish");
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      worker ??= new SearchWorker();
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage({ method, state, thinkMs: thinkMs() } satisfies BotCall);
    });
  }

  return {
    setup: (state) => call("setup", state),
    takeTurn: (state) => call("takeTurn", state),
  };
}
