/** How long games may keep the event loop to themselves between calls. */
const SLICE_MS = 25;

let sliceStarted: number | undefined;
let pause: Promise<void> | undefined;

/** Lets timers, sockets and painting run now and then, which synchronous players never would. */
export function yieldThread(): Promise<void> | undefined {
  sliceStarted ??= performance.now();
  if (performance.now() - sliceStarted < SLICE_MS) return undefined;
  // Unlike a timer, a message takes no millisecond, and a test runner's fake clock can't hold it up.
  return (pause ??= new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      sliceStarted = pause = undefined;
      resume();
    };
    port2.postMessage(null);
  }));
}
