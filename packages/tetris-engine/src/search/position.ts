import {
  bottomOf,
  FULL_SPIN,
  leftOf,
  NO_SPIN,
  NO_START,
  pieceIndexOf,
  rotationOf,
  spinIndexOf,
  usesHold,
} from "../movegen/move.js";
import { startOn } from "../movegen/spawn.js";
import { Stack } from "../movegen/stack.js";
import type { Core } from "../play/core.js";
import { Outcome } from "../rules/outcome.js";
import { NO_PIECE, PIECE_TYPES } from "../rules/pieces.js";
import { locksOut, type Shape, type Tables } from "../rules/tables.js";
import { activeStart } from "./reach.js";

// The known pieces are packed as a dealer packs its previews: three bits each, the first lowest,
// and `UNSEEN` in the places after them.
export const MAX_KNOWN = 10;
const UNSEEN = 7;
const NONE_KNOWN = 0o7777777777;
const LAST_UNSEEN = 0o7000000000;

/** Values of `Position.ending`. A game is stopped if it has no piece, but hasn't topped out. */
const GOING_ON = 0;
const BY_LOCK = 1;
const BY_SPAWN = 2;
const BY_GARBAGE = 3;
const STOPPED = 4;
export const TOP_OUTS = [null, "lock", "spawn", "garbage", null] as const;

/** How many words come before the rows in a saved position. */
export const HEADER_WORDS = 7;

/** What a player sees of a game between two placements, and the rules that lead to the next. */
export class Position {
  declare readonly tables: Tables;
  declare readonly stack: Stack;
  /** The last lock, and the runs of clears that it leaves. */
  declare readonly outcome: Outcome;
  /** Where each piece starts on a stack no higher than `safeTop`, on which no lock tops out either. */
  declare private readonly safeStarts: readonly number[];
  declare private readonly safeTop: number;
  /** Twice the height of the last lock's middle, and its cleared cells times the cleared rows. */
  landing = 0;
  erodedCells = 0;
  active = NO_PIECE;
  /** Where the active piece is. It is `NO_START` unless a known piece can be played. */
  start = NO_START;
  held = NO_PIECE;
  holdUsed = false;
  queue = NONE_KNOWN;
  /** Whether the game's pieces end with the known ones. */
  isLastQueue = false;
  ending = GOING_ON;
  /** Bit y is set if row y, or row 32 + y, has garbage in it. */
  garbageLow = 0;
  garbageHigh = 0;

  constructor(tables: Tables) {
    this.tables = tables;
    this.stack = new Stack(tables);
    this.outcome = new Outcome();
    this.safeStarts = PIECE_TYPES.map((_, piece) => startOn(tables, this.stack, piece, false));
    this.safeTop = Math.min(tables.rules.height, ...this.safeStarts.map(bottomOf)) | 0;
  }

  /** Becomes what the player of a game sees. */
  observe(core: Core): void {
    const { field, dealer, shape, ending } = core;
    this.stack.load(field);
    this.forgetLock(core.streak, core.chain);
    this.active = shape?.piece ?? NO_PIECE;
    this.start = activeStart(core);
    this.held = core.held;
    this.holdUsed = core.holdUsed;
    this.queue = NONE_KNOWN;
    for (let at = 0; dealer.peek(at) !== NO_PIECE; at++) this.append(dealer.peek(at));
    this.isLastQueue = dealer.isFinite && dealer.scriptAt === dealer.script.length;
    this.ending = shape === null ? STOPPED : GOING_ON;
    if (ending === "block-out") this.ending = core.rules.blockOut === "lock" ? BY_LOCK : BY_SPAWN;
    if (ending === "lock-out") this.ending = BY_LOCK;
    if (ending === "garbage") this.ending = BY_GARBAGE;
    this.garbageLow = this.garbageHigh = 0;
    for (let y = 0; y < field.top; y++) if (field.hasGarbage(y)) this.markGarbage(y, true);
  }

  /** Becomes a copy of another position. */
  copy(other: Position): this {
    this.copyPieces(other);
    Object.assign(this.outcome, other.outcome);
    this.landing = other.landing;
    this.erodedCells = other.erodedCells;
    this.active = other.active;
    this.start = other.start;
    this.holdUsed = other.holdUsed;
    this.ending = other.ending;
    return this;
  }

  isStopped(): boolean {
    return this.ending === STOPPED;
  }

