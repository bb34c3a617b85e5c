// Penguins are numbered seat by seat. A "slot" is `penguin * AXES + axis`, and `#spots` holds each
// slot's bit address (see lines.ts). A packed move is `slot << 8 | target`, where `target` numbers
// the cells of the slot's line as a span does, so a slot's moves are consecutive integers.
import type { Position } from "../board.js";
import { describe, mismatch } from "../check.js";
import { FishError } from "../error.js";
import { parseState } from "../parse.js";
import type { Random } from "../random.js";
import { type Action, SKIP, type State } from "../state.js";
import { hashPosition } from "./hash.js";
import { AXES, layOutLines, longSpan, shortSpan, toggle } from "./lines.js";

const PACKED_SKIP = -1;

/** `listActions` writes this many entries for a slot before it looks at how many there are. */
const WRITE_AHEAD = 4;

/**
 * A window that moves over the game tree of a state, for searches. It holds one position, which
 * {@link Cursor.play} and {@link Cursor.undo} change in place without allocating.
 *
 * - A _seat_ is an index into the players of the constructor's state.
 * - A _cell_ is the number `row * columns + column`.
 * - A _packed action_ is a 32-bit integer, and means something only in the position that listed it.
 *
 * @example
 * ```ts
 * import { Cursor } from "@x/fish-tree/search";
 *
 * const cursor = new Cursor({
 *   players: [{ color: "red", score: 0, places: [[0, 0]] }],
 *   board: [[3], [1], [2]],
 * });
 * const actions = new Int32Array(cursor.maxActions);
 * console.log(cursor.listActions(actions, 0)); // => 2
 * cursor.play(actions[0]!);
 * console.log(cursor.score(0)); // => 3
 * cursor.undo();
 * ```
 */
export class Cursor {
  /** The room that {@link Cursor.listActions} needs, in any position of this game. */
  readonly maxActions: number;
  /** How many cells each row of the board has. */
  readonly columns: number;

  readonly #root: State;
  readonly #seats: number;
  /** Each seat's first slot, and then the number of slots. */
  readonly #firstSlots: Int32Array;
  readonly #fish: Uint8Array;
  readonly #addresses: Int32Array;
  readonly #cells: Int32Array;
  readonly #indexMask: number;
  readonly #short: boolean;

  /** `#free`, `#spots` and `#gains` are views of this, so that one copy saves them all. */
  readonly #position: Int32Array;
  readonly #free: Int32Array;
  readonly #spots: Int32Array;
  readonly #gains: Int32Array;
  #turn = 0;

  readonly #atRoot: Int32Array;
  /** For each action played: its penguin's first slot or `PACKED_SKIP`, then the cell it left. */
  readonly #history: Int32Array;
  #historyLength = 0;
  /** A playout ends the game, so only the first of those still to be undone changed anything. */
  readonly #beforePlayout: Int32Array;
  #turnBeforePlayout = 0;
  #playouts = 0;
  readonly #scratch: Int32Array;

