import type { Position } from "../board.js";
import { describe, mismatch } from "../check.js";
import { FishError } from "../error.js";
import { parseState } from "../parse.js";
import type { Random } from "../random.js";
import { type Action, SKIP, type State } from "../state.js";
import { hashPosition } from "./hash.js";
import { AXES } from "./lines.js";
import {
  canMove,
  createBitboard,
  land,
  listLongMoves,
  listShortMoves,
  type Bitboard,
  playRandomly,
  retreat,
  spanOf,
  targetOf,
} from "./bitboard.js";

const PACKED_SKIP = -1;

const checkAction = (bits: Bitboard, packed: number): void => {
  const first = bits.firstSlots[bits.turn]!;
  const last = bits.firstSlots[bits.turn + 1]!;
  const slot = packed >> 8;
  if (slot >= first && slot < last && (packed | 0) === packed) {
    const span = spanOf(bits, slot);
    if (((packed & 255) - (span & 255)) >>> 0 < span >> 8) return;
  }
  checkSkip(bits, packed, first, last);
};

function checkSkip(bits: Bitboard, packed: number, first: number, last: number): void {
  const mustSkip = !canMove(bits, first, last) && canMove(bits, 0, bits.spots.length);
  if (packed === PACKED_SKIP && mustSkip) return;
  throw new FishError("illegal-action", `packed: ${describe(packed)} is not an action here`);
}

