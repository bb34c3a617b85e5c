import type { Position } from "../board.js";
import { checkOptions, describe, integerOption, mismatch } from "../check.js";
import { FishError } from "../error.js";
import { parseState } from "../parse.js";
import type { Random } from "../random.js";
import type { Rules } from "../rules.js";
import { type Action, SKIP, type State } from "../state.js";
import { hashPosition } from "./hash.js";
import { AXES } from "./lines.js";
import {
  createBitboard,
  isFree,
  land,
  listLongMoves,
  listShortMoves,
  type Bitboard,
  playRandomly,
  retreat,
  spanOf,
  targetOf,
  tilesTaken,
} from "./bitboard.js";
import {
  checkPlaceable,
  checkSkipOrPlacement,
  FIRST_PLACEMENT,
  listSkipOrPlacements,
  PACKED_SKIP,
  placeRandomly,
  playSkipOrPlacement,
  undoSkipOrPlacement,
} from "./skips-and-placements.js";
import { exitsOf, freeMaskOf, ownerOf, penguinCell, positionOf, stateOf } from "./reading.js";

/** How a {@link Cursor} opens. */
export interface CursorOptions {
  /**
   * How many penguins each player is to have, such as `penguinsPerPlayer(2)`. Players with fewer
   * begin by placing them. Left out, the state's penguins are all that there are.
   */
  readonly penguins?: number;
}

const MAX_PENGUINS = 1000;

/** Returns an argument that is a whole number below `length`, and refuses any other. */
const checkIndex = (name: string, index: number, length: number): number => {
  if (typeof index === "number" && index >>> 0 === index && index < length) return index;
  throw mismatch("invalid-option", name, `a whole number below ${length}`, index);
};