  /**
   * Opens a cursor on a copy of a state whose penguins are placed.
   *
   * @throws `FishError` as `parseState` does.
   */
  constructor(state: State) {
    const { players, board } = (this.#root = parseState(state));
    const { addresses, cells, indexMask, short } = layOutLines(board);
    this.#addresses = addresses;
    this.#cells = cells;
    this.#indexMask = indexMask;
    this.#short = short;
    this.#seats = players.length;
    this.columns = board[0]?.length ?? 0;
    this.#fish = new Uint8Array(board.length * this.columns);
    board.forEach((row, index) => this.#fish.set(row, index * this.columns));

    const places = players.flatMap((player) => player.places);
    const words = cells.length >> 5;
    const slots = places.length * AXES;
    this.#position = new Int32Array(words + slots + players.length);
    this.#free = this.#position.subarray(0, words);
    this.#spots = this.#position.subarray(words, words + slots);
    this.#gains = this.#position.subarray(words + slots);
    this.#firstSlots = new Int32Array(Math.max(players.length, 1) + 1);
    players.forEach((player, seat) => {
      this.#firstSlots[seat + 1] = this.#firstSlots[seat]! + player.places.length * AXES;
    });
    let tiles = 0;
    for (let cell = 0; cell < this.#fish.length; cell++) {
      if (this.#fish[cell] === 0) continue;
      tiles++;
      for (let axis = 0; axis < AXES; axis++) toggle(this.#free, addresses[cell * AXES + axis]!);
    }
    places.forEach(([row, column], penguin) =>
      this.#land(penguin * AXES, row * this.columns + column),
    );

    // A tile can be reached along each of its six rays, and a penguin sees at most its three lines.
    const mostSlots = AXES * Math.max(0, ...players.map((player) => player.places.length));
    const longest = short ? 7 : indexMask;
    this.maxActions = Math.min(6 * tiles, mostSlots * longest) + WRITE_AHEAD;
    this.#atRoot = this.#position.slice();
    this.#beforePlayout = this.#position.slice();
    this.#history = new Int32Array(2 * tiles * players.length);
    this.#scratch = new Int32Array(2 * mostSlots);
  }

  /** The seat to move. */
  turn(): number {
    return this.#turn;
  }

  /** A seat's score, including what it had in the constructor's state. */
  score(seat: number): number {
    const gain = this.#gains[seat];
    if (gain === undefined) throw mismatch("invalid-option", "seat", "a player's index", seat);
    return this.#root.players[seat]!.score + gain;
  }

  /**
   * Writes the packed actions of the seat to move into `out` from `offset` on: its moves, or the one
   * skip. Their order is repeatable, but is not that of `GameTree.actions`.
   *
   * @param out - Must have room for {@link Cursor.maxActions} entries from `offset`, any of which
   * may be overwritten.
   * @returns How many actions there are. That is 0 when the game is over.
   */
  listActions(out: Int32Array, offset: number): number {
    if (!(offset >= 0 && offset + this.maxActions <= out.length)) throw this.#noRoom(offset);
    const start = offset | 0;
    const last = this.#firstSlots[this.#turn + 1]!;
    let end = start;
    for (let slot = this.#firstSlots[this.#turn]!; slot < last; slot++) {
      const span = this.#span(slot);
      const count = span >> 8;
      const first = (slot << 8) | (span & 255);
      out[end] = first;
      out[(end + 1) | 0] = (first + 1) | 0;
      out[(end + 2) | 0] = (first + 2) | 0;
      out[(end + 3) | 0] = (first + 3) | 0;
      for (let index = WRITE_AHEAD; index < count; index++)
        out[(end + index) | 0] = (first + index) | 0;
      end = (end + count) | 0;
    }
    if (end > start || !this.#anyoneCanMove()) return end - start;
    out[start] = PACKED_SKIP;
    return 1;
  }

  /** The cell that a packed action of this position leaves, or -1 for the skip. */
  from(packed: number): number {
    this.#check(packed);
    return packed === PACKED_SKIP ? -1 : this.#cells[this.#spots[packed >> 8]!]!;
  }

  /** The cell that a packed action of this position lands on, or -1 for the skip. */
  to(packed: number): number {
    this.#check(packed);
    return packed === PACKED_SKIP ? -1 : this.#target(packed);
  }

  /** A packed action of this position as a move, or as `SKIP`. */
  unpack(packed: number): Action {
    const from = this.from(packed);
    return from < 0 ? SKIP : [this.#positionOf(from), this.#positionOf(this.#target(packed))];
  }

  /**
   * Takes an action, and passes the turn to the next seat.
   *
   * @throws `FishError` `illegal-action` if {@link Cursor.listActions} would not list it here.
   */
  play(packed: number): void {
    this.#check(packed);
    const at = this.#historyLength;
    this.#historyLength = at + 2;
    if (packed === PACKED_SKIP) {
      this.#history[at] = PACKED_SKIP;
    } else {
      const slot = (packed >> 8) - ((packed >> 8) % AXES);
      const from = this.#cells[this.#spots[slot]!]!;
      this.#history[at] = slot;
      this.#history[at + 1] = from;
      this.#gains[this.#turn]! += this.#fish[from]!;
      this.#land(slot, this.#target(packed));
    }
    this.#turn = this.#turn + 1 === this.#seats ? 0 : this.#turn + 1;
  }

  /**
   * Plays to the end of the game, each time choosing among all of the mover's actions with equal
   * chance. One {@link Cursor.undo} takes it all back.
   *
   * @param random - Gives a whole number from 0 up to, but not including, its argument.
   */
  playout(random: Random): void {
    if (this.#playouts++ > 0) return;
    this.#beforePlayout.set(this.#position);
    this.#turnBeforePlayout = this.#turn;
    try {
      this.#playRandomly(random);
    } catch (error) {
      this.undo();
      throw error;
    }
  }

  /**
   * Takes back the last {@link Cursor.play} or {@link Cursor.playout}.
   *
   * @throws `FishError` `illegal-action` at the constructor's state.
   */
  undo(): void {
    if (this.#playouts > 0) return this.#undoPlayout();
    if (this.#historyLength === 0)
      throw new FishError("illegal-action", "undo: nothing was played");
    const at = (this.#historyLength -= 2);
    const turn = (this.#turn = (this.#turn === 0 ? this.#seats : this.#turn) - 1);
    const slot = this.#history[at]!;
    if (slot === PACKED_SKIP) return;
    const from = this.#history[at + 1]!;
    this.#gains[turn]! -= this.#fish[from]!;
    const free = this.#free;
    const spots = this.#spots;
    toggle(free, spots[slot]!);
    toggle(free, spots[slot + 1]!);
    toggle(free, spots[slot + 2]!);
    spots[slot] = this.#addresses[from * AXES]!;
    spots[slot + 1] = this.#addresses[from * AXES + 1]!;
    spots[slot + 2] = this.#addresses[from * AXES + 2]!;
  }

  /** Goes back to the constructor's state. */
  reset(): void {
    this.#position.set(this.#atRoot);
    this.#turn = this.#historyLength = this.#playouts = 0;
  }

  /**
   * A 53-bit key for transposition tables. It covers the free tiles, each seat's set of penguins,
   * the scores and the turn, however they were reached. Compare only the keys of one cursor.
   */
  hash(): number {
    const uprightWords = ((1 + 2 * this.columns) * (this.#indexMask + 1)) >> 5;
    return hashPosition(
      this.#free,
      uprightWords,
      this.#spots,
      this.#firstSlots,
      this.#gains,
      this.#turn,
    );
  }

  /** This position as a new plain state, with the seat to move first. */
  toState(): State {
    const board = this.#root.board.map((cells, row) =>
      cells.map((fish, column) => {
        const address = this.#addresses[(row * this.columns + column) * AXES]!;
        return (this.#free[address >> 5]! >> address) & 1 ? fish : 0;
      }),
    );
    const players = this.#root.players.map(({ color, places }, seat) => ({
      color,
      score: this.score(seat),
      places: places.map((_, index) => {
        const cell = this.#cells[this.#spots[this.#firstSlots[seat]! + index * AXES]!]!;
        const place = this.#positionOf(cell);
        board[place[0]]![place[1]] = this.#fish[cell]!;
        return place;
      }),
    }));
    return { players: [...players.slice(this.#turn), ...players.slice(0, this.#turn)], board };
  }

  #span(slot: number): number {
    const address = this.#spots[slot]!;
    return this.#short
      ? shortSpan(this.#free, address)
      : longSpan(this.#free, address, this.#indexMask);
  }

  #canMove(firstSlot: number, lastSlot: number): boolean {
    for (let slot = firstSlot; slot < lastSlot; slot++) if (this.#span(slot) > 255) return true;
    return false;
  }

  #anyoneCanMove(): boolean {
    return this.#canMove(0, this.#spots.length);
  }

  #check(packed: number): void {
    const first = this.#firstSlots[this.#turn]!;
    const last = this.#firstSlots[this.#turn + 1]!;
    const slot = packed >> 8;
    if (slot >= first && slot < last && (packed | 0) === packed) {
      const span = this.#span(slot);
      const index = (packed & 255) - (span & 255);
      if (index >= 0 && index < span >> 8) return;
    } else if (packed === PACKED_SKIP && !this.#canMove(first, last) && this.#anyoneCanMove()) {
      return;
    }
    throw new FishError("illegal-action", `packed: ${describe(packed)} is not an action here`);
  }

  #noRoom(offset: number): FishError {
    const message = `out: needs room for ${this.maxActions} actions from offset ${describe(offset)}`;
    return new FishError("invalid-option", message);
  }

  #target(packed: number): number {
    const address = this.#spots[packed >> 8]!;
    const steps = (packed & 255) - (address & this.#indexMask);
    // Targets are numbered without the penguin's own cell, so those past it are one further on.
    return this.#cells[address + steps + 1 + (steps >> 31)]!;
  }

  /** Stands the penguin whose first slot is `slot` on a cell. The one it left stays blocked. */
  #land(slot: number, cell: number): void {
    const free = this.#free;
    const spots = this.#spots;
    toggle(free, (spots[slot] = this.#addresses[cell * AXES]!));
    toggle(free, (spots[slot + 1] = this.#addresses[cell * AXES + 1]!));
    toggle(free, (spots[slot + 2] = this.#addresses[cell * AXES + 2]!));
  }

  #positionOf(cell: number): Position {
    return [Math.floor(cell / this.columns), cell % this.columns];
  }

  /** Counts each slot's moves and draws one of them, without listing any. */
  #playRandomly(random: Random): void {
    const scratch = this.#scratch;
    const seats = this.#seats;
    // A stuck seat stays stuck, since tiles only go.
    let stuck = 0;
    for (
      let seat = this.#turn;
      stuck !== (1 << seats) - 1;
      seat = seat + 1 === seats ? 0 : seat + 1
    ) {
      if ((stuck >> seat) & 1) continue;
      const first = this.#firstSlots[seat]!;
      const slots = this.#firstSlots[seat + 1]! - first;
      let total = 0;
      for (let index = 0; index < slots; index++) {
        scratch[index] = total;
        total = (total + (this.#span(first + index) >> 8)) | 0;
      }
      if (total === 0) {
        stuck |= 1 << seat;
        continue;
      }
      const draw = random(total);
      if (!(draw < total && draw >>> 0 === draw)) {
        throw mismatch("invalid-option", `random(${total})`, "a whole number below it", draw);
      }
      // The drawn slot is the last whose moves start at or before the draw. Counting doesn't branch.
      let index = slots - 1;
      for (let later = 1; later < slots; later++) index += (draw - scratch[later]!) >> 31;
      const slot = first + index;
      const packed = (slot << 8) | ((this.#span(slot) & 255) + draw - scratch[index]!);
      this.#gains[seat]! += this.#fish[this.#cells[this.#spots[slot]!]!]!;
      this.#land(slot - (slot % AXES), this.#target(packed));
      this.#turn = seat + 1 === seats ? 0 : seat + 1;
    }
  }

  #undoPlayout(): void {
    if (--this.#playouts > 0) return;
    this.#position.set(this.#beforePlayout);
    this.#turn = this.#turnBeforePlayout;
  }
}