function noRoom({ maxActions }: Bitboard, offset: number): FishError {
  const message = `out: needs room for ${maxActions} actions from offset ${describe(offset)}`;
  return new FishError("invalid-option", message);
}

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
  readonly #bits: Bitboard;
  readonly #atRoot: Int32Array;
  /** For each action played: its penguin's first slot or `PACKED_SKIP`, then the cell it left. */
  readonly #history: Int32Array;
  #historyLength = 0;
  /** A playout ends the game, so only the first of those still to be undone changed anything. */
  readonly #beforePlayout: Int32Array;
  #turnBeforePlayout = 0;
  #playouts = 0;

  /**
   * Opens a cursor on a copy of a state whose penguins are placed.
   *
   * @throws {@link FishError} as `parseState` does.
   */
  constructor(state: State) {
    this.#root = parseState(state);
    this.#bits = createBitboard(this.#root);
    const { maxActions, position, tiles, seats } = this.#bits;
    this.maxActions = maxActions;
    this.columns = this.#root.board[0]?.length ?? 0;
    this.#atRoot = position.slice();
    this.#beforePlayout = position.slice();
    // Each move takes a tile, and every other seat may skip before it.
    this.#history = new Int32Array(2 * tiles * seats);
  }

  /** The seat to move. */
  turn(): number {
    return this.#bits.turn;
  }

  /** A seat's score, including what it had in the constructor's state. */
  score(seat: number): number {
    const gain = typeof seat === "number" ? this.#bits.gains[seat] : undefined;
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
    const bits = this.#bits;
    const start = offset | 0;
    if (!(out instanceof Int32Array)) throw mismatch("invalid-option", "out", "an Int32Array", out);
    if (start !== offset || start < 0 || start + bits.maxActions > out.length) {
      throw noRoom(bits, offset);
    }
    const end = bits.short ? listShortMoves(bits, out, start) : listLongMoves(bits, out, start);
    if (end > start || !canMove(bits, 0, bits.spots.length)) return end - start;
    out[start] = PACKED_SKIP;
    return 1;
  }

  /** The cell that a packed action of this position leaves, or -1 for the skip. */
  from(packed: number): number {
    const bits = this.#bits;
    checkAction(bits, packed);
    return packed === PACKED_SKIP ? -1 : bits.cells[bits.spots[packed >> 8]!]!;
  }

  /** The cell that a packed action of this position lands on, or -1 for the skip. */
  to(packed: number): number {
    checkAction(this.#bits, packed);
    return packed === PACKED_SKIP ? -1 : targetOf(this.#bits, packed);
  }

  /** A packed action of this position as a move, or as `SKIP`. */
  unpack(packed: number): Action {
    const from = this.from(packed);
    return from < 0 ? SKIP : [this.#positionOf(from), this.#positionOf(this.to(packed))];
  }

  /**
   * Takes an action, and passes the turn to the next seat.
   *
   * @throws {@link FishError} `illegal-action` if {@link Cursor.listActions} would not list it here.
   */
  play(packed: number): void {
    const bits = this.#bits;
    checkAction(bits, packed);
    const { turn } = bits;
    const history = this.#history;
    const at = this.#historyLength;
    this.#historyLength = (at + 2) | 0;
    bits.turn = turn + 1 === bits.seats ? 0 : turn + 1;
    if (packed === PACKED_SKIP) {
      history[at] = PACKED_SKIP;
      return;
    }
    const slot = (packed >>> 8) - ((packed >>> 8) % AXES);
    const from = bits.cells[bits.spots[slot]!]!;
    history[at] = slot;
    history[(at + 1) | 0] = from;
    bits.gains[turn]! += bits.fish[from]!;
    land(bits, slot, targetOf(bits, packed));
  }

  /**
   * Plays to the end of the game, each time choosing among all of the mover's actions with equal
   * chance. One {@link Cursor.undo} takes it all back.
   *
   * @param random - Gives a whole number from 0 up to, but not including, its argument.
   */
  playout(random: Random): void {
    if (typeof random !== "function")
      throw mismatch("invalid-option", "random", "a function", random);
    if (this.#playouts++ > 0) return;
    this.#beforePlayout.set(this.#bits.position);
    this.#turnBeforePlayout = this.#bits.turn;
    try {
      playRandomly(this.#bits, random);
    } catch (error) {
      this.#undoPlayout();
      throw error;
    }
  }

  /**
   * Takes back the last {@link Cursor.play} or {@link Cursor.playout}.
   *
   * @throws {@link FishError} `illegal-action` at the constructor's state.
   */
  undo(): void {
    if (this.#playouts > 0 || this.#historyLength === 0) {
      this.#undoPlayout();
      return;
    }
    const bits = this.#bits;
    const at = (this.#historyLength -= 2);
    const turn = (bits.turn = (bits.turn === 0 ? bits.seats : bits.turn) - 1);
    const slot = this.#history[at]!;
    if (slot === PACKED_SKIP) return;
    const from = this.#history[(at + 1) | 0]!;
    bits.gains[turn]! -= bits.fish[from]!;
    retreat(bits, slot, from);
  }

  /** Goes back to the constructor's state. */
  reset(): void {
    this.#bits.position.set(this.#atRoot);
    this.#bits.turn = this.#historyLength = this.#playouts = 0;
  }

  /**
   * A 53-bit key for transposition tables. It covers the free tiles, each seat's set of penguins,
   * the scores and the turn, however they were reached. Compare only the keys of one cursor.
   */
  hash(): number {
    return hashPosition(this.#bits, this.columns);
  }

  /** This position as a new plain state, with the seat to move first. */
  toState(): State {
    const { addresses, cells, free, spots, firstSlots, fish, turn } = this.#bits;
    const board = this.#root.board.map((tiles, row) =>
      tiles.map((count, column) => {
        const address = addresses[(row * this.columns + column) * AXES]!;
        return (free[address >> 5]! >> address) & 1 ? count : 0;
      }),
    );
    const players = this.#root.players.map(({ color, places }, seat) => ({
      color,
      score: this.score(seat),
      places: places.map((_, index) => {
        const cell = cells[spots[firstSlots[seat]! + index * AXES]!]!;
        const place = this.#positionOf(cell);
        board[place[0]]![place[1]] = fish[cell]!;
        return place;
      }),
    }));
    return { players: [...players.slice(turn), ...players.slice(0, turn)], board };
  }

  #positionOf(cell: number): Position {
    return [Math.floor(cell / this.columns), cell % this.columns];
  }

  #undoPlayout(): void {
    if (this.#playouts === 0) throw new FishError("illegal-action", "undo: nothing was played");
    if (--this.#playouts > 0) return;
    this.#bits.position.set(this.#beforePlayout);
    this.#bits.turn = this.#turnBeforePlayout;
  }
}
