// The fields that a solver has met, each numbered once, and the moves between them.
//
// A field is `FIELD_SIZE` words of `#fields`: its rows, three to a word; the lines that are left to
// clear; and for each piece, where its edges start, or 0 until they are first asked for. An edge is
// two words of `edges`, the field that it leads to and its move, and a list of them ends in `END`.
import { TetrisError } from "../errors/error.js";
import type { Backend } from "../movegen/backend.js";
import { popcount } from "../movegen/bits.js";
import { bottomOf, leftOf, NO_START, rotationOf, tagFor } from "../movegen/move.js";
import { startOn } from "../movegen/spawn.js";
import { Stack } from "../movegen/stack.js";
import type { Tables } from "../rules/tables.js";
import { backendFor } from "../search/backends.js";

export const MAX_WIDTH = 10;
export const MAX_LINES = 12;
export const MAX_FIELDS = 2 ** 23;
/** The field that has no lines left to clear. */
export const CLEARED = 0;
export const END = -1;

const ROW_WORDS = MAX_LINES / 3;
const LINES = ROW_WORDS;
const FIRST_EDGES = LINES + 1;
const FIELD_SIZE = FIRST_EDGES + 7;
const FIRST_CAPACITY = 1024;

export function doubled(array: Int32Array): Int32Array {
  const longer = new Int32Array(2 * array.length);
  longer.set(array);
  return longer;
}

/** Whether every part of the field that is walled off from the rest has room for whole pieces. */
function canBeFilled({ rows, fullRow }: Stack, lines: number): boolean {
  // Bit x is set if no piece can lie across columns x and x + 1, whichever rows are cleared first.
  let walls = fullRow >> 1;
  for (let y = 0; y < lines; y++) walls &= rows[y]! | (rows[y]! >> 1);
  for (; walls !== 0; walls &= walls - 1) {
    const columns = walls ^ (walls - 1);
    let empty = 0;
    for (let y = 0; y < lines; y++) empty += popcount(columns & ~rows[y]!);
    if ((empty & 3) !== 0) return false;
  }
  return true;
}

export class FieldGraph {
  /** How many fields it has. */
  size = 0;
  /** It is replaced when it grows. */
  edges: Int32Array = new Int32Array(8 * FIRST_CAPACITY);
  #edgesEnd = 1;
  #fields: Int32Array = new Int32Array(FIELD_SIZE * FIRST_CAPACITY);
  /** A hash table, never more than half full, of each field's number plus one. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);
  readonly #tables: Tables;
  readonly #backend: Backend;
  readonly #stack: Stack;
  readonly #after: Stack;

  constructor(tables: Tables) {
    this.#tables = tables;
    this.#backend = backendFor(tables, true);
    this.#stack = new Stack(tables);
    this.#after = new Stack(tables);
    this.numberOf(this.#stack, 0);
  }

  /** The number of a stack of which `lines` rows are still to be cleared. */
  numberOf({ rows, top }: Stack, lines: number): number {
    if ((this.size + 1) * FIELD_SIZE > this.#fields.length) this.#grow();
    // The field is written in the next free place, which it keeps only if it proves to be new.
    const fields = this.#fields;
    const at = this.size * FIELD_SIZE;
    for (let word = 0, y = 0; word < ROW_WORDS; word++, y += 3) {
      fields[at + word] = y < top ? rows[y]! | (rows[y + 1]! << 10) | (rows[y + 2]! << 20) : 0;
    }
    fields[at + LINES] = lines;
    const slot = this.#slotFor(at);
    if (this.#slots[slot] === 0) this.#slots[slot] = ++this.size;
    return this.#slots[slot]! - 1;
  }

  /** A field's cells, which are overwritten by the next call of any method. */
  stackOf(field: number): Stack {
    const stack = this.#stack;
    const { rows } = stack;
    const fields = this.#fields;
    for (let word = 0, y = 0; y < stack.top || y < fields[field * FIELD_SIZE + LINES]!; y += 3) {
      const three = fields[field * FIELD_SIZE + word++]!;
      rows[y] = three & 1023;
      rows[y + 1] = (three >> 10) & 1023;
      rows[y + 2] = three >> 20;
    }
    stack.top = fields[field * FIELD_SIZE + LINES]!;
    while (stack.top > 0 && rows[stack.top - 1] === 0) stack.top--;
    return stack;
  }

  /** Where the edges start for a piece's moves that leave some hope of a perfect clear. */
  edgesOf(field: number, piece: number): number {
    const first = this.#fields[field * FIELD_SIZE + FIRST_EDGES + piece]!;
    return first === 0 ? this.#expand(field, piece) : first;
  }

  #expand(field: number, piece: number): number {
    const tables = this.#tables;
    const after = this.#after;
    const stack = this.stackOf(field);
    const lines = this.#fields[field * FIELD_SIZE + LINES]!;
    const start = startOn(tables, stack, piece, false);
    const count = start === NO_START ? 0 : this.#backend.listMoves(stack, piece, start, false);
    const { moves } = this.#backend;
    const first = this.#edgesEnd;
    while (first + 2 * count + 1 > this.edges.length) this.edges = doubled(this.edges);
    let end = first;
    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      const shape = tables.shapes[piece * 4 + rotationOf(move)]!;
      const bottom = bottomOf(move);
      if (bottom + shape.height > lines) continue;
      after.copy(stack);
      const left = after.stamp(shape, leftOf(move), bottom)
        ? lines - after.clearRows(bottom)
        : lines;
      if (!canBeFilled(after, left)) continue;
      this.edges[end++] = this.numberOf(after, left);
      this.edges[end++] = move | tagFor(piece, false);
    }
    this.edges[end] = END;
    this.#edgesEnd = end + 1;
    return (this.#fields[field * FIELD_SIZE + FIRST_EDGES + piece] = first);
  }

  /** The slot that has the field written at `at`, or the empty one in which it belongs. */
  #slotFor(at: number): number {
    const fields = this.#fields;
    const slots = this.#slots;
    let hash = 0;
    for (let word = 0; word <= LINES; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ fields[at + word]!, 0x9e3779b1);
    }
    for (
      let slot = hash >>> (Math.clz32(slots.length) + 1);
      ;
      slot = (slot + 1) & (slots.length - 1)
    ) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot]! - 1) * FIELD_SIZE;
      let word = 0;
      while (word <= LINES && fields[other + word] === fields[at + word]) word++;
      if (word > LINES) return slot;
    }
  }

  #grow(): void {
    if (this.size >= MAX_FIELDS) {
      const cause = `one queue leads to more than the limit of ${MAX_FIELDS} fields`;
      throw new TetrisError("limit-exceeded", `board: ${cause}; place a few more pieces first`);
    }
    this.#fields = doubled(this.#fields);
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let field = 0; field < this.size; field++) {
      this.#slots[this.#slotFor(field * FIELD_SIZE)] = field + 1;
    }
  }
}