  /** The known piece at an index of the queue, or `NO_PIECE`. */
  peek(at: number): number {
    const piece = at < MAX_KNOWN ? (this.queue >> (3 * at)) & 7 : UNSEEN;
    return piece === UNSEEN ? NO_PIECE : piece;
  }

  /** The piece that a hold would bring. It is `NO_PIECE` if there is none, or it is unseen. */
  pieceAfterHold(): number {
    if (!this.tables.rules.hold || this.holdUsed) return NO_PIECE;
    return this.held === NO_PIECE ? this.peek(0) : this.held;
  }

  /** Where a new piece would start, or `NO_START`. */
  startOf(piece: number): number {
    if (this.stack.top <= this.safeTop) return this.safeStarts[piece]!;
    return startOn(this.tables, this.stack, piece, this.outcome.streak > 0);
  }

  shapeOf(move: number): Shape {
    return this.tables.shapes[pieceIndexOf(move) * 4 + rotationOf(move)]!;
  }

  /**
   * Becomes what a move leads to from `before`, at the game's time of `frames`. The checks and the
   * lock are one method, which V8 then compiles whole instead of as many calls.
   *
   * @returns False, with nothing changed, unless the move rests the piece to play inside the field.
   */
  follow(before: Position, move: number, frames: number): boolean {
    const { tables, stack } = this;
    if ((move | 0) !== move || before.start === NO_START) return false;
    const hold = usesHold(move);
    const piece = hold ? before.pieceAfterHold() : before.active;
    const spin = spinIndexOf(move);
    if (piece === NO_PIECE || pieceIndexOf(move) !== piece || spin > FULL_SPIN) return false;
    const shape = tables.shapes[piece * 4 + rotationOf(move)]!;
    const left = leftOf(move);
    const bottom = bottomOf(move);
    if (left + shape.width > tables.rules.width || bottom + shape.height > tables.rows)
      return false;
    const cells = before.stack.cellsAround(left, bottom);
    const overlaps = ((cells >> 4) & shape.box) !== 0;
    if ((cells & shape.box) === 0 || (overlaps && tables.rules.blockOut !== "lock")) return false;

    this.copyPieces(before);
    if (hold) {
      if (this.held === NO_PIECE) this.deal();
      this.held = before.active;
    }
    this.holdUsed = false;
    this.landing = 2 * bottom + shape.height - 1;
    this.erodedCells = 0;
    const clears = stack.stamp(shape, left, bottom);
    if (stack.top > this.safeTop && (overlaps || locksOut(tables.rules, shape, bottom))) {
      this.outcome.resolveNoClear(before.outcome.chain, NO_SPIN);
      this.end(BY_LOCK);
      return true;
    }
    if (clears) this.clear(before.outcome, shape, move, frames);
    else this.outcome.resolveNoClear(before.outcome.chain, spin);
    this.spawnNext();
    return true;
  }

  private clear({ streak, chain }: Outcome, shape: Shape, move: number, frames: number): void {
    const { tables, stack } = this;
    const ownCells = stack.cellsInFullRows(shape, bottomOf(move));
    const garbageRows = this.unmarkFullRows(bottomOf(move));
    const lines = stack.clearRows(bottomOf(move));
    const spin = spinIndexOf(move);
    this.erodedCells = lines * ownCells;
    this.outcome.resolve(tables, streak, chain, lines, spin, stack.top === 0, garbageRows, frames);
  }

  /** Adds a piece to the known ones, for which there must be room. */
  private append(piece: number): void {
    let at = 0;
    while (this.peek(at) !== NO_PIECE) at++;
    this.queue ^= (UNSEEN ^ piece) << (3 * at);
  }

  /** Adds a known piece, which comes into play if the active one was unseen. */
  suppose(piece: number): void {
    if (this.active === NO_PIECE && this.ending === GOING_ON) this.spawn(piece);
    else this.append(piece);
  }

  /** Pushes garbage in from below, and then spawns the active piece afresh. */
  raise(count: number, hole: number): void {
    if (count === 0 || this.ending !== GOING_ON) return;
    const { stack, tables } = this;
    const { rows } = stack;
    const wanted = stack.top + count;
    stack.top = Math.min(wanted, tables.rows);
    for (let y = stack.top - 1; y >= 0; y--) {
      rows[y] = y < count ? stack.fullRow ^ (1 << hole) : rows[y - count]!;
      this.markGarbage(y, y < count || this.hasGarbage(y - count));
    }
    while (rows[stack.top - 1] === 0) stack.top--;
    if (wanted > tables.rows) this.end(BY_GARBAGE);
    else if (this.active !== NO_PIECE) this.spawn(this.active);
  }

