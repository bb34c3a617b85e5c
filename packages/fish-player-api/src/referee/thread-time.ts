// Games, players and observers all share one thread, so wall time would charge a waiting player for
// whoever blocks the thread meanwhile. Here each moment counts on one stopwatch: that of the call
// whose code is running, OTHERS, or IDLE.
//
// `runAs` times synchronous code. What a call leaves for later, after an `await` or on a timer, is
// followed by Node's async hooks, which are on only while a call is open. In a runtime without
// them, such code looks like idle time.

/** The milliseconds for which something has had the thread. */
export interface Stopwatch {
  ms: number;
}

export const IDLE: Stopwatch = { ms: 0 };
/** The referee, its observers, and the rest of the program. */
export const OTHERS: Stopwatch = { ms: 0 };

let running = IDLE;
let runningSince = 0;

/** Returns the stopwatch that had the thread until now. */
function switchTo(next: Stopwatch): Stopwatch {
  const previous = running;
  const now = performance.now();
  previous.ms += now - runningSince;
  running = next;
  runningSince = now;
  return previous;
}

export function readStopwatch(stopwatch: Stopwatch, now: number): number {
  return stopwatch === running ? stopwatch.ms + now - runningSince : stopwatch.ms;
}

export function runAs<T>(stopwatch: Stopwatch, work: () => T): T {
  const previous = switchTo(stopwatch);
  try {
    return work();
  } finally {
    switchTo(previous);
  }
}

/** What is used of Node's module. An import of it would keep this package out of browsers. */
interface AsyncHooks {
  createHook(callbacks: {
    init(id: number, type: string, trigger: number, task: object): void;
    before(): void;
    after(): void;
  }): { enable(): void; disable(): void };
  executionAsyncResource(): object;
}

const owners = new WeakMap<object, Stopwatch>();
const interrupted: Stopwatch[] = [];
let hooksWork = false;

function createHook() {
  const runtime = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  const hooks = runtime.process?.getBuiltinModule?.("async_hooks") as AsyncHooks | undefined;
  return hooks?.createHook({
    init(_id, _type, _trigger, task) {
      hooksWork = true;
      if (running !== IDLE && running !== OTHERS) owners.set(task, running);
    },
    before() {
      interrupted.push(switchTo(owners.get(hooks.executionAsyncResource()) ?? OTHERS));
    },
    after() {
      switchTo(interrupted.pop() ?? IDLE);
    },
  });
}

let hook: ReturnType<typeof createHook>;
let openStopwatches = 0;
/** When a stopwatch was last closed while others stayed open. */
let sharedAt = -Infinity;

/** Starts to follow a call's code. Each must be matched by a `closeStopwatch`. */
export function openStopwatch(): Stopwatch {
  if (openStopwatches++ === 0) {
    // The hooks were last turned off in mid-task, between a `before` and its `after`.
    interrupted.length = 0;
    switchTo(IDLE);
    (hook ??= createHook())?.enable();
  }
  return { ms: 0 };
}

export function closeStopwatch(): void {
  if (--openStopwatches === 0) hook?.disable();
  else sharedAt = performance.now();
}

/** Whether what looks like idle time since a moment can only be the one open call's own code. */
export function isOnlyOpenCall(since: number): boolean {
  return !hooksWork && openStopwatches === 1 && sharedAt < since;
}
