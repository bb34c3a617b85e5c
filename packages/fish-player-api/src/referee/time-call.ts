// A call is charged for the time that its own code runs, and for the time that the thread is idle
// while the call is open. A timer beats meanwhile, and two bounds apply from one beat to the next:
//
// - Idle time counts for at most STALL_MS. More means that the thread was held up, as when its
//   process is suspended, and an answer may have been waiting all along.
// - The charge is at least BEAT_MS, so that a silent player runs out of time in a busy thread too.
//
// `AbortSignal.timeout` and p-timeout count wall time, so they would eject a player for the time that
// another game in the same thread took.
import {
  readStopwatch,
  closeStopwatch,
  isOnlyOpenCall,
  IDLE,
  openStopwatch,
  runAs,
} from "./thread-time.js";
import { onAbort } from "./on-abort.js";

const BEAT_MS = 5;
/** Above the 16 ms that timers take on Windows. */
const STALL_MS = 20;

/** How a call ended. */
interface Outcome {
  readonly kind: "answered" | "threw" | "late" | "silent" | "aborted";
  /** What was answered or thrown. */
  readonly value: unknown;
  readonly elapsedMs: number;
}

/** The time charged to one call. */
class CallClock {
  readonly stopwatch = openStopwatch();
  readonly #isBeating: boolean;
  #isStopped = false;
  // The readings at the last beat.
  #spentMs = 0;
  #wallMs = performance.now();
  #ownMs = 0;
  #idleMs = readStopwatch(IDLE, this.#wallMs);

  constructor(isBeating: boolean) {
    this.#isBeating = isBeating;
  }

  read(now = performance.now()): number {
    const wall = now - this.#wallMs;
    // A player may still be watching `remainingMs`, which must go on to reach 0.
    if (this.#isStopped) return this.#spentMs + wall;
    const own = readStopwatch(this.stopwatch, now) - this.#ownMs;
    const idle = readStopwatch(IDLE, now) - this.#idleMs;
    const waited =
      this.#isBeating && !isOnlyOpenCall(this.#wallMs) ? Math.min(idle, STALL_MS) : idle;
    return this.#spentMs + Math.max(own + waited, Math.min(wall, BEAT_MS));
  }

  beat(): number {
    const now = performance.now();
    this.#spentMs = this.read(now);
    this.#wallMs = now;
    this.#ownMs = readStopwatch(this.stopwatch, now);
    this.#idleMs = readStopwatch(IDLE, now);
    return this.#spentMs;
  }

  stop(): number {
    const spentMs = this.beat();
    this.#isStopped = true;
    closeStopwatch();
    return spentMs;
  }
}

/** A promise of ours for an answer that has a `then`, which may be any code at all. */
function adopt(value: unknown): Promise<unknown> | undefined {
  const thenable = value as PromiseLike<unknown> | null | undefined;
  if (typeof thenable?.then !== "function") return undefined;
  return new Promise((fulfil, reject) => void thenable.then(fulfil, reject));
}

/** Reads a position or a move while the clock still runs, since its getters may be any code too. */
function copyPairs(value: unknown, depth: number): unknown {
  try {
    if (depth === 0 || !Array.isArray(value) || value.length !== 2) return value;
    return [copyPairs(value[0], depth - 1), copyPairs(value[1], depth - 1)];
  } catch {
    return value;
  }
}

/** Makes one call under a time limit. It never rejects, and leaves no rejection unhandled. */
export function timeCall(
  call: (remainingMs: () => number) => unknown,
  limitMs: number,
  signal?: AbortSignal,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const isLimited = limitMs < Infinity;
    const clock = new CallClock(isLimited);
    const finish = (kind: Outcome["kind"], given?: unknown) => {
      const value = kind === "answered" ? runAs(clock.stopwatch, () => copyPairs(given, 2)) : given;
      const elapsedMs = clock.stop();
      const late = kind === "answered" && elapsedMs > limitMs;
      resolve({ kind: late ? "late" : kind, value, elapsedMs });
    };

    let value: unknown;
    let promise: Promise<unknown> | undefined;
    try {
      promise = runAs(clock.stopwatch, () => {
        value = call(() => Math.max(0, limitMs - clock.read()));
        return adopt(value);
      });
    } catch (error) {
      finish("threw", error);
      return;
    }
    if (!promise) {
      finish("answered", value);
      return;
    }

    let isOpen = true;
    const settle = (kind: Outcome["kind"], value?: unknown) => {
      if (!isOpen) return;
      isOpen = false;
      clearInterval(heartbeat);
      stopListening?.();
      finish(kind, value);
    };
    const expire = () => clock.beat() > limitMs && settle("silent");
    const heartbeat = isLimited ? setInterval(expire, BEAT_MS) : undefined;
    const stopListening = signal && onAbort(signal, () => settle("aborted"));
    promise.then(
      (answer) => settle("answered", answer),
      (error: unknown) => settle("threw", error),
    );
    if (signal?.aborted) settle("aborted");
  });
}
