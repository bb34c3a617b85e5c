import type { Collector } from "../games/collector.js";
import type { DataRow } from "../table/data-rows.js";
import type { ColumnList, Columns, Header } from "../table/header.js";
import type { Role } from "../table/titles.js";

/** One way of laying games out under a header. */
export interface Layout {
  readonly name: string;
  /** The kinds of column that it reads, besides those that say whose game it is. */
  readonly uses: readonly Role["kind"][];
  /** The columns as this layout takes them, or undefined if the header isn't one of its own. */
  fit(header: Header): Columns | undefined;
  read(rows: Iterable<DataRow>, header: Header, out: Collector): void;
}

/** Whether any title names balls, other than by a frame's bare number. */
export function hasBalls({ boxes, balls, marks }: Columns): boolean {
  return boxes.length + balls.length > 0 || marks !== undefined;
}

/** Whether there are ten frames or more, from left to right. Bare numbers need that to be frames. */
export function areTenInOrder(list: ColumnList): boolean {
  return list.length >= 10 && Array.from(list).every((at = -1, i) => at > (list[i - 1] ?? -1));
}