const checkAction = (bits: Bitboard, packed: number): void => {
  const first = bits.moverSlots[bits.turn]!;
  const last = bits.moverSlots[bits.turn + 1]!;
  const slot = packed >> 8;
  if (slot >= first && slot < last && (packed | 0) === packed) {
    const span = spanOf(bits, slot);
    if (((packed & 255) - (span & 255)) >>> 0 < span >> 8) return;
  }
  checkSkipOrPlacement(bits, packed, first, last);
};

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
 * - A _packed action_ is a move, a skip or a placement as a 32-bit integer, and means something
 *   only in the position that listed it.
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
  /** How many rows the board has. */
  readonly rows: number;
  /** How many seats there are. */
  readonly seats: number;
  /** The rules of the state. */
  readonly rules: Rules;

  readonly #root: State;
  readonly #bits: Bitboard;
  readonly #atRoot: Int32Array;
  /** For each action played: a move's first slot and the cell it left, or else the packed action. */
  readonly #history: Int32Array;
  /** A playout ends the game, so only the first of those still to be undone changed anything. */
  readonly #beforePlayout: Int32Array;
  #turnBeforePlayout = 0;
  /** Room for a playout to list placements. */
  readonly #placements: Int32Array;
  #playouts = 0;

  /**
   * Opens a cursor on a copy of a state.
   *
   * @throws {@link FishError} as `parseState` does, or if the missing penguins can't be placed.
   */
  constructor(state: State, options: CursorOptions = {}) {
    checkOptions(options, ["penguins"]);
    const penguins = integerOption("penguins", options.penguins ?? 0, 0, MAX_PENGUINS);
    this.#root = parseState(state);
    checkPlaceable(this.#root, penguins);
    this.#bits = createBitboard(this.#root, penguins);
    const { maxActions, columns, position, tiles, seats, rules, unplaced } = this.#bits;
    this.maxActions = maxActions;
    this.columns = columns;
    this.rows = this.#root.board.length;
    this.seats = seats;
    this.rules = rules;
    this.#atRoot = position.slice();
    this.#beforePlayout = position.slice();
    this.#placements = new Int32Array(unplaced[0]! > 0 ? tiles : 0);
    // Each move or placement uses up a free tile, and every other seat may skip before it.
    this.#history = new Int32Array(2 * tiles * seats);
  }

  /** The seat to move. */
  turn(): number {
    return this.#bits.turn;
  }

  /** How many penguins are still to be placed. Until none is, the actions are placements. */
  unplaced(): number {
    return this.#bits.unplaced[0]!;
  }

  /** The fish on the tiles that a seat's penguins have left, as in a state's `score`. */
  score(seat: number): number {
    return (
      this.#bits.gains[checkIndex("seat", seat, this.seats)]! + this.#root.players[seat]!.score
    );
  }

  /** A seat's fish if the game ends here. Under `retail`, that includes those under its penguins. */
  finalScore(seat: number): number {
    const bits = this.#bits;
    let score = this.score(seat);
    const lastTiles = bits.rules.collectsLastTiles ? bits.placed[seat]! : 0;
    for (let index = 0; index < lastTiles; index++)
      score += bits.fish[penguinCell(bits, seat, index)]!;
    return score;
  }

  /** What breaks a tie of {@link Cursor.finalScore}: the seat's tiles under `retail`, else 0. */
  tieBreak(seat: number): number {
    const { rules, placed } = this.#bits;
    const { tiles } = this.#root.players[checkIndex("seat", seat, this.seats)]!;
    if (tiles === undefined) return 0;
    return tiles + tilesTaken(this.#bits, seat) + (rules.collectsLastTiles ? placed[seat]! : 0);
  }

  /** How many penguins a seat has on the board. */
  penguinCount(seat: number): number {
    return this.#bits.placed[checkIndex("seat", seat, this.seats)]!;
  }

  /** The cell of one of a seat's penguins. They are numbered from 0, as in a state's `places`. */
  penguin(seat: number, index: number): number {
    return penguinCell(this.#bits, seat, checkIndex("index", index, this.penguinCount(seat)));
  }

  /** The seat whose penguin stands on a cell, or -1. */
  owner(cell: number): number {
    return ownerOf(this.#bits, checkIndex("cell", cell, this.#bits.fish.length));
  }

  /** The fish on a cell, with or without a penguin on it, or 0 for a hole. */
  fish(cell: number): number {
    const bits = this.#bits;
    const fish = bits.fish[checkIndex("cell", cell, bits.fish.length)]!;
    return fish > 0 && (isFree(bits, cell) || ownerOf(bits, cell) >= 0) ? fish : 0;
  }

  /** A cell's free neighbours: bit `i` is set if the next tile towards `DIRECTIONS[i]` is free. */
  exits(cell: number): number {
    return exitsOf(this.#bits, checkIndex("cell", cell, this.#bits.fish.length));
  }

  /**
   * The free tiles of a column as 16 bits, for evaluations that work on whole sets of tiles. Bit `i`
   * is set if `[16 * band + i, column]` is a tile without a penguin.
   */
  freeMask(column: number, band: number): number {
    checkIndex("column", column, this.columns);
    return freeMaskOf(this.#bits, column, checkIndex("band", band, (this.rows + 15) >> 4));
  }

  /** A cell as `[row, column]`. */
  position(cell: number): Position {
    return positionOf(this.#bits, checkIndex("cell", cell, this.#bits.fish.length));
  }

  /**
   * Writes the packed actions of the seat to move into `out` from `offset` on: its placements, its
   * moves, or the one skip. Their order is repeatable, but is not that of `GameTree.actions`.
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
    return (end > start ? end : listSkipOrPlacements(bits, out, start)) - start;
  }

  /** The cell that a packed action of this position leaves, or -1 for a skip or a placement. */
  from(packed: number): number {
    const bits = this.#bits;
    checkAction(bits, packed);
    return packed < 0 ? -1 : bits.cells[bits.spots[packed >> 8]!]!;
  }

  /** The cell that a packed action of this position lands on, or -1 for the skip. */
  to(packed: number): number {
    checkAction(this.#bits, packed);
    return packed >= 0
      ? targetOf(this.#bits, packed)
      : packed === PACKED_SKIP
        ? -1
        : FIRST_PLACEMENT - packed;
  }

  /** A packed action of this position as a move, or as `SKIP`. A placement is `position(to(packed))`. */
  unpack(packed: number): Action {
    const from = this.from(packed);
    if (packed === PACKED_SKIP) return SKIP;
    if (from >= 0) return [this.position(from), this.position(this.to(packed))];
    throw new FishError(
      "illegal-action",
      `packed: ${packed} is a placement, whose cell to() gives`,
    );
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
    const at = bits.plies << 1;
    bits.plies = (bits.plies + 1) | 0;
    bits.turn = turn + 1 === bits.seats ? 0 : turn + 1;
    if (packed < 0) {
      history[at] = packed;
      playSkipOrPlacement(bits, turn, packed);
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
      placeRandomly(this.#bits, this.#placements, random);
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
    if (this.#playouts > 0 || this.#bits.plies === 0) {
      this.#undoPlayout();
      return;
    }
    const bits = this.#bits;
    const at = (bits.plies = (bits.plies - 1) | 0) << 1;
    const turn = (bits.turn = (bits.turn === 0 ? bits.seats : bits.turn) - 1);
    const slot = this.#history[at]!;
    if (slot < 0) {
      undoSkipOrPlacement(bits, turn, slot);
      return;
    }
    const from = this.#history[(at + 1) | 0]!;
    bits.gains[turn]! -= bits.fish[from]!;
    retreat(bits, slot, from);
  }

  /** Goes back to the constructor's state. */
  reset(): void {
    this.#bits.position.set(this.#atRoot);
    this.#bits.turn = this.#bits.plies = this.#playouts = 0;
  }

  /**
   * A 53-bit key for transposition tables. It covers the free tiles, each seat's set of penguins,
   * the scores, the turn and under `retail` the tile counts, however they were reached.
   * Compare only the keys of one cursor.
   */
  hash(): number {
    return hashPosition(this.#bits);
  }

  /** This position as a new plain state, with the seat to move first. */
  toState(): State {
    return stateOf(this.#bits, this.#root);
  }

  #undoPlayout(): void {
    if (this.#playouts === 0) throw new FishError("illegal-action", "undo: nothing was played");
    if (--this.#playouts > 0) return;
    this.#bits.position.set(this.#beforePlayout);
    this.#bits.turn = this.#turnBeforePlayout;
  }
}
