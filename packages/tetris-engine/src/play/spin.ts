import { type Spin, T_PIECE } from "../rules/pieces.js";
import type { Shape } from "../rules/tables.js";
import { type Core, NOT_TURNED, TURNED_BY_FIFTH_TEST } from "./core.js";
import type { Field } from "./field.js";

/** Judges a T that has just turned by the four cells diagonal to its centre. */
function spinByCorners(field: Field, shape: Shape, left: number, bottom: number): Spin {
  const { cells, centreX, centreY } = shape;
  // The T's two arms cancel, which leaves the way that it points.
  const pointX = cells[0]! + cells[2]! + cells[4]! + cells[6]! - 4 * centreX;
  const pointY = cells[1]! + cells[3]! + cells[5]! + cells[7]! - 4 * centreY;
  let corners = 0;
  let front = 0;
  for (let dx = -1; dx <= 1; dx += 2) {
    for (let dy = -1; dy <= 1; dy += 2) {
      if (!field.isFilled(left + centreX + dx, bottom + centreY + dy)) continue;
      corners++;
      if (dx === pointX || dy === pointY) front++;
    }
  }
  if (corners < 3) return "none";
  return front === 2 ? "full" : "mini";
}

const isImmobile = (field: Field, shape: Shape, left: number, bottom: number) =>
  !field.fits(shape, left - 1, bottom) &&
  !field.fits(shape, left + 1, bottom) &&
  !field.fits(shape, left, bottom - 1) &&
  !field.fits(shape, left, bottom + 1);

/** The spin that the active piece would score if it locked where it is. */
export function spinOf(core: Core, shape: Shape): Spin {
  if (core.lastMove === NOT_TURNED || !core.rules.spins) return "none";
  const { field, left, bottom } = core;
  const spin = shape.piece === T_PIECE ? spinByCorners(field, shape, left, bottom) : "none";
  if (spin !== "none") return core.lastMove === TURNED_BY_FIFTH_TEST ? "full" : spin;
  return core.tables.allSpins && isImmobile(field, shape, left, bottom) ? "mini" : "none";
}
