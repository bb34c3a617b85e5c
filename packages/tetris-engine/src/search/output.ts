// Writing into a caller's arrays.
import { checkOption } from "../errors/check.js";
import type { Position } from "./position.js";

/** A typed array, or a plain array of numbers that is long enough. */
export interface NumberArray {
  /** An entry. */
  [index: number]: number;
  /** How many entries it has. */
  readonly length: number;
}

/** Checks that an array has `count` entries from `offset`, since a typed one drops writes past its end. */
export function checkRoom(array: NumberArray, offset: number, count: number, place: string): void {
  if (!isArray(array) || offset >>> 0 !== offset || !(offset + count <= array.length)) {
    refuseArray(array, offset, count, place);
  }
}

const isArray = (value: unknown) => ArrayBuffer.isView(value) || Array.isArray(value);

function refuseArray(array: NumberArray, offset: number, count: number, place: string): never {
  if (!isArray(array)) checkOption.expected("a typed array", array, place);
  const needed = checkOption.integer(offset, "offset", 0) + count;
  checkOption.expected(`at least ${needed}`, array.length, `${place}.length`);
}

export function writeCells({ stack, tables }: Position, out: NumberArray, at: number): void {
  const { width, height } = tables.rules;
  for (let y = 0; y < height; y++) {
    const row = stack.rows[y]!;
    for (let x = 0; x < width; x++) out[at++] = (row >> x) & 1;
  }
}

/** Copies moves with a tag added to each, four at a time while it can. */
export function copyMoves(
  moves: Int32Array,
  count: number,
  tag: number,
  out: Int32Array,
  offset: number,
): void {
  let from = 0;
  for (; from + 4 <= count; from += 4) {
    const to = (offset + from) | 0;
    out[to] = moves[from]! | tag;
    out[(to + 1) | 0] = moves[from + 1]! | tag;
    out[(to + 2) | 0] = moves[from + 2]! | tag;
    out[(to + 3) | 0] = moves[from + 3]! | tag;
  }
  for (; from < count; from++) out[offset + from] = moves[from]! | tag;
}
