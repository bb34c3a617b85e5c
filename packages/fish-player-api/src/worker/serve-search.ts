import { FishError, type FishErrorCode, type State } from "@x/fish-tree";
import { type AnalysisOptions, analyze } from "../players/analyze.js";
import { type LevelOptions, levelPlayer } from "../players/levels.js";
import { parentPort } from "../threads.js";

export type Request =
  | { readonly call: "ready" }
  | { readonly call: "analyze"; readonly state: State; readonly options: AnalysisOptions }
  | {
      readonly call: "setup" | "takeTurn";
      readonly state: State;
      readonly options: LevelOptions;
      /** By `Date.now`, which threads share, so that the wait for the worker counts too. */
      readonly deadline: number;
    };

/** Each request gets one, in order. An error's class doesn't survive the trip, so its parts go. */
export type Reply =
  { readonly answer: unknown } | { readonly code: FishErrorCode; readonly message: string };

function answer(request: Request): unknown {
  if (request.call === "ready") return undefined;
  if (request.call === "analyze") return analyze(request.state, request.options);
  const { call, state, options, deadline } = request;
  const turn = { remainingMs: () => Math.max(0, deadline - Date.now()), movesSince: null };
  return levelPlayer(options)[call](state, turn);
}

function replyTo(request: Request): Reply {
  try {
    return { answer: answer(request) };
  } catch (error) {
    if (error instanceof FishError) return { code: error.code, message: error.message };
    throw error;
  }
}

/**
 * Answers a {@link SearchWorker} from inside a worker. It is the whole of the script that a
 * `createWorker` option starts.
 *
 * @example
 * ```ts no-run
 * import { serveSearch } from "@x/fish-player-api/worker";
 *
 * serveSearch();
 * ```
 */
export function serveSearch(): void {
  const port = parentPort();
  port.addEventListener("message", ({ data }) => port.postMessage(replyTo(data as Request)));
}
