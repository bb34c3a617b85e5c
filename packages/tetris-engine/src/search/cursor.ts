import { checkOption, describe } from "../errors/check.js";
import { TetrisError } from "../errors/error.js";
import { coreOf, type Game } from "../game.js";
import { type Backend, MEASURES } from "../movegen/backend.js";
import {
  mostMoves,
  NO_START,
  pieceIndexOf,
  spinIndexOf,
  tagFor,
  usesHold,
} from "../movegen/move.js";
import { countBlocked } from "../movegen/spawn.js";
import { NO_PIECE, PIECE_TYPES, type PieceType, type Spin, SPINS } from "../rules/pieces.js";
import type { Rules } from "../rules/rules.js";
import { backendFor } from "./backends.js";
import { hashOf } from "./hash.js";
import { checkRoom, copyMoves, type NumberArray, writeCells } from "./output.js";
import { type Placement, toPlacement } from "./placements.js";
import { HEADER_WORDS, MAX_KNOWN, Position, TOP_OUTS } from "./position.js";

/** How a {@link Cursor} lists moves. */
export interface CursorOptions {
  /**
   * Whether the same cells are listed once for each spin that they can score. The default is true.
   * With false, each set of cells is listed once, and scores no spin.
   */
  readonly spins?: boolean;
  /** Whether to use the SIMD kernel where it can run. The default is true. */
  readonly simd?: boolean;
}

/** What a lock did. Its fields mean what those of a game's `"clear"` event do. */
export interface LockOutcome {
  /** The rows cleared, from 0 to 4. */
  readonly lines: number;
  /** The spin that it scored. */
  readonly spin: Spin;
  /** How many clears came just before this one. */
  readonly combo: number;
  /** Whether this clear carried on a chain of difficult ones. */
  readonly backToBack: boolean;
  /** Whether it emptied the field. */
  readonly perfectClear: boolean;
  /** How many of the cleared rows had garbage in them. */
  readonly garbageRows: number;
  /** The rows of garbage that it made. It is 0 under rules without attack. */
  readonly attack: number;
}

/**
 * The features that {@link Cursor.writeFeatures} writes, in order. The bot's `Weights` define them.
 *
 * @example
 * ```ts
 * import { FEATURES } from "@x/tetris-engine/search";
 *
 * console.log(FEATURES.indexOf("holes")); // => 4
 * ```
 */
export const FEATURES = Object.freeze([
  "landingHeight",
  "erodedCells",
  "rowTransitions",
  "columnTransitions",
  "holes",
  "wells",
  "holeDepth",
  "rowsWithHoles",
  "diversity",
] as const);

const MAX_DEPTH = 10_000;
// V8 is slow to index a frozen array. A piece's entry is its index plus one, so that none has 0.
const TYPES: readonly (PieceType | null)[] = [null, ...PIECE_TYPES];

/** What a cursor works with. */
interface Inner {
  readonly backend: Backend;
  readonly spins: boolean;
  position: Position;
}

/** The inside of a cursor, for this package's own searches. */
export let innerOf: (cursor: Cursor) => Readonly<Inner>;

/**
 * A window that moves over the futures of a game, for searches. It lists, plays and takes back
 * placements in place, and allocates nothing once it has been to a depth. It sees what the player
 * sees: the field, the piece, the hold, the previews, the combo and the back-to-back chain.
 *
 * It follows the game's rules, but no time passes, a goal is ignored, and a top-out is the end even
 * in an endless game. A _move_ is a placement packed into an integer.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { Cursor } from "@x/tetris-engine/search";
 *
 * const cursor = new Cursor(new Game({ pieces: "SI", board: ["GGG....GGG"] }));
 * const moves = new Int32Array(cursor.maxMoves);
 * for (const move of moves.subarray(0, cursor.listMoves(moves, 0))) {
 *   cursor.play(move);
 *   if (cursor.outcome().perfectClear) console.log(cursor.pieceOf(move)); // => I
 *   cursor.undo();
 * }
 * ```
 */