  /** Writes all but the last lock: `HEADER_WORDS` words, then a word for each row below the top. */
  save(out: Int32Array, at: number): void {
    const { rows, top } = this.stack;
    const flags = (this.holdUsed ? 1 : 0) | (this.isLastQueue ? 2 : 0) | (this.ending << 2);
    out[at] = top | ((this.active + 1) << 8) | ((this.held + 1) << 12) | (flags << 16);
    out[at + 1] = this.start;
    out[at + 2] = this.queue;
    out[at + 3] = this.outcome.streak;
    out[at + 4] = this.outcome.chain;
    out[at + 5] = this.garbageLow;
    out[at + 6] = this.garbageHigh;
    for (let y = 0; y < top; y++) out[at + HEADER_WORDS + y] = rows[y]!;
  }

  load(from: Int32Array, at: number): void {
    const { stack } = this;
    const { rows, fullRow } = stack;
    const first = from[at]!;
    const top = Math.min(first & 255, this.tables.rows);
    this.active = ((first >> 8) & 7) - 1;
    this.held = ((first >> 12) & 7) - 1;
    this.holdUsed = (first & (1 << 16)) !== 0;
    this.isLastQueue = (first & (2 << 16)) !== 0;
    this.ending = Math.min(first >>> 18, STOPPED);
    this.start = this.active === NO_PIECE ? NO_START : from[at + 1]!;
    this.queue = from[at + 2]!;
    this.forgetLock(from[at + 3]!, from[at + 4]!);
    this.garbageLow = from[at + 5]!;
    this.garbageHigh = from[at + 6]!;
    for (let y = 0; y < top; y++) rows[y] = from[at + HEADER_WORDS + y]! & fullRow;
    for (let y = top; y < stack.top; y++) rows[y] = 0;
    stack.top = top;
  }

  /** Copies what a move starts from. */
  private copyPieces(other: Position): void {
    this.stack.copy(other.stack);
    this.held = other.held;
    this.queue = other.queue;
    this.isLastQueue = other.isLastQueue;
    this.garbageLow = other.garbageLow;
    this.garbageHigh = other.garbageHigh;
  }

  private forgetLock(streak: number, chain: number): void {
    this.outcome.resolveNoClear(chain, NO_SPIN);
    this.outcome.streak = streak;
    this.landing = 0;
    this.erodedCells = 0;
  }

  private deal(): number {
    const piece = this.queue & 7;
    this.queue = (this.queue >> 3) | LAST_UNSEEN;
    return piece === UNSEEN ? NO_PIECE : piece;
  }

  /** When a puzzle has no more pieces, the held one comes next, and then the end. */
  private spawnNext(): void {
    let piece = this.deal();
    if (piece === NO_PIECE && this.isLastQueue) {
      piece = this.held;
      this.held = NO_PIECE;
    }
    if (piece !== NO_PIECE) this.spawn(piece);
    else this.end(this.isLastQueue ? STOPPED : GOING_ON);
  }

  private spawn(piece: number): void {
    this.active = piece;
    this.start = this.startOf(piece);
    this.ending = GOING_ON;
    if (this.start === NO_START) this.end(BY_SPAWN);
  }

  private end(ending: number): void {
    this.active = NO_PIECE;
    this.start = NO_START;
    this.ending = ending;
  }

  private hasGarbage(y: number): boolean {
    return (((y < 32 ? this.garbageLow : this.garbageHigh) >> y) & 1) !== 0;
  }

  private markGarbage(y: number, hasGarbage: boolean): void {
    const change = hasGarbage === this.hasGarbage(y) ? 0 : 1 << y;
    if (y < 32) this.garbageLow ^= change;
    else this.garbageHigh ^= change;
  }

  /** Moves the garbage marks as clearing will move the rows. Returns how many it takes away. */
  private unmarkFullRows(bottom: number): number {
    if ((this.garbageLow | this.garbageHigh) === 0) return 0;
    const { rows, fullRow, top } = this.stack;
    let cleared = 0;
    for (let y = bottom, kept = bottom; y < top; y++) {
      const hasGarbage = this.hasGarbage(y);
      this.markGarbage(y, false);
      if (rows[y] !== fullRow) this.markGarbage(kept++, hasGarbage);
      else if (hasGarbage) cleared++;
    }
    return cleared;
  }
}
