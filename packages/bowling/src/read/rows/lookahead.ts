import type { Row } from "./source.js";

/** How far down a header is looked for, and how many of the rows under it are weighed. */
export const SAMPLED_ROWS = 50;

/** Hands rows out in turn, and shows the next few without the whole file being held. */
export class Lookahead {
  /** The row that was taken last. */
  last: Row = [];
  private readonly ahead: Row[] = [];
  private readonly rest: Iterator<Row, unknown>;

  constructor(rows: Iterable<Row>) {
    this.rest = rows[Symbol.iterator]();
  }

  peek(count: number): Row[] {
    for (let next; this.ahead.length < count && !(next = this.rest.next()).done;)
      this.ahead.push(next.value);
    return this.ahead.slice(0, count);
  }

  /** Takes a row that `peek` has shown. */
  take(): Row {
    return (this.last = this.ahead.shift()!);
  }
}