export class Cursor {
  /** The rules of its game. */
  readonly rules: Rules;
  /** The room that {@link Cursor.listMoves} needs, in any position under these rules. */
  readonly maxMoves: number;
  /** How many action numbers {@link writeAfterstates} has under these rules. */
  readonly actionCount: number;
  /** The room that {@link Cursor.save} needs. */
  readonly stateSize: number;
  /**
   * What generates its moves. The SIMD kernel can't run on a field over 13 wide, with kicks
   * far longer than SRS's, without WebAssembly SIMD, or where a page's policy bars WebAssembly. Both give the same answers in the same order.
   */
  readonly backend: "simd" | "javascript";

  readonly #inner: Inner;
  /** The line of play from the root, and the positions of longer lines, kept to be used again. */
  readonly #line: Position[];
  #depth = 0;
  /** The game's clock, since attacks may grow with it. */
  #frames = 0;
  readonly #outcome = {
    lines: 0,
    spin: "none" as Spin,
    combo: 0,
    backToBack: false,
    perfectClear: false,
    garbageRows: 0,
    attack: 0,
  };

  static {
    innerOf = (cursor) => {
      const given: unknown = cursor;
      if (!(given instanceof Cursor)) checkOption.expected("a Cursor", given, "cursor");
      return cursor.#inner;
    };
  }

  /**
   * Opens a cursor on a game as it stands. Neither changes the other afterwards.
   *
   * @throws {@link TetrisError} `invalid-option`.
   */
  constructor(game: Game, options: CursorOptions = {}) {
    const { tables, rules } = coreOf(game);
    const { spins = true, simd = true } = checkOption.object(options, "options", ["spins", "simd"]);
    const position = new Position(tables);
    this.#inner = {
      backend: backendFor(tables, checkOption.boolean(simd, "simd")),
      spins: checkOption.boolean(spins, "spins") && rules.spins,
      position,
    };
    this.#line = [position];
    const pieces = rules.hold ? 2 : 1;
    this.rules = rules;
    this.maxMoves = pieces * mostMoves(tables);
    this.actionCount = pieces * (this.#inner.spins ? 3 : 1) * 4 * tables.rows * rules.width;
    this.stateSize = HEADER_WORDS + tables.rows;
    this.backend = this.#inner.backend.name;
    this.reset(game);
  }

  /** How many steps {@link Cursor.undo} can take back. The most is 10,000. */
  get depth(): number {
    return this.#depth;
  }

  /**
   * Writes the moves into `out` from `offset` on: the set that {@link placements} gives, in its order.
   *
   * @param out - Must have room for the moves. {@link Cursor.maxMoves} entries are always enough.
   * @returns How many there are. That is 0 if the active piece is unseen, or there is none.
   */
  listMoves(out: Int32Array, offset: number): number {
    if (!(out instanceof Int32Array)) checkOption.expected("an Int32Array", out, "out");
    const { position } = this.#inner;
    const count = this.#list(out, offset, position.active, position.start, false);
    const swapped = position.pieceAfterHold();
    if (count === 0 || swapped === NO_PIECE) return count;
    return count + this.#list(out, offset + count, swapped, position.startOf(swapped), true);
  }

  /**
   * A move of this position as a placement, which {@link place} takes.
   *
   * @throws {@link TetrisError} `illegal-placement`, as {@link Cursor.play} does.
   */
  unpack(packed: number): Placement {
    const { position } = this.#inner;
    if (!this.#next().follow(position, packed, 0)) refuseMove(packed);
    return toPlacement(position.tables, packed);
  }

  /** The piece that a move places. */
  pieceOf(packed: number): PieceType {
    return TYPES[pieceIndexOf(packed) + 1] ?? refuseMove(packed);
  }

  /** The spin that a move scores. */
  spinOf(packed: number): Spin {
    return SPINS[spinIndexOf(packed)] ?? refuseMove(packed);
  }

  /** Whether a move begins with a hold. */
  usesHold(packed: number): boolean {
    return usesHold(packed);
  }

  /**
   * Makes a move that was listed in this position, and brings on the next piece if it is known.
   *
   * @throws {@link TetrisError} `illegal-placement` if it is of another piece, or wouldn't rest on
   * this stack. Whether inputs can reach it isn't searched for again.
   */
  play(packed: number): void {
    const next = this.#next();
    if (!next.follow(this.#inner.position, packed, this.#frames)) refuseMove(packed);
    this.#inner.position = next;
    this.#depth++;
  }

  /**
   * Supposes the first piece that is unseen, as a step that {@link Cursor.undo} takes back. If that
   * is the active piece, it comes into play. At most 10 pieces can be known after the active one.
   */
  suppose(type: PieceType): void {
    const before = this.#inner.position;
    const piece = TYPES.indexOf(type) - 1;
    if (piece < 0) checkOption.oneOf(type, "type", PIECE_TYPES);
    if (before.isLastQueue) checkOption.fail("type", "this game has no unseen piece");
    if (before.peek(MAX_KNOWN - 1) !== NO_PIECE) {
      throw new TetrisError("limit-exceeded", `type: ${MAX_KNOWN} pieces are known already`);
    }
    this.#descend().suppose(piece);
  }

  /**
   * Pushes garbage in under the stack as a match does, before the active piece spawns. It is a step
   * that {@link Cursor.undo} takes back.
   */
  addGarbage(rows: number, hole: number): void {
    const before = this.#inner.position;
    checkOption.integer(rows, "rows", 0, before.tables.rows);
    checkOption.integer(hole, "hole", 0, this.rules.width - 1);
    this.#descend().raise(rows, hole);
  }

  /**
   * Takes back the last {@link Cursor.play}, {@link Cursor.suppose} or {@link Cursor.addGarbage}.
   *
   * @throws {@link TetrisError} `invalid-action` at a depth of 0.
   */
  undo(): void {
    if (this.#depth === 0)
      throw new TetrisError("invalid-action", "undo: there is no step to take back");
    this.#inner.position = this.#line[--this.#depth]!;
  }

  /** Takes back every step. Given a game under the same rules, it moves to that game's position. */
  reset(game?: Game): void {
    const root = this.#line[0]!;
    if (game !== undefined) {
      const core = coreOf(game);
      if (
        core.tables !== root.tables &&
        JSON.stringify(core.rules) !== JSON.stringify(this.rules)
      ) {
        checkOption.fail("game", "its rules are not the cursor's");
      }
      root.observe(core);
      this.#frames = core.frames;
    }
    this.#depth = 0;
    this.#inner.position = root;
  }

  /** Makes this position the root, with nothing to take back, so that a game can go on for ever. */
  commit(): void {
    const line = this.#line;
    line[this.#depth] = line[0]!;
    line[0] = this.#inner.position;
    this.#depth = 0;
  }

  /** Writes this position into {@link Cursor.stateSize} entries of `out`, as a beam search needs. */
  save(out: Int32Array, offset: number): void {
    if (!(out instanceof Int32Array)) checkOption.expected("an Int32Array", out, "out");
    checkRoom(out, offset, this.stateSize, "out");
    this.#inner.position.save(out, offset);
  }

  /**
   * Moves to a position that a cursor with these rules saved, and makes it the root. The move that
   * led to it is forgotten. The numbers are no stored format: they may change with any version.
   */
  load(from: Int32Array, offset: number): void {
    if (!(from instanceof Int32Array)) checkOption.expected("an Int32Array", from, "from");
    checkRoom(from, offset, this.stateSize, "from");
    this.reset();
    this.#inner.position.load(from, offset);
  }

  /** The piece to play. It is null if it is unseen, or the game has none. */
  active(): PieceType | null {
    return TYPES[this.#inner.position.active + 1] ?? null;
  }

  /** The piece in the hold. */
  held(): PieceType | null {
    return TYPES[this.#inner.position.held + 1] ?? null;
  }

  /** One of the pieces after the active one, counted from 0. It is null if it is unseen. */
  next(index: number): PieceType | null {
    return TYPES[this.#inner.position.peek(checkOption.integer(index, "index", 0)) + 1] ?? null;
  }

  /** How the game was lost: by a lock, by a piece that couldn't spawn, or by garbage. */
  topOut(): "lock" | "spawn" | "garbage" | null {
    return TOP_OUTS[this.#inner.position.ending] ?? null;
  }

  /** How many of the seven pieces would overlap the stack where they spawn. */
  blockedPieces(): number {
    const { tables, stack } = this.#inner.position;
    return countBlocked(tables, stack);
  }

  /** What the last move did. Every call fills and returns the same object, so copy what you keep. */
  outcome(): LockOutcome {
    const { outcome } = this.#inner.position;
    const shown = this.#outcome;
    shown.lines = outcome.lines;
    shown.spin = SPINS[outcome.spin]!;
    shown.combo = outcome.combo;
    shown.backToBack = outcome.backToBack;
    shown.perfectClear = outcome.perfectClear;
    shown.garbageRows = outcome.garbageRows;
    shown.attack = outcome.attack;
    return shown;
  }

  /** The clears in the current unbroken run, as `Game.combo` counts them. */
  combo(): number {
    return this.#inner.position.outcome.streak;
  }

  /** The difficult clears in a row, as `Game.backToBackChain` counts them. */
  backToBackChain(): number {
    return this.#inner.position.outcome.chain;
  }

  /** The height of the stack: the lowest row from which all rows are empty. */
  top(): number {
    return this.#inner.position.stack.top;
  }

  /**
   * The field as bit masks, bottom row first: bit x of entry y is the cell (x, y). It is the
   * cursor's own array, so don't change it, and ask again after each step.
   */
  rows(): Readonly<Int32Array> {
    return this.#inner.position.stack.rows;
  }

  /** Writes the height of each column, from the left. */
  writeHeights(out: NumberArray, offset = 0): void {
    const { rows, top, fullRow } = this.#inner.position.stack;
    checkRoom(out, offset, this.rules.width, "out");
    for (let y = top - 1, open = fullRow; open !== 0; y--) {
      let peaks = y < 0 ? open : rows[y]! & open;
      open ^= peaks;
      for (; peaks !== 0; peaks &= peaks - 1) out[offset + 31 - Math.clz32(peaks & -peaks)] = y + 1;
    }
  }

  /** Writes the visible cells: (x, y) goes to `offset + y * width + x`, as 1 if filled or 0 if not. */
  writeField(out: NumberArray, offset = 0): void {
    checkRoom(out, offset, this.rules.width * this.rules.height, "out");
    writeCells(this.#inner.position, out, offset);
  }

  /** Writes the nine {@link FEATURES}. The first two are of the last move, and are 0 without one. */
  writeFeatures(out: Float32Array | Float64Array | number[], offset = 0): void {
    const { backend, position } = this.#inner;
    checkRoom(out, offset, 1 + MEASURES, "out");
    backend.measureStack(position.stack);
    const { measures } = backend;
    out[offset] = position.landing / 2;
    out[offset + 1] = position.erodedCells;
    out[offset + 2] = measures[1]!;
    out[offset + 3] = measures[2]!;
    out[offset + 4] = measures[3]!;
    out[offset + 5] = measures[4]!;
    out[offset + 6] = measures[5]!;
    out[offset + 7] = measures[6]!;
    out[offset + 8] = measures[7]!;
  }

  /**
   * A 53-bit key for transposition tables. It covers the filled cells, the active, held and known
   * pieces, the combo and the back-to-back chain, however they were reached.
   */
  hash(): number {
    return hashOf(this.#inner.position);
  }

  #list(out: Int32Array, offset: number, piece: number, start: number, hold: boolean): number {
    const { backend, position, spins } = this.#inner;
    const count = start === NO_START ? 0 : backend.listMoves(position.stack, piece, start, spins);
    checkRoom(out, offset, count, "out");
    copyMoves(backend.moves, count, tagFor(piece, hold), out, offset);
    return count;
  }

  /** The place for the position one step deeper. */
  #next(): Position {
    if (this.#depth + 1 === this.#line.length) this.#lengthen();
    return this.#line[this.#depth + 1]!;
  }

  /** Moves one step deeper, to a copy of this position. */
  #descend(): Position {
    const next = this.#next().copy(this.#inner.position);
    this.#depth++;
    return (this.#inner.position = next);
  }

  #lengthen(): void {
    if (this.#depth === MAX_DEPTH) {
      const cause = `it is at the limit of ${MAX_DEPTH}; commit() forgets the steps so far`;
      throw new TetrisError("limit-exceeded", `cursor.depth: ${cause}`);
    }
    this.#line.push(new Position(this.#inner.position.tables));
  }
}

function refuseMove(packed: number): never {
  throw new TetrisError("illegal-placement", `packed: ${describe(packed)} is not a move here`);
}
