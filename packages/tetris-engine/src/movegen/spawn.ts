// Where a new piece starts on a stack, as `play/lock.ts` spawns it in a game.
import { NOT_TURNED } from "../play/core.js";
import { PIECE_TYPES } from "../rules/pieces.js";
import type { Shape, Tables } from "../rules/tables.js";
import { NO_START, packMove } from "./move.js";
import type { Stack } from "./stack.js";

/** The lowest `bottom` from the given one up at which a shape fits, or -1 if there is none. */
function roomAbove({ rows }: Tables, stack: Stack, shape: Shape, left: number, bottom: number) {
  for (; bottom + shape.height <= rows; bottom++) {
    if (!stack.overlaps(shape, left, bottom)) return bottom;
  }
  return -1;
}

/**
 * Where a new piece starts, or `NO_START` if it would end the game by appearing.
 *
 * @param hasCleared - Whether the last lock cleared a line, after which some rules let it climb.
 */
export function startOn(tables: Tables, stack: Stack, piece: number, hasCleared: boolean): number {
  const { rules } = tables;
  const shape = tables.shapes[piece * 4]!;
  const left = tables.spawnX - shape.centreX;
  let bottom = tables.spawnY - shape.centreY;
  if (bottom < stack.top && stack.overlaps(shape, left, bottom)) {
    const room = rules.clutch && hasCleared ? roomAbove(tables, stack, shape, left, bottom) : -1;
    if (room >= 0) bottom = room;
    else if (rules.blockOut === "spawn") return NO_START;
  }
  const falls = rules.spawn.fall && bottom > 0;
  if (falls && (bottom > stack.top || !stack.overlaps(shape, left, bottom - 1))) bottom--;
  return packMove(0, left, bottom, NOT_TURNED);
}

/** How many of the seven pieces would overlap the stack where they appear. */
export function countBlocked({ shapes, spawnX, spawnY }: Tables, stack: Stack): number {
  let blocked = 0;
  for (let piece = 0; piece < PIECE_TYPES.length; piece++) {
    const shape = shapes[piece * 4]!;
    const bottom = spawnY - shape.centreY;
    if (bottom < stack.top && stack.overlaps(shape, spawnX - shape.centreX, bottom)) blocked++;
  }
  return blocked;
}
