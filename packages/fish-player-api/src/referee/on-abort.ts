const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Listens to a signal until the returned function is called. All calls share one real listener:
 * Node warns of a leak past ten, and its `AbortSignal.any` keeps a trace of every use.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = listenersOf.get(signal) ?? new Set();
  if (!listenersOf.has(signal)) {
    listenersOf.set(signal, listeners);
    signal.addEventListener("abort", () => listeners.forEach((tell) => tell()), { once: true });
  }
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
