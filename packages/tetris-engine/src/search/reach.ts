// What a game's pieces can reach: the generator, applied to a game as it stands.
import type { Core } from "../play/core.js";
import { NO_PIECE, type Rotation, type Spin, SPINS } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import { generatorsFor } from "./generator.js";
import {
  bottomOf,
  leftOf,
  packMove,
  rotationOf,
  spinIndexOf,
  type Start,
  newMoveList,
} from "./move.js";
import { Stack } from "./stack.js";

const workspaces = new WeakMap<Tables, { stack: Stack; moves: Int32Array }>();

/** The piece that a hold would bring now. It is `NO_PIECE` if there is none, or it is unseen. */
export function pieceAfterHold({ rules, shape, held, holdUsed, dealer }: Core): number {
  if (!rules.hold || holdUsed || shape === null) return NO_PIECE;
  if (held !== NO_PIECE) return held;
  return dealer.peek(0);
}

export const activeStart = ({ shape, left, bottom, lastMove }: Core): Start | null =>
  shape && { shape, left, bottom, lastMove };

/** The placements of one piece. `moves` is overwritten by the next search under the same rules. */
export interface Reach {
  readonly piece: number;
  readonly moves: Int32Array;
}

/** Searches for the active piece, or for the one that a hold would bring. */
export function reachOf(core: Core, hold: boolean): Reach | null {
  const { tables } = core;
  const piece = hold ? pieceAfterHold(core) : (core.shape?.piece ?? NO_PIECE);
  if (piece === NO_PIECE) return null;
  let workspace = workspaces.get(tables);
  if (!workspace) {
    workspace = { stack: new Stack(tables), moves: newMoveList(tables) };
    workspaces.set(tables, workspace);
  }
  const { stack, moves } = workspace;
  const generator = generatorsFor(tables)[piece]!;
  stack.load(core.field);
  const start = hold ? generator.startOn(stack) : activeStart(core);
  return (
    start && { piece, moves: moves.subarray(0, generator.generate(stack, start, true, moves)) }
  );
}

/** A move with the first of the rotations that have its cells, so that equal moves compare equal. */
export function canonical(tables: Tables, piece: number, move: number): number {
  const { twin } = generatorsFor(tables)[piece]!.footprints[rotationOf(move)]!;
  return packMove(twin, leftOf(move), bottomOf(move), spinIndexOf(move));
}

/** The move of `reach` that fills the same cells with the same spin as a piece centred on (x, y). */
export function findMove(
  tables: Tables,
  { piece, moves }: Reach,
  { rotation, x, y, spin }: { rotation: Rotation; x: number; y: number; spin: Spin },
): number | undefined {
  const { shape, twin } = generatorsFor(tables)[piece]!.footprints[rotation]!;
  const left = x - shape.centreX;
  const bottom = y - shape.centreY;
  if (left < 0 || left >= tables.rules.width || bottom < 0 || bottom >= tables.rows)
    return undefined;
  const wanted = packMove(twin, left, bottom, SPINS.indexOf(spin));
  return moves.find((move) => canonical(tables, piece, move) === wanted);
}

/** Whether the active piece can lock with its centre at (x, y), and with this spin. */
export function canPlace(
  core: Core,
  rotation: Rotation,
  x: number,
  y: number,
  spin: Spin,
): boolean {
  const reach = reachOf(core, false);
  return reach !== null && findMove(core.tables, reach, { rotation, x, y, spin }) !== undefined;
}
