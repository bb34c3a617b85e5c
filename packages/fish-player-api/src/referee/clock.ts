// Every game in a thread shares one event loop, so wall time would charge a player that is waiting
// on a socket or a timer for whoever blocks the loop meanwhile. A call is therefore charged
//
// - all the time until its method returns, and
// - if that gave a promise, the "waiting time" until it settles.
//
// Waiting time stands still while another player's method or an observer runs. Code that blocks
// after an `await` can't be traced to its owner. With one call waiting, such a stall is that
// call's. With several, each has the benefit of the doubt: waiting time then moves by no more than
// STALL_MS for each beat of a timer.

const BEAT_MS = 5;
/** Above the 16 ms that timers take on Windows. */
const STALL_MS = 20;
/** How long games may keep the event loop to themselves between calls. */
const SLICE_MS = 25;

/** How a call ended. */
interface Outcome {
  readonly kind: "answered" | "threw" | "late" | "silent" | "aborted";
  /** What was answered or thrown. */
  readonly value: unknown;
  readonly elapsedMs: number;
}

/** For each waiting call, a function that ends it if its time is up. */
const waiting = new Set<() => void>();
let waitingMs = 0;
let lastReading = 0;
let creditMs = Infinity;
let heartbeat: ReturnType<typeof setInterval> | undefined;

function advance(inDoubt: boolean): void {
  const now = performance.now();
  const gap = now - lastReading;
  const step = inDoubt && gap > creditMs ? Math.min(BEAT_MS, creditMs) : gap;
  creditMs = Math.max(0, creditMs - step);
  waitingMs += step;
  lastReading = now;
}

function beat(): void {
  advance(waiting.size > 1);
  creditMs = STALL_MS;
  for (const expire of waiting) expire();
}

function startWaiting(expire: () => void, limitMs: number): void {
  waiting.add(expire);
  if (heartbeat !== undefined || limitMs === Infinity) return;
  heartbeat = setInterval(beat, BEAT_MS);
  creditMs = STALL_MS;
}

/** False if the call had already ended. */
function stopWaiting(expire: () => void): boolean {
  advance(waiting.size > (waiting.has(expire) ? 1 : 0));
  if (!waiting.delete(expire)) return false;
  if (waiting.size === 0) {
    clearInterval(heartbeat);
    heartbeat = undefined;
    creditMs = Infinity;
  }
  return true;
}

/** Runs other people's code without charging the players that are waiting. */
export function offTheClock<T>(work: () => T): T {
  advance(true);
  try {
    return work();
  } finally {
    lastReading = performance.now();
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === "function";
}

/** Makes one call under a time limit. It never rejects, and leaves no rejection unhandled. */
export function timeCall(
  call: (remainingMs: () => number) => unknown,
  limitMs: number,
  signal?: AbortSignal,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const started = performance.now();
    let spentMs = () => performance.now() - started;
    const finish = (kind: Outcome["kind"], value?: unknown) => {
      const elapsedMs = spentMs();
      const late = kind === "answered" && elapsedMs > limitMs;
      resolve({ kind: late ? "late" : kind, value, elapsedMs });
    };

    let promise: Promise<unknown>;
    try {
      const value = offTheClock(() => call(() => Math.max(0, limitMs - spentMs())));
      if (!isThenable(value)) return finish("answered", value);
      promise = new Promise((fulfil, reject) => void value.then(fulfil, reject));
    } catch (error) {
      return finish("threw", error);
    }

    const offset = lastReading - started - waitingMs;
    spentMs = () => offset + waitingMs + (performance.now() - lastReading);
    const settle = (kind: Outcome["kind"], value?: unknown) => {
      if (!stopWaiting(expire)) return;
      ownSignal?.removeEventListener("abort", abort);
      finish(kind, value);
    };
    // Node warns of a leak when many calls listen to one signal.
    const ownSignal = signal && AbortSignal.any([signal]);
    const abort = () => settle("aborted");
    const expire = () => {
      if (offset + waitingMs > limitMs) settle("silent");
    };
    startWaiting(expire, limitMs);
    promise.then(
      (value) => settle("answered", value),
      (error: unknown) => settle("threw", error),
    );
    if (ownSignal?.aborted) abort();
    else ownSignal?.addEventListener("abort", abort);
  });
}

let sliceStarted: number | undefined;
let pause: Promise<void> | undefined;

/** Lets timers, sockets and painting run now and then, which synchronous players never would. */
export function shareThread(): Promise<void> | undefined {
  sliceStarted ??= performance.now();
  if (performance.now() - sliceStarted < SLICE_MS) return undefined;
  return (pause ??= new Promise((resume) => {
    setTimeout(() => {
      sliceStarted = pause = undefined;
      resume();
    });
  }));
}
