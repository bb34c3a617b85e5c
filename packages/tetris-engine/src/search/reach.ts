// What a game's pieces can reach: the generator, applied to a game as it stands.
import type { Core } from "../play/core.js";
import { NO_PIECE, type Rotation, type Spin, SPINS } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import { generatorsFor } from "../movegen/generator.js";
import {
  bottomOf,
  leftOf,
  mostMoves,
  NO_START,
  packMove,
  rotationOf,
  spinIndexOf,
  tagFor,
  usesHold,
  withoutSpin,
} from "../movegen/move.js";
import { startOn } from "../movegen/spawn.js";
import { Stack } from "../movegen/stack.js";

const workspaces = new WeakMap<Tables, { stack: Stack; moves: Int32Array }>();

/** The piece that a hold would bring now. It is `NO_PIECE` if there is none, or it is unseen. */
function pieceAfterHold({ rules, shape, held, holdUsed, dealer }: Core): number {
  if (!rules.hold || holdUsed || shape === null) return NO_PIECE;
  if (held !== NO_PIECE) return held;
  return dealer.peek(0);
}

export const activeStart = ({ shape, left, bottom, lastMove }: Core) =>
  shape === null ? NO_START : packMove(shape.rotation, left, bottom, lastMove);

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
    workspace = { stack: new Stack(tables), moves: new Int32Array(mostMoves(tables)) };
    workspaces.set(tables, workspace);
  }
  const { stack, moves } = workspace;
  stack.load(core.field);
  const start = hold ? startOn(tables, stack, piece, core.streak > 0) : activeStart(core);
  if (start === NO_START) return null;
  const count = generatorsFor(tables)[piece]!.generate(stack, start, true, moves);
  return { piece, moves: moves.subarray(0, count) };
}

/** A move with the first of the rotations that have its cells, so that equal moves compare equal. */
export function canonical(tables: Tables, piece: number, move: number): number {
  const { original } = generatorsFor(tables)[piece]!.footprints[rotationOf(move)]!;
  return packMove(original, leftOf(move), bottomOf(move), spinIndexOf(move));
}

/** A cursor's move with the best spin that its cells can score, out of the moves of `reach`. */
export function withBestSpin(tables: Tables, { piece, moves }: Reach, chosen: number): number {
  const cells = withoutSpin(canonical(tables, piece, chosen));
  const best = moves
    .filter((move) => withoutSpin(canonical(tables, piece, move)) === cells)
    .reduce((most, move) => (spinIndexOf(move) > spinIndexOf(most) ? move : most));
  return best | tagFor(piece, usesHold(chosen));
}

/** The move of `reach` that fills the same cells with the same spin as a piece centred on (x, y). */
export function findMove(
  tables: Tables,
  { piece, moves }: Reach,
  { rotation, x, y, spin }: { rotation: Rotation; x: number; y: number; spin: Spin },
): number | undefined {
  const { shape, original } = generatorsFor(tables)[piece]!.footprints[rotation]!;
  const left = x - shape.centreX;
  const bottom = y - shape.centreY;
  if (left < 0 || left >= tables.rules.width || bottom < 0 || bottom >= tables.rows)
    return undefined;
  const wanted = packMove(original, left, bottom, SPINS.indexOf(spin));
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
