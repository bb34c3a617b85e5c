import { checkOption } from "../errors/check.js";

interface Subscription<Events> {
  readonly name: keyof Events;
  readonly listener: (event: never) => void;
}

/** Holds events back until a step is complete, so that a listener never sees half of one. */
export class Emitter<Events> {
  private readonly names: readonly (keyof Events)[];
  private readonly subscriptions = new Set<Subscription<Events>>();
  private readonly pending: [name: keyof Events, event: unknown][] = [];
  private flushing = false;

  constructor(names: readonly (keyof Events)[]) {
    this.names = names;
  }

  /** Flushes each in turn. As in `flush`, the first error from a listener waits for the others. */
  static flushAll(emitters: readonly (Pick<Emitter<unknown>, "flush"> | null)[]): void {
    const errors: unknown[] = [];
    for (const emitter of emitters) {
      try {
        emitter?.flush();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  get isIdle(): boolean {
    return this.subscriptions.size === 0;
  }

  /** Returns the function that removes the listener. */
  subscribe<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void) {
    checkOption.oneOf(name, "name", this.names);
    if (typeof listener !== "function") checkOption.expected("a function", listener, "listener");
    const subscription = { name, listener };
    this.subscriptions.add(subscription);
    return (): void => {
      this.subscriptions.delete(subscription);
    };
  }

  queue<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    if (!this.isIdle) this.pending.push([name, event]);
  }

  /**
   * A listener may play on: the events that it causes wait their turn. The first error from a
   * listener waits too, since after the end no later step would send the events left behind.
   */
  flush(): void {
    if (this.flushing || this.pending.length === 0) return;
    this.flushing = true;
    const errors: unknown[] = [];
    for (let next = this.pending.shift(); next; next = this.pending.shift()) {
      for (const subscription of [...this.subscriptions]) {
        if (subscription.name !== next[0] || !this.subscriptions.has(subscription)) continue;
        try {
          subscription.listener(next[1] as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.flushing = false;
    if (errors.length > 0) throw errors[0];
  }
}
