// The steps that a player can take. Each is given the active shape, and says whether it happened.
import { NO_PIECE, PIECE_TYPES, type Rotation, type Spin } from "../rules/pieces.js";
import type { Shape } from "../rules/tables.js";
import { type Action, ACTIONS, checkAction } from "./actions.js";
import { type Core, NOT_TURNED, TURNED, TURNED_BY_FIFTH_TEST } from "./core.js";
import { lock, spawn, spawnNext } from "./lock.js";
import { spinOf } from "./spin.js";

/** Call before a shift or turn is made: one from the ground restarts the lock delay. */
function restartLockDelay(core: Core, shape: Shape): void {
  if (!core.field.isGrounded(shape, core.left, core.bottom)) return;
  if (core.resetsUsed >= core.rules.lockResets) return;
  core.resetsUsed++;
  core.lockTimer = 0;
}

function moveToRow(core: Core, bottom: number): void {
  core.bottom = bottom;
  if (bottom >= core.lowest) return;
  core.lowest = bottom;
  core.lockTimer = core.resetsUsed = 0;
}

export function shift(core: Core, shape: Shape, dx: number): boolean {
  if (!core.field.fits(shape, core.left + dx, core.bottom)) return false;
  restartLockDelay(core, shape);
  core.left += dx;
  core.lastMove = NOT_TURNED;
  core.softDropRun = 0;
  return true;
}

export function turn(core: Core, shape: Shape, quarters: number): boolean {
  if (quarters === 2 && !core.rules.halfTurns) return false;
  const turned = core.tables.shapes[shape.piece * 4 + ((shape.rotation + quarters) & 3)]!;
  const kicks = shape.kicks[quarters]!;
  for (let at = 0; at < kicks.length; at += 2) {
    const left = core.left + kicks[at]!;
    const bottom = core.bottom + kicks[at + 1]!;
    if (!core.field.fits(turned, left, bottom)) continue;
    restartLockDelay(core, shape);
    core.shape = turned;
    core.left = left;
    moveToRow(core, bottom);
    // Only a kick counts as rising, not the change of shape.
    core.lastBottom += kicks[1]!;
    core.lastMove = at === 8 && quarters !== 2 ? TURNED_BY_FIFTH_TEST : TURNED;
    return true;
  }
  return false;
}

/** Moves the piece down by up to `rows`. Returns how far it went. */
export function fall(core: Core, shape: Shape, rows: number): number {
  const from = core.bottom;
  const to = Math.max(from - rows, core.field.landing(shape, core.left, from));
  if (to === from) return 0;
  moveToRow(core, to);
  core.lastBottom = to;
  core.lastMove = NOT_TURNED;
  return from - to;
}

function softDrop(core: Core, shape: Shape): boolean {
  if (fall(core, shape, 1) === 0) return false;
  core.fallProgress = core.startWait = 0;
  if (core.rules.controls === "nes") core.softDropRun++;
  else core.score += core.rules.scoring.softDrop;
  return true;
}

export function hardDrop(core: Core, shape: Shape): boolean {
  if (!core.rules.hardDrop) return false;
  core.score += fall(core, shape, core.bottom) * core.rules.scoring.hardDrop;
  lock(core, shape, spinOf(core, shape));
  return true;
}

export const canHold = ({ rules, holdUsed, held, dealer }: Core) =>
  rules.hold && !holdUsed && (held !== NO_PIECE || !dealer.isSpent());

export function hold(core: Core, shape: Shape): boolean {
  if (!canHold(core)) return false;
  const incoming = core.held === NO_PIECE ? core.dealer.deal() : core.held;
  core.held = shape.piece;
  core.holdUsed = true;
  core.emitter?.queue("hold", { held: PIECE_TYPES[shape.piece]! });
  spawn(core, incoming);
  return true;
}

export function act(core: Core, action: Action): boolean {
  const { shape } = core;
  switch (action) {
    case "left":
      return shape !== null && shift(core, shape, -1);
    case "right":
      return shape !== null && shift(core, shape, 1);
    case "rotateCw":
      return shape !== null && turn(core, shape, 1);
    case "rotateCcw":
      return shape !== null && turn(core, shape, 3);
    case "rotate180":
      return shape !== null && turn(core, shape, 2);
    case "softDrop":
      return shape !== null && softDrop(core, shape);
    case "hardDrop":
      return shape !== null && hardDrop(core, shape);
    case "hold":
      return shape !== null && hold(core, shape);
    default:
      return checkAction.oneOf<never>(action, "action", ACTIONS as never[]);
  }
}

/**
 * Locks the active piece with its centre at (x, y), without drop points. There must be an active
 * piece, and the caller has checked that it can get there.
 */
export function lockAt(core: Core, rotation: Rotation, x: number, y: number, spin: Spin): void {
  const shape = core.tables.shapes[core.shape!.piece * 4 + rotation]!;
  core.left = x - shape.centreX;
  core.bottom = y - shape.centreY;
  core.softDropRun = 0;
  lock(core, shape, spin);
  core.journal?.place(rotation, x, y, spin, core.entryWait > 0);
}

/** Brings on the piece that is being waited for. Returns false if there is no wait. */
export function skipWait(core: Core): boolean {
  if (core.entryWait === 0) return false;
  // No time passes, but the NES's register must still move on, or its pieces would run in order.
  for (; core.entryWait > 0; core.entryWait--) core.dealer.passFrame();
  spawnNext(core);
  core.journal?.skipWait();
  return true;
}

/**
 * Plays `lockAt` as a whole step, and brings on the next piece at once. Under rules with a wait,
 * listeners hear of the lock before that piece spawns, as they do when inputs lock it.
 */
export function place(core: Core, rotation: Rotation, x: number, y: number, spin: Spin): void {
  lockAt(core, rotation, x, y, spin);
  try {
    core.commit();
  } finally {
    if (skipWait(core)) core.commit();
  }
}
