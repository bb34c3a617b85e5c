import { checkOption } from "../errors/check.js";
import { MEASURES } from "../movegen/backend.js";
import {
  bottomOf,
  leftOf,
  NO_START,
  pieceIndexOf,
  rotationOf,
  spinIndexOf,
  tagFor,
  usesHold,
} from "../movegen/move.js";
import { NO_PIECE } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import { type Cursor, innerOf } from "./cursor.js";
import { checkRoom, type NumberArray, writeCells } from "./output.js";
import { canonical } from "./reach.js";

/**
 * The arrays that {@link writeAfterstates} fills. All but `mask` have an entry, or a run of them,
 * for each move in turn. Only those that are given are worked out.
 */
export interface AfterstateArrays {
  /** The moves, as {@link Cursor.listMoves} gives them. */
  readonly moves: Int32Array;
  /** The nine {@link FEATURES} of each. Full rows count as cleared even if the lock tops out. */
  readonly features?: Float32Array | Float64Array;
  /** The field that each leaves, in `width * height` entries, as {@link Cursor.writeField} has it. */
  readonly fields?: NumberArray;
  /** The lines that each clears. */
  readonly lines?: NumberArray;
  /** 1 for each that ends the game, as far as the known pieces tell, and otherwise 0. */
  readonly losses?: NumberArray;
  /**
   * The action number of each, below {@link Cursor.actionCount}. It stands for the hold, the spin,
   * the rotation and the place, so a tuck never shares one with the drop above it.
   */
  readonly actions?: Int32Array | Uint32Array | number[];
  /** By action number: 1 if a move has it, and otherwise 0. */
  readonly mask?: NumberArray;
}

const KEYS = ["moves", "features", "fields", "lines", "losses", "actions", "mask"];
const FEATURE_COUNT = 1 + MEASURES;

/** Adds one piece's moves and their features after the first `count`. Returns the new count. */
function addFeatures(
  cursor: Cursor,
  moves: Int32Array,
  features: NumberArray,
  count: number,
  hold: boolean,
): number {
  const { backend, position, spins } = innerOf(cursor);
  const piece = hold ? position.pieceAfterHold() : position.active;
  if (piece === NO_PIECE || position.start === NO_START) return count;
  const start = hold ? position.startOf(piece) : position.start;
  const found = start === NO_START ? 0 : backend.measureMoves(position.stack, piece, start, spins);
  checkRoom(moves, 0, count + found, "moves");
  checkRoom(features, 0, (count + found) * FEATURE_COUNT, "features");
  const { measures } = backend;
  for (let index = 0, from = 0, to = count * FEATURE_COUNT; index < found; index++) {
    const move = (moves[count + index] = backend.moves[index]! | tagFor(piece, hold));
    features[to++] = bottomOf(move) + (position.shapeOf(move).height - 1) / 2;
    for (const end = from + MEASURES; from < end;) features[to++] = measures[from++]!;
  }
  return count + found;
}

/** Rotations that have the same cells share their numbers. */
function actionOf(tables: Tables, spins: boolean, move: number): number {
  const kind = (usesHold(move) ? (spins ? 3 : 1) : 0) + spinIndexOf(move);
  const rotation = rotationOf(canonical(tables, pieceIndexOf(move), move));
  return ((kind * 4 + rotation) * tables.rows + bottomOf(move)) * tables.rules.width + leftOf(move);
}

/**
 * Describes every afterstate of a cursor's position, which is what one move leads to, for a policy
 * that chooses among them. It allocates nothing, and leaves the cursor where it is.
 *
 * @returns How many moves there are.
 * @throws {@link TetrisError} `invalid-option` if an array is too short for them.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { Cursor, FEATURES, writeAfterstates } from "@x/tetris-engine/search";
 *
 * const cursor = new Cursor(new Game({ rules: "classic", pieces: "O" }));
 * const moves = new Int32Array(cursor.maxMoves);
 * const features = new Float32Array(cursor.maxMoves * FEATURES.length);
 * const mask = new Uint8Array(cursor.actionCount);
 * console.log(writeAfterstates(cursor, { moves, features, mask })); // => 9
 * console.log(features[FEATURES.indexOf("landingHeight")]); // => 0.5
 * ```
 */
export function writeAfterstates(cursor: Cursor, arrays: AfterstateArrays): number {
  const { position, spins } = innerOf(cursor);
  checkOption.object(arrays, "arrays", KEYS);
  const { moves, features, fields, lines, losses, actions, mask } = arrays;
  if (!(moves instanceof Int32Array)) checkOption.expected("an Int32Array", moves, "moves");
  const count = features
    ? addFeatures(cursor, moves, features, addFeatures(cursor, moves, features, 0, false), true)
    : cursor.listMoves(moves, 0);

  const cells = cursor.rules.width * cursor.rules.height;
  if (fields) checkRoom(fields, 0, count * cells, "fields");
  if (lines) checkRoom(lines, 0, count, "lines");
  if (losses) checkRoom(losses, 0, count, "losses");
  for (let index = 0; index < count && (fields ?? lines ?? losses); index++) {
    cursor.play(moves[index]!);
    const after = innerOf(cursor).position;
    if (fields) writeCells(after, fields, index * cells);
    if (lines) lines[index] = after.outcome.lines;
    if (losses) losses[index] = cursor.topOut() === null ? 0 : 1;
    cursor.undo();
  }

  if (actions) checkRoom(actions, 0, count, "actions");
  if (mask) checkRoom(mask, 0, cursor.actionCount, "mask");
  for (let action = 0; mask && action < cursor.actionCount; action++) mask[action] = 0;
  for (let index = 0; index < count && (actions ?? mask); index++) {
    const action = actionOf(position.tables, spins, moves[index]!);
    if (actions) actions[index] = action;
    if (mask) mask[action] = 1;
  }
  return count;
}
