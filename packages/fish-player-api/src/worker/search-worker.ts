import { FishError, type Move, parseState, type Position, type State } from "@x/fish-tree";
import * as v from "valibot";
import { readThrown } from "../describe.js";
import type { Player, Turn } from "../player-interface.js";
import { analysisEntries, type AnalysisOptions, type MoveAnalysis } from "../players/analyze.js";
import { levelEntries, type LevelOptions } from "../players/levels.js";
import { checkOptions, functionOf, remainingMsOf } from "../schema.js";
import {
  type Listeners,
  startSearchThread,
  type Thread,
  type WebWorker,
  webThread,
} from "../threads.js";
import type { Reply, Request } from "./serve-search.js";

/** How a {@link SearchWorker} gets its thread. */
export interface SearchWorkerOptions {
  /**
   * Starts a browser's worker whose script calls {@link serveSearch}. It is for a page that can't
   * load this package's own script, such as one that is opened from disk.
   */
  readonly createWorker?: () => WebWorker;
}

interface Waiter {
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: FishError) => void;
}

const workerEntries = { createWorker: v.optional(functionOf<() => WebWorker>()) };
const playerEntries = { ...levelEntries, level: v.optional(levelEntries.level, 5) };

/**
 * One thread that thinks, so that a page or a server stays responsive. It starts with the first
 * call, and takes calls in order. An idle one doesn't keep Node running.
 *
 * @example
 * ```ts
 * import { runGame } from "@x/fish-player-api/referee";
 * import { SearchWorker } from "@x/fish-player-api/worker";
 * import { standardBoard } from "@x/fish-tree";
 *
 * const worker = new SearchWorker();
 * const players = [worker.player({ thinkMs: 10 }), worker.player({ level: 2 })];
 * const board = standardBoard({ seed: 1 });
 * const { ejections } = await runGame({ players, board, timeLimitMs: Infinity });
 * console.log(ejections); // => []
 * worker.close();
 * ```
 */
export class SearchWorker {
  readonly #start: (listeners: Listeners) => Thread;
  #thread: Thread | undefined;
  readonly #waiters: Waiter[] = [];

  /** Makes a worker, without starting its thread yet. */
  constructor(options: SearchWorkerOptions = {}) {
    const { createWorker } = checkOptions(workerEntries, options);
    this.#start = createWorker
      ? (listeners) => webThread(createWorker(), listeners)
      : startSearchThread;
  }

  /** A `levelPlayer` that thinks on this thread. Its level is 5, the full search, by default. */
  player(options: Partial<LevelOptions> = {}): Player {
    const checked = checkOptions(playerEntries, options);
    const ask = async (call: "setup" | "takeTurn", state: State, turn: Turn) => {
      const deadline = Date.now() + remainingMsOf(turn);
      return this.#send({ call, state: parseState(state), options: checked, deadline });
    };
    return {
      // The thread starts here, so that no placement pays for that.
      playingAs: () => this.#send({ call: "ready" }) as Promise<void>,
      setup: (state, turn) => ask("setup", state, turn) as Promise<Position>,
      takeTurn: (state, turn) => ask("takeTurn", state, turn) as Promise<Move>,
    };
  }

  /** Runs `analyze` on this thread. */
  async analyze(state: State, options: AnalysisOptions = {}): Promise<MoveAnalysis[]> {
    const checked = checkOptions(analysisEntries, options);
    const request = { call: "analyze", state: parseState(state), options: checked } as const;
    return (await this.#send(request)) as MoveAnalysis[];
  }

  /**
   * Stops the thread at once, in mid-search if need be. Unanswered calls reject with the code
   * `player-crashed`. A later call starts a new thread.
   */
  close(): void {
    this.#stop("it was closed");
  }

  #send(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const thread = (this.#thread ??= this.#open());
      thread.send(request);
      thread.keepAlive(true);
      this.#waiters.push({ resolve, reject });
    });
  }

  #open(): Thread {
    try {
      // A stopped thread's last messages may still arrive, and belong to no call.
      const thread = this.#start({
        onMessage: (reply) => thread === this.#thread && this.#settle(reply as Reply),
        onFailure: (cause) => thread === this.#thread && this.#stop(cause),
      });
      return thread;
    } catch (cause) {
      const message =
        "the search worker can't start; a page that is opened from disk needs createWorker";
      throw new FishError("player-crashed", `${message}: ${readThrown(cause).message}`, { cause });
    }
  }

  #settle(reply: Reply): void {
    const waiter = this.#waiters.shift();
    this.#thread?.keepAlive(this.#waiters.length > 0);
    if ("answer" in reply) waiter?.resolve(reply.answer);
    else waiter?.reject(new FishError(reply.code, reply.message));
  }

  #stop(cause: string): void {
    this.#thread?.stop();
    this.#thread = undefined;
    for (const { reject } of this.#waiters.splice(0)) {
      reject(new FishError("player-crashed", `the search worker stopped: ${cause}`));
    }
  }
}
