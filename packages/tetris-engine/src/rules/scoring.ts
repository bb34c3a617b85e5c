import type { Outcome } from "./outcome.js";
import type { Levels, Scoring } from "./rules.js";
import { entryAt } from "./tables.js";

/** A lock's points at the given level. */
export function pointsFor(scoring: Scoring, outcome: Outcome, level: number): number {
  const { lines, spin, combo, backToBack } = outcome;
  const table = spin === 0 ? scoring.lines : spin === 1 ? scoring.miniSpin : scoring.fullSpin;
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
