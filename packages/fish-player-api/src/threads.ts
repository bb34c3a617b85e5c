// A browser's workers and Node's, behind one face.

/** What is used of a browser's `Worker`. */
export interface WebWorker {
  /** Sends a message to the worker. */
  postMessage(message: unknown): void;
  /** Listens to its messages, or to its failure. */
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
  /** Stops it at once. */
  terminate(): unknown;
}

/** A worker, as whoever started it sees it. */
export interface Thread {
  send(message: unknown): void;
  /** Whether it should keep a Node process from ending. */
  keepAlive(alive: boolean): void;
  stop(): void;
}

export interface Listeners {
  readonly onMessage: (message: unknown) => void;
  readonly onFailure: (cause: string) => void;
}

/** What is used of Node's module. An import of it would keep this package out of browsers. */
interface WorkerThreads {
  readonly parentPort: MessagePort | null;
  readonly Worker: new (
    file: URL,
    options: { execArgv: string[] },
  ) => Record<"ref" | "unref" | "terminate", () => unknown> & {
    postMessage(message: unknown): void;
    on(event: "message" | "error", listener: (value: unknown) => void): void;
  };
}

function nodeThreads(): WorkerThreads | undefined {
  const runtime = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return runtime.process?.getBuiltinModule?.("worker_threads") as WorkerThreads | undefined;
}

/** Inside a worker, its line to whoever started it. */
export function parentPort(): Pick<MessagePort, "addEventListener" | "postMessage"> {
  return nodeThreads()?.parentPort ?? globalThis;
}

export function webThread(worker: WebWorker, { onMessage, onFailure }: Listeners): Thread {
  worker.addEventListener("message", (event) => onMessage((event as MessageEvent).data));
  // A script that doesn't load gives an event without a message.
  const notLoaded = "its script did not load; if a bundler has lost it, give createWorker";
  worker.addEventListener("error", (event) =>
    onFailure((event as Partial<ErrorEvent>).message ?? notLoaded),
  );
  return {
    send: (message) => worker.postMessage(message),
    keepAlive: () => undefined,
    stop: () => void worker.terminate(),
  };
}

/**
 * Starts this package's worker. Its path holds from this file and from `dist/`, and bundlers find it
 * only where it is spelled out inside `new Worker`.
 */
export function startSearchThread(listeners: Listeners): Thread {
  const node = nodeThreads();
  if (!node) {
    const worker = new Worker(new URL("../dist/fish-search.js", import.meta.url), {
      type: "module",
    });
    return webThread(worker, listeners);
  }
  // The parent's flags, such as `--input-type`, can stop a worker from loading.
  const { url } = import.meta;
  const worker = new node.Worker(new URL("../dist/fish-search.js", url), { execArgv: [] });
  worker.on("message", listeners.onMessage);
  worker.on("error", (error) => listeners.onFailure(String(error)));
  return {
    send: (message) => worker.postMessage(message),
    keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
