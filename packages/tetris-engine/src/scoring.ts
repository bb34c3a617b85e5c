import type { Field } from "./field.js";
import type { Spin } from "./pieces.js";
import type { Levels, Scoring } from "./rules.js";
import { entryAt, type Shape } from "./tables.js";

/** What a lock did, as far as its points go. */
export interface Outcome {
  readonly lines: number;
  readonly spin: Spin;
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfectClear: boolean;
}

/** A lock's points at the given level. */
export function pointsFor(scoring: Scoring, outcome: Outcome, level: number): number {
  const { lines, spin, combo, backToBack } = outcome;
  const table =
    spin === "none" ? scoring.lines : spin === "mini" ? scoring.miniSpin : scoring.fullSpin;
  let points = Math.floor(entryAt(table, lines) * (backToBack ? scoring.backToBack : 1));
  points += scoring.combo * combo;
  if (outcome.perfectClear) {
    points +=
      backToBack && lines === 4 ? scoring.backToBackPerfectClear : scoring.perfectClear[lines]!;
  }
  return points * (level + scoring.levelOffset);
}

export function levelAfter(levels: Levels, startLevel: number, lines: number): number {
  const past = lines - entryAt(levels.firstRise, startLevel);
  if (past < 0 || levels.linesPerLevel === 0) return startLevel;
  return startLevel + 1 + Math.floor(past / levels.linesPerLevel);
}

/** Judges a T that has just turned by the four cells diagonal to its centre. */
export function spinByCorners(field: Field, shape: Shape, left: number, bottom: number): Spin {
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
